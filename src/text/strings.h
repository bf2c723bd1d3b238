#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

// These ignore the locale, unlike <cctype>.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_lower(char c) { return is_capital(c) ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

std::string lower_case(std::string_view text);
bool equals_ignoring_case(std::string_view text, std::string_view other);

/// The length of the first of the choices that the text starts with, in any case, or 0.
std::size_t prefix_length(std::string_view text, std::span<const std::string_view> choices);

/// How many bytes in a row pass the test, from the start of the text.
std::size_t run_length(std::string_view text, bool (*belongs)(char));

/// Without the spaces, tabs and form feeds at its start.
std::string_view without_indent(std::string_view text);

/// Without the spaces, tabs and form feeds at either end.
std::string_view without_padding(std::string_view text);

/// The text without its numbers, cells and spaces, for telling whether two runs say the same.
std::string without_numbers(std::string_view text);

/// The value of a run of digits. Empty for other text, and for more than 64 bits.
std::optional<std::uint64_t> number_in(std::string_view text);

/// At most about `width` columns of the text, with whatever could upset a terminal escaped.
std::string printable(std::string_view text, std::size_t width = std::string_view::npos);

/// Room for the name and the message of nearly any error.
inline constexpr std::size_t longest_quote = 300;

/// The line made printable. If it is longer than `longest_quote`, "..." replaces its middle.
std::string abridged(std::string_view line);

/// With spaces after it up to the width, and at least one.
std::string padded(std::string text, std::size_t width);

/// A user's word for use within a message: printable, and in quotes unless it is alphanumeric.
std::string cite(std::string_view word);

/// The word as it must be typed for a shell to hand it over unchanged.
std::string shell_word(std::string_view word);

/// "1 ship", "2 ships".
std::string plural(std::uint64_t count, std::string_view noun);

/// The items with `gap` between them, on as few lines of under 80 columns as will hold them.
std::string wrapped(const std::vector<std::string>& items, std::string_view gap,
                    std::size_t indent = 0);

}  // namespace battleship

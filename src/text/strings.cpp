#include "text/strings.h"

#include <algorithm>
#include <charconv>

#include "text/decoder.h"

namespace battleship {
namespace {

constexpr std::string_view padding = " \t\f";

/// Controls, and the marks that are invisible or reorder a line.
bool needs_escape(char32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xAD || code == 0x61C ||
         (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

std::string escaped(std::string_view bytes) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string result;
  for (const char byte : bytes) {
    const auto bits = static_cast<unsigned char>(byte);
    result += {'\\', 'x', hex[bits / 16], hex[bits % 16]};
  }
  return result;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

bool equals_ignoring_case(std::string_view text, std::string_view other) {
  return std::ranges::equal(text, other, {}, to_lower, to_lower);
}

std::size_t prefix_length(std::string_view text, std::span<const std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (equals_ignoring_case(text.substr(0, choice.size()), choice)) return choice.size();
  }
  return 0;
}

std::size_t run_length(std::string_view text, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

std::string_view without_indent(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(padding), text.size()));
}

std::string_view without_padding(std::string_view text) {
  return without_indent(text.substr(0, text.find_last_not_of(padding) + 1));
}

std::string without_numbers(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::max<std::size_t>(run_length(text, is_alphanumeric), 1));
    if (word != " " && std::ranges::none_of(word, is_digit)) rest += word;
    text.remove_prefix(word.size());
  }
  return rest;
}

std::optional<std::uint64_t> number_in(std::string_view text) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

std::string printable(std::string_view text, std::size_t width) {
  std::string result;
  for (std::size_t used = 0; !text.empty() && used < width;) {
    const std::optional<Character> character = first_character(text);
    std::string shown(text.substr(0, character_length(text)));
    text.remove_prefix(shown.size());
    if (shown == "\t") {
      shown = ' ';
    } else if (!character || needs_escape(character->code)) {
      shown = escaped(shown);
    }
    result += shown;
    used += count_characters(shown);
  }
  if (!text.empty()) result += "...";
  return result;
}

std::string abridged(std::string_view line) {
  std::string whole = printable(line);
  std::string_view end = whole;
  std::size_t length = count_characters(end);
  if (length <= longest_quote) return whole;
  const std::string start = printable(whole, longest_quote / 2);
  for (const std::size_t room = longest_quote - count_characters(start); length > room; --length)
    end.remove_prefix(character_length(end));
  return start + std::string(end);
}

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size() + 1), ' ');
  return text;
}

std::string cite(std::string_view word) {
  const std::string shown = printable(word, 24);
  return !word.empty() && std::ranges::all_of(word, is_alphanumeric) ? shown : '\'' + shown + '\'';
}

std::string shell_word(std::string_view word) {
  const auto is_safe = [](char c) {
    return is_alphanumeric(c) || std::string_view("./_-=:+").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_safe)) return std::string(word);
  // Where they are enough, double quotes suit Windows's shells too.
  if (word.find_first_of("$`\"!") == std::string_view::npos && !word.ends_with('\\') &&
      word.find("\\\\") == std::string_view::npos && printable(word) == word)
    return '"' + std::string(word) + '"';
  std::string result = "'";
  for (const char c : word) {
    if (c == '\'') {
      result += "'\\''";
    } else if (c != '\n' && static_cast<unsigned char>(c) < ' ') {
      result += "'$'" + escaped({&c, 1}) + "''";
    } else {
      result += c;
    }
  }
  return result + '\'';
}

std::string plural(std::uint64_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string wrapped(const std::vector<std::string>& items, std::string_view gap,
                    std::size_t indent) {
  constexpr std::size_t width = 79;
  std::string text(indent, ' ');
  std::size_t line_start = 0;
  for (const std::string& item : items) {
    if (&item == &items.front()) {
      text += item;
    } else if (text.size() - line_start + gap.size() + item.size() <= width) {
      text.append(gap) += item;
    } else {
      line_start = text.size() + 1;
      text += '\n' + std::string(indent, ' ') + item;
    }
  }
  return text + '\n';
}

}  // namespace battleship

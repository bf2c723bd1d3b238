#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "text/strings.h"

namespace battleship {

/// A view of part of one input line. It knows its line and column, so an error can point at it.
class Snippet {
 public:
  Snippet() = default;
  explicit Snippet(std::string_view line, std::size_t line_number = 1)
      : line_(line), text_(line), line_number_(line_number) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t size() const { return text_.size(); }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  [[nodiscard]] std::size_t offset() const {
    return static_cast<std::size_t>(text_.data() - line_.data());
  }

  [[nodiscard]] Snippet part(std::size_t from, std::size_t count = std::string_view::npos) const {
    Snippet result = *this;
    result.text_ = text_.substr(from, count);
    return result;
  }

  /// Without the separators at its start.
  [[nodiscard]] Snippet trimmed() const;

  /// Removes and returns the next word. If there is none, the result is empty, and points at where
  /// the missing word should be.
  Snippet take_word();

  /// Whether there is nothing but separators.
  [[nodiscard]] bool blank() const { return trimmed().empty(); }

 private:
  std::string_view line_;
  std::string_view text_;
  std::size_t line_number_ = 1;
};

inline bool is_one_letter(Snippet word) {
  return word.size() == 1 && is_letter(word.text().front());
}

/// Backticks, straight and curly double quotes, and both marks for bold.
inline constexpr std::array<std::string_view, 6> markup_separators{
    "`", "\"", "\xE2\x80\x9C", "\xE2\x80\x9D", "**", "__"};

/// The length in bytes of the space that `text` starts with, or 0. Tabs, form feeds, and Unicode's
/// zero-width and direction marks are spaces too.
std::size_t space_length(std::string_view text);

/// Without such spaces at either end.
std::string_view without_outer_spaces(std::string_view text);

/// The length in bytes of the space, comma, semicolon or markup that `text` starts with, or 0.
std::size_t separator_length(std::string_view text);

}  // namespace battleship

#pragma once

#include <array>
#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "text/decoder.h"
#include "text/snippet.h"

namespace battleship {

/// Reads decoded lines from a stream that is still being written, never waiting for more input
/// than the next line needs.
class LineReader {
 public:
  /// A longer line is handed over in pieces, so that endless input needs little memory.
  static constexpr std::size_t longest_line = std::size_t{1024} * 1024;

  explicit LineReader(std::istream& in) : in_(in) {}

  /// The next line, valid until the next call; empty at the end of the input.
  std::optional<Snippet> next();

  [[nodiscard]] std::size_t count() const { return line_number_; }

  /// Peeks at the unread text that has arrived, without waiting. It may stop within a line, and is
  /// valid until the next call. This call invalidates the line that `next` last returned.
  std::string_view available_text();

  /// Adds a line end to the available text, so that `next` returns it without waiting for one.
  void end_line() { text_ += '\n'; }

 private:
  bool read_more();

  std::istream& in_;
  std::array<char, std::size_t{16} * 1024> block_{};
  Decoder decoder_;
  std::string text_;
  std::size_t start_ = 0;
  std::size_t line_number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace battleship

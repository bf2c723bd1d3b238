#include "text/line_reader.h"

#include <algorithm>
#include <istream>
#include <utility>

namespace battleship {

std::optional<Snippet> LineReader::next() {
  const auto has_byte = [&](std::size_t offset) {
    while (start_ + offset >= text_.size()) {
      if (!read_more()) return start_ + offset < text_.size();
    }
    return true;
  };
  if (std::exchange(after_carriage_return_, false) && has_byte(0) && text_[start_] == '\n') {
    ++start_;
  }
  if (!has_byte(0)) return std::nullopt;

  std::size_t length = 0;
  std::size_t line_end = 0;
  while (line_end == 0 && length < longest_line && has_byte(length)) {
    const std::string_view rest =
        std::string_view(text_).substr(start_ + length, longest_line - length);
    const std::string_view piece = rest.substr(0, rest.find('\n'));
    const std::size_t count = std::min(piece.find('\r'), piece.size());
    length += count;
    line_end = count < rest.size() ? 1 : 0;
    after_carriage_return_ = count < piece.size();
  }
  const std::string_view line = std::string_view(text_).substr(start_, length);
  start_ += line.size() + line_end;
  // Built in place: g++ copies a Snippet through the stack, which slows `verify`.
  return std::make_optional<Snippet>(line, ++line_number_);
}

std::string_view LineReader::available_text() {
  const auto rest = [&] {
    const std::string_view text = std::string_view(text_).substr(start_);
    return text.substr(after_carriage_return_ && text.starts_with('\n') ? 1 : 0);
  };
  while (rest().find_first_of("\r\n") == std::string_view::npos && in_.rdbuf()->in_avail() > 0 &&
         read_more()) {
  }
  return rest();
}

bool LineReader::read_more() {
  text_.erase(0, std::exchange(start_, 0));
  if (!in_.get(block_[0])) {
    decoder_.finish(text_);
    return false;
  }
  const std::streamsize more = in_.readsome(&block_[1], std::ssize(block_) - 1);
  decoder_.decode({block_.data(), 1 + static_cast<std::size_t>(more)}, text_);
  return true;
}

}  // namespace battleship

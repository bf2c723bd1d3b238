#include "text/line_reader.h"

#include <array>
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
  for (; length < longest_line && has_byte(length); ++length) {
    const char byte = text_[start_ + length];
    if (byte == '\n' || byte == '\r') {
      after_carriage_return_ = byte == '\r';
      line_end = 1;
      break;
    }
  }
  const Snippet line(std::string_view(text_).substr(start_, length), ++line_number_);
  start_ += length + line_end;
  return line;
}

bool LineReader::has_more_now() const {
  const std::string_view rest = std::string_view(text_).substr(start_);
  return (!rest.empty() && !(after_carriage_return_ && rest == "\n")) ||
         in_.rdbuf()->in_avail() > 0;
}

bool LineReader::read_more() {
  text_.erase(0, std::exchange(start_, 0));
  std::array<char, 4096> block{};
  if (!in_.get(block[0])) {
    decoder_.finish(text_);
    return false;
  }
  const auto more = static_cast<std::size_t>(in_.readsome(&block[1], block.size() - 1));
  decoder_.decode({block.data(), 1 + more}, text_);
  return true;
}

}  // namespace battleship

#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "text/line_reader.h"

namespace battleship {

/// Cuts a stream into lines as its bytes are handed over. A LineReader cannot serve where two
/// streams are read at once, since it waits for its own.
class LineSplitter {
 public:
  /// A line may be empty. A very long one comes in pieces, which overlap so that no word is lost.
  explicit LineSplitter(std::function<void(std::string_view)> on_line)
      : on_line_(std::move(on_line)) {}

  void add(std::string_view bytes) {
    for (const char byte : bytes) {
      if (byte == '\n' || byte == '\r') {
        end_line();
      } else if ((line_ += byte).size() == LineReader::longest_line) {
        on_line_(line_);
        line_.erase(0, line_.size() - overlap_bytes);
      }
    }
  }

  /// Call at the end of the stream too, as its last line may have no line end.
  void end_line() {
    on_line_(line_);
    line_.clear();
  }

 private:
  static constexpr std::size_t overlap_bytes = 32;

  std::function<void(std::string_view)> on_line_;
  std::string line_;
};

}  // namespace battleship

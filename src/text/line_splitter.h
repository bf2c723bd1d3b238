#pragma once

#include <algorithm>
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
    while (!bytes.empty()) {
      const std::string_view room = bytes.substr(0, LineReader::longest_line - line_.size());
      const auto end = std::ranges::find_if(room, [](char c) { return c == '\n' || c == '\r'; });
      const auto length = static_cast<std::size_t>(end - room.begin());
      line_ += room.substr(0, length);
      bytes.remove_prefix(length);
      if (length < room.size()) {
        end_line();
        bytes.remove_prefix(1);
      } else if (line_.size() == LineReader::longest_line) {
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

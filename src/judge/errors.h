#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_set>

#include "judge/lines.h"

// The errors that another program tells of. Each line is looked at whole, as it comes.
namespace battleship {

/// Whether the text has a word for an error, even within a longer one such as `IndexError`.
bool tells_of_an_error(std::string_view text);

/// The errors that a program printed for `classic`. In another game, the same line says nothing of
/// that game: it is noise, such as a compiler's warning or a logger's complaint.
class UsualErrors {
 public:
  /// Ignores a line that tells of no error.
  void add(std::string_view line);

  /// Numbers, cells and punctuation aside. The text must have no colour codes.
  [[nodiscard]] bool has(std::string_view text) const;

 private:
  /// Keeps memory bounded. Any further line is not remembered, and so counts as new.
  static constexpr std::size_t most_lines = 100'000;

  std::unordered_set<std::size_t> hashes_;
};

/// Of the lines that tell of an error that is not usual, the first with no indent, or else the
/// first. An indented one is most often a part of a stack trace.
class NewError {
 public:
  void look_at(std::string_view line, const UsualErrors& usual);

  [[nodiscard]] bool found() const { return !lines_.empty(); }
  [[nodiscard]] bool is_indented() const { return indented_; }
  /// That line without its indent, and any line after it. They are cut for display, but never so as
  /// to lose the word for an error.
  [[nodiscard]] const Lines& lines() const { return lines_; }

 private:
  Lines lines_;
  bool indented_ = false;
};

}  // namespace battleship

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/game_file.h"

namespace battleship {

/// What the user has written in a saved game's file. Each save writes it back, beside the same part
/// of the game.
class Comments {
 public:
  /// Keeps the line's comment, and any title or divider, which becomes a comment.
  void keep_from(const ParsedLine& line);

  /// Keeps a comment, unless it is empty, for a line of its own above the area.
  void keep_on_top(std::string_view comment);

  /// Appends the game, which is in the plain form, with the comments among its lines.
  void append_game(std::string& text, std::string_view game) const;

 private:
  /// The comments that go with one answer. They are kept as the text to write, so that a file of
  /// many short comments costs no more memory than one of a few long ones.
  struct Beside {
    /// Empty for the last entry, whose answer has not come: its lines end up below the game.
    std::optional<Field> field;
    /// Whole lines, with their line ends.
    std::string above;
    /// For the end of the answer's own line.
    std::string after;
  };

  /// In the order of the game.
  std::vector<Beside> answers_ = std::vector<Beside>(1);
};

}  // namespace battleship

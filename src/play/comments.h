#pragma once

#include <cstdint>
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
  void keep_from(const PlacedLine& line);

  /// Keeps a comment, unless it is empty, for a line of its own above the area.
  void keep_on_top(std::string_view comment) { keep(area_field, Side::Above, comment); }

  /// The game, which is in the plain form, with the comments among its lines.
  [[nodiscard]] std::string added_to(std::string_view game) const;

 private:
  enum class Side : std::uint8_t { Above, After };

  struct Comment {
    /// Empty for a comment below the game.
    std::optional<Field> field;
    Side side = Side::Above;
    std::string text;
  };

  void keep(std::optional<Field> field, Side side, std::string_view text);

  std::vector<Comment> comments_;
};

}  // namespace battleship

#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "battleship/game_config.h"

namespace battleship {

/// The cell whose name, in either case, is the whole text: "D4" or "d4".
std::optional<Cell> parse_cell(std::string_view name);

/// Writes a game file in the plain form, with `-` for an empty list. A failed write shows in the
/// stream's state. Throws std::invalid_argument, before any output, if the game breaks a rule.
void write_game(std::ostream& out, const GameConfig& game);

}  // namespace battleship

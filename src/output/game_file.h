#pragma once

#include <cstdint>
#include <iosfwd>

#include "battleship/game_config.h"

namespace battleship {

/// How to write "no missiles". The dash is ours; other programs know only the empty line.
enum class EmptyList : std::uint8_t { Dash, EmptyLine };

/// Writes the plain form.
void write_game(std::ostream& out, const GameConfig& game, EmptyList empty_list);

}  // namespace battleship

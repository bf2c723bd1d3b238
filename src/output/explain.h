#pragma once

#include <iosfwd>

#include "battleship/game_config.h"

namespace battleship::cli {

/// The game for people: boards before and after, each event with its reason, and the totals.
void write_explanation(std::ostream& out, const GameConfig& game);

}  // namespace battleship::cli

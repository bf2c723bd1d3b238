#pragma once

#include <iosfwd>
#include <optional>

#include "battleship/game_config.h"
#include "judge/difference.h"

namespace battleship {

/// Reads the transcript up to its first difference from the game's events.
std::optional<Difference> first_difference(const GameConfig& game, std::istream& transcript);

}  // namespace battleship

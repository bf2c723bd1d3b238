#pragma once

#include <vector>

#include "battleship/battle_area.h"
#include "battleship/game_config.h"

namespace battleship {

/// The game's area with its first ships at these positions, of which there are at most as many as
/// ships. Throws std::invalid_argument for an illegal area or position.
BattleArea deploy(const GameConfig& game, const std::vector<Cell>& positions);

/// The area with the owner's whole fleet. Throws std::invalid_argument if the game breaks a rule.
BattleArea deploy(const GameConfig& game, Player owner);

}  // namespace battleship

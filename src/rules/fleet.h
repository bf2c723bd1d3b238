#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "battleship/battle_area.h"
#include "battleship/game_config.h"
#include "rules/geometry.h"

namespace battleship {

inline constexpr std::array both_players{Player::One, Player::Two};

constexpr int hits_to_destroy(ShipType type) { return type == ShipType::Q ? 2 : 1; }

/// The quick test of a fleet. False proves that it has no layout; true promises nothing.
bool may_fit(Size area, const std::vector<Ship>& fleet);

/// The first cell where a ship, which lies within the area, would overlap another.
std::optional<Cell> first_overlap(const BattleArea& area, Size ship, Cell position);

/// The game's area with one ship at each position, in the fleet's order. Later ships may be left
/// unplaced. Throws std::invalid_argument for an illegal area or position.
BattleArea deploy(const GameConfig& game, const std::vector<Cell>& positions);

/// The area with the owner's whole fleet. Throws std::invalid_argument if the game breaks a rule.
BattleArea deploy(const GameConfig& game, Player owner);

/// How many more hits destroy every ship in the area.
std::size_t hits_left(const BattleArea& area);

}  // namespace battleship

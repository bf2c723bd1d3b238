#pragma once

#include <vector>

#include "battleship/types.h"

namespace battleship {

/// A whole game, as a game file states it.
struct GameConfig {
  Size area;
  /// Both players have these ships.
  std::vector<Ship> fleet;
  /// The top-left cell of each ship, in the fleet's order.
  PerPlayer<std::vector<Cell>> positions;
  /// One target for each missile, in firing order.
  PerPlayer<std::vector<Cell>> targets;

  bool operator==(const GameConfig&) const = default;
};

}  // namespace battleship

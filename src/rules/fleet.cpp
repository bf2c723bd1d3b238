#include "rules/fleet.h"

#include <cstddef>
#include <stdexcept>

namespace battleship {

BattleArea deploy(const GameConfig& game, const std::vector<Cell>& positions) {
  BattleArea area(game.area);
  for (std::size_t ship = 0; ship < positions.size(); ++ship) {
    area.place(game.fleet[ship], positions[ship]);
  }
  return area;
}

BattleArea deploy(const GameConfig& game, Player owner) {
  if (game.positions[owner].size() != game.fleet.size()) {
    throw std::invalid_argument(to_string(owner) + " needs one position for each ship");
  }
  return deploy(game, game.positions[owner]);
}

}  // namespace battleship

#include "rules/fleet.h"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

namespace battleship {

bool may_fit(Size area, const std::vector<Ship>& fleet) {
  if (!std::ranges::all_of(fleet, [&](Ship ship) { return fits(area, ship.size); })) return false;
  // Mark every w-th column of every h-th row. Wherever a ship lies, it covers at least as many
  // marks as it holds whole w x h blocks, so the fleet cannot hold more blocks than the area does.
  // Every w and h is tried. With blocks of 1x1, this simply counts cells.
  return std::ranges::all_of(cells_of(area), [&](Cell corner) {
    const auto blocks_in = [&](Size size) -> std::int64_t {
      return cell_count({size.width / (corner.column() + 1), size.height / (corner.row() + 1)});
    };
    std::int64_t marks_left = blocks_in(area);
    for (const Ship ship : fleet) marks_left -= blocks_in(ship.size);
    return marks_left >= 0;
  });
}

std::optional<Cell> first_overlap(const BattleArea& area, Size ship, Cell position) {
  for (const Cell cell : cells_of(ship, position)) {
    if (area.at(cell)) return cell;
  }
  return std::nullopt;
}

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

std::size_t hits_left(const BattleArea& area) {
  int hits = 0;
  for (const Cell cell : cells_of(area.size()))
    hits += area.at(cell).value_or(ShipCell{}).hits_left;
  return static_cast<std::size_t>(hits);
}

}  // namespace battleship

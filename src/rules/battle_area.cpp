#include "battleship/battle_area.h"

#include <stdexcept>

#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {

BattleArea::BattleArea(Size size) : size_(size) {
  if (!is_legal_area(size)) {
    throw std::invalid_argument("an area is 1 to 9 columns wide and 1 to 26 rows high");
  }
  cells_.resize(static_cast<std::size_t>(cell_count(size)));
}

bool BattleArea::can_place(Ship ship, Cell position) const {
  return fits(size_, ship.size, position) && !first_overlap(*this, ship.size, position);
}

void BattleArea::place(Ship ship, Cell position) {
  if (!can_place(ship, position)) {
    throw std::invalid_argument("a " + name_of(ship) + " ship cannot lie at " +
                                to_string(position));
  }
  for (const Cell cell : cells_of(ship.size, position)) {
    cells_[index(cell)] = {{ships_, ship.type, hits_to_destroy(ship.type)},
                           Impact::AlreadyDestroyed};
  }
  ++ships_;
  live_cells_ += cell_count(ship.size);
}

std::optional<ShipCell> BattleArea::at(Cell cell) const {
  if (!contains(size_, cell) || cells_[index(cell)].miss == Impact::Water) return std::nullopt;
  return cells_[index(cell)].ship;
}

}  // namespace battleship

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "battleship/types.h"

namespace battleship {

/// A cell that a ship covers.
struct ShipCell {
  /// The ship's index, in the order of placing.
  std::size_t ship = 0;
  ShipType type = ShipType::P;
  int hits_left = 0;
};

/// One player's grid: where the ships lie, and how many hits each of their cells still takes.
class BattleArea {
 public:
  /// Throws std::invalid_argument unless the size is from 1x1 to `largest_area`.
  explicit BattleArea(Size size);

  /// Whether the ship, with its top-left cell at `position`, neither overhangs nor overlaps.
  [[nodiscard]] bool can_place(Ship ship, Cell position) const;

  /// Throws std::invalid_argument, and changes nothing, unless `can_place`.
  void place(Ship ship, Cell position);

  Impact fire(Cell target) {
    if (!contains(size_, target)) return Impact::OutsideArea;
    Square& square = cells_[index(target)];
    if (square.ship.hits_left == 0) return square.miss;
    if (--square.ship.hits_left > 0) return Impact::Damaged;
    --live_cells_;
    return Impact::Destroyed;
  }

  /// Empty for water, and outside the area.
  [[nodiscard]] std::optional<ShipCell> at(Cell cell) const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int live_cells() const { return live_cells_; }

 private:
  /// Water has no hits left, like a destroyed cell. `miss` says which of the two a shot found.
  struct Square {
    ShipCell ship;
    Impact miss = Impact::Water;
  };

  [[nodiscard]] std::size_t index(Cell cell) const {
    const int position = cell.row() * size_.width + cell.column();
    return static_cast<std::size_t>(position);
  }

  Size size_;
  std::vector<Square> cells_;
  std::size_t ships_ = 0;
  int live_cells_ = 0;
};

}  // namespace battleship

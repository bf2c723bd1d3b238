#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "battleship/types.h"

namespace battleship {

constexpr int cell_count(Size size) { return size.width * size.height; }
inline constexpr std::size_t max_cells = cell_count(largest_area);

/// The cell's place in reading order in the largest area.
constexpr std::size_t index_of(Cell cell) {
  const int index = cell.row() * largest_area.width + cell.column();
  return static_cast<std::size_t>(index);
}

constexpr Cell cell_at(std::size_t index) {
  const int place = static_cast<int>(index);
  return {place / largest_area.width, place % largest_area.width};
}

/// One value for each cell of the largest area.
template <class T>
class Grid {
 public:
  T& operator[](Cell cell) { return values_[index_of(cell)]; }
  const T& operator[](Cell cell) const { return values_[index_of(cell)]; }

 private:
  std::array<T, max_cells> values_{};
};

/// Whether a rectangle with its top-left cell at `position` lies within the area.
constexpr bool fits(Size area, Size size, Cell position = {}) {
  return size.width >= 1 && size.width <= area.width - position.column() && size.height >= 1 &&
         size.height <= area.height - position.row();
}

constexpr bool is_legal_area(Size size) { return fits(largest_area, size); }

/// The rectangle, from A1, of the top-left cells that keep a ship within the area.
constexpr Size position_range(Size area, Size ship) {
  return {area.width - ship.width + 1, area.height - ship.height + 1};
}

/// The cells of a rectangle, in reading order.
inline std::vector<Cell> cells_of(Size size, Cell position = {}) {
  std::vector<Cell> cells;
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      cells.emplace_back(position.row() + row, position.column() + column);
    }
  }
  return cells;
}

}  // namespace battleship

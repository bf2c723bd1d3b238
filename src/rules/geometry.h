#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "battleship/types.h"

namespace battleship {

inline constexpr std::array both_players{Player::One, Player::Two};

constexpr int cell_count(Size size) { return size.width * size.height; }
inline constexpr std::size_t max_cells = cell_count(largest_area);

constexpr int hits_to_destroy(ShipType type) { return type == ShipType::Q ? 2 : 1; }
constexpr char letter_of(ShipType type) { return type == ShipType::Q ? 'Q' : 'P'; }
constexpr char row_letter(int row) { return static_cast<char>('A' + row); }
constexpr char column_digit(int column) { return static_cast<char>('1' + column); }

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

/// The extent of the top-left cells at which a ship lies within the area.
constexpr Size position_range(Size area, Size ship) {
  return {area.width - ship.width + 1, area.height - ship.height + 1};
}

/// The quick test of a fleet. False proves that it has no layout; true promises nothing.
bool may_fit(Size area, const std::vector<Ship>& fleet);

/// The cells of a rectangle, in reading order.
std::vector<Cell> cells_of(Size size, Cell position = {});

/// "A1 to E5".
std::string extent_of(Size area);

/// "P5x1".
std::string name_of(Ship ship);

}  // namespace battleship

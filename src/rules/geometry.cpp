#include "rules/geometry.h"

#include <algorithm>
#include <cstdint>

namespace battleship {

std::string to_string(Cell cell) { return {row_letter(cell.row()), column_digit(cell.column())}; }

std::string to_string(Player player) { return player == Player::One ? "Player-1" : "Player-2"; }

bool may_fit(Size area, const std::vector<Ship>& fleet) {
  if (!std::ranges::all_of(fleet, [&](Ship ship) { return fits(area, ship.size); })) return false;
  // Mark every w-th column of every h-th row. Wherever a ship lies, it covers at least as many
  // marks as it holds whole w x h blocks. With blocks of 1x1, this counts cells.
  return std::ranges::all_of(cells_of(area), [&](Cell corner) {
    const auto blocks_in = [&](Size size) -> std::int64_t {
      return cell_count({size.width / (corner.column() + 1), size.height / (corner.row() + 1)});
    };
    std::int64_t marks_left = blocks_in(area);
    for (const Ship ship : fleet) marks_left -= blocks_in(ship.size);
    return marks_left >= 0;
  });
}

std::vector<Cell> cells_of(Size size, Cell position) {
  std::vector<Cell> cells;
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      cells.emplace_back(position.row() + row, position.column() + column);
    }
  }
  return cells;
}

std::string extent_of(Size area) {
  return "A1 to " + to_string(Cell(area.height - 1, area.width - 1));
}

std::string name_of(Ship ship) {
  return letter_of(ship.type) + std::to_string(ship.size.width) + 'x' +
         std::to_string(ship.size.height);
}

}  // namespace battleship

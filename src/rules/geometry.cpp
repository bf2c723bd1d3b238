#include "rules/geometry.h"

namespace battleship {

std::string to_string(Cell cell) { return {row_letter(cell.row()), column_digit(cell.column())}; }

std::string to_string(Player player) { return player == Player::One ? "Player-1" : "Player-2"; }

bool may_fit(Size area, const std::vector<Ship>& fleet) {
  int spare_cells = cell_count(area);
  for (const Ship ship : fleet) {
    if (!fits(area, ship.size)) return false;
    spare_cells -= cell_count(ship.size);
    if (spare_cells < 0) return false;
  }
  return true;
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

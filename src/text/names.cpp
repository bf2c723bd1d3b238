#include "text/names.h"

namespace battleship {

std::string to_string(Cell cell) { return {row_letter(cell.row()), column_digit(cell.column())}; }

std::string to_string(Player player) { return player == Player::One ? "Player-1" : "Player-2"; }

std::optional<Cell> parse_cell(std::string_view name) { return cell_named(name); }

std::optional<ShipType> type_named(std::string_view word) {
  if (equals_ignoring_case(word, "P")) return ShipType::P;
  if (equals_ignoring_case(word, "Q")) return ShipType::Q;
  return std::nullopt;
}

std::string names_of(const std::vector<Cell>& cells) {
  std::string names;
  for (const Cell cell : cells) names += to_string(cell) + ' ';
  if (!names.empty()) names.pop_back();
  return names;
}

std::string extent_of(Size area) {
  return "A1 to " + to_string(Cell(area.height - 1, area.width - 1));
}

std::string name_of(Ship ship) {
  return letter_of(ship.type) + std::to_string(ship.size.width) + 'x' +
         std::to_string(ship.size.height);
}

}  // namespace battleship

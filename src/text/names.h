#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/notation.h"
#include "text/strings.h"

// Writing and reading the names of cells, players and ships. They are read in any case.
namespace battleship {

constexpr char row_letter(int row) { return static_cast<char>('A' + row); }
constexpr char column_digit(int column) { return static_cast<char>('1' + column); }
constexpr char letter_of(ShipType type) { return type == ShipType::Q ? 'Q' : 'P'; }

/// `parse_cell`, inline for the loop that reads millions of targets.
constexpr std::optional<Cell> cell_named(std::string_view word) {
  if (word.size() != 2 || !is_letter(word[0]) || word[1] < '1' || word[1] > '9') {
    return std::nullopt;
  }
  return Cell(to_lower(word[0]) - 'a', word[1] - '1');
}

std::optional<ShipType> type_named(std::string_view word);

/// "A1 B2".
std::string names_of(const std::vector<Cell>& cells);

/// "A1 to E5".
std::string extent_of(Size area);

/// "P5x1".
std::string name_of(Ship ship);

}  // namespace battleship

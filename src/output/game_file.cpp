#include "output/game_file.h"

#include <ostream>
#include <string>

#include "rules/geometry.h"

namespace battleship {

void write_game(std::ostream& out, const GameConfig& game, EmptyList empty_list) {
  out << game.area.width << ' ' << row_letter(game.area.height - 1) << '\n'
      << game.fleet.size() << '\n';
  for (std::size_t i = 0; i < game.fleet.size(); ++i) {
    const Ship ship = game.fleet[i];
    out << letter_of(ship.type) << ' ' << ship.size.width << ' ' << ship.size.height << ' '
        << to_string(game.positions.one[i]) << ' ' << to_string(game.positions.two[i]) << '\n';
  }
  for (const Player player : both_players) {
    std::string line;
    for (const Cell target : game.targets[player]) {
      if (!line.empty()) line += ' ';
      line += to_string(target);
    }
    if (line.empty() && empty_list == EmptyList::Dash) line = '-';
    out << line << '\n';
  }
}

}  // namespace battleship

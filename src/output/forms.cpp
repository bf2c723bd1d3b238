#include <ostream>
#include <string>

#include "battleship/notation.h"
#include "battleship/turn_engine.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {

void write_game(std::ostream& out, const GameConfig& game) {
  const TurnEngine only_if_legal(game);
  // Numbers are written as text, so that the stream's flags and locale cannot change them.
  out << std::to_string(game.area.width) << ' ' << row_letter(game.area.height - 1) << '\n'
      << std::to_string(game.fleet.size()) << '\n';
  for (std::size_t i = 0; i < game.fleet.size(); ++i) {
    const Ship ship = game.fleet[i];
    out << letter_of(ship.type) << ' ' << std::to_string(ship.size.width) << ' '
        << std::to_string(ship.size.height) << ' ' << to_string(game.positions.one[i]) << ' '
        << to_string(game.positions.two[i]) << '\n';
  }
  for (const Player player : both_players) out << names_of(game.targets[player]) << '\n';
}

}  // namespace battleship

#include "output/explain.h"

#include <ostream>

#include "battleship/turn_engine.h"
#include "output/board.h"
#include "output/plural.h"
#include "output/reasons.h"

namespace battleship::cli {

void write_explanation(std::ostream& out, const GameConfig& game) {
  PerPlayer<Tally> tallies;
  out << "Before the battle\n\n";
  draw_fleets(out, TurnEngine(game), tallies, Colour::Off);
  out << '\n';
  const TurnEngine end = referee(game, [&](const Event& event) {
    add_to(tallies, event);
    out << with_reason(event) << '\n';
  });
  out << "\nAfter the battle\n\n";
  draw_fleets(out, end, tallies, Colour::Off);
  out << '\n';
  for (const Player player : both_players) {
    out << to_string(player) << ": " << score_of(tallies[player]) << ", "
        << plural(end.missiles_left(player), "spare missile") << '\n';
  }
}

}  // namespace battleship::cli

#include "output/explain.h"

#include <ostream>

#include "battleship/transcript.h"
#include "output/board.h"
#include "rules/fleet.h"
#include "text/strings.h"

namespace battleship {
namespace {

std::string reason(const Shot& shot) {
  switch (shot.impact) {
    case Impact::Water: return "water";
    case Impact::OutsideArea: return "outside the area";
    case Impact::AlreadyDestroyed: return "already destroyed";
    case Impact::Damaged: return "Q cell with one hit left";
    case Impact::Destroyed: break;
  }
  return "cell destroyed";
}

std::string reason(OutOfMissiles /*skip*/) { return "the turn passes"; }
std::string reason(Victory win) { return to_string(opponent(win.player)) + " has no live cell"; }
std::string reason(Draw /*draw*/) { return "neither player has a missile"; }

std::string explained(const Event& event, const TurnEngine& after) {
  const Shot* const shot = std::get_if<Shot>(&event);
  if (shot == nullptr) return with_reason(event);
  return to_string(shot->player) + " fires at " + to_string(shot->target) +
         (result_of(shot->impact) == ShotResult::Hit ? ": hit (" : ": miss (") + reason(*shot) +
         (after.to_move() == shot->player ? "), so the turn stays" : "), so the turn passes");
}

}  // namespace

std::string with_reason(const Event& event) {
  const std::string why = std::visit([](const auto& kind) { return reason(kind); }, event);
  return to_string(event) + " (" + why + ')';
}

void write_explanation(std::ostream& out, const GameConfig& game, Ending ending) {
  const bool finished = ending == Ending::Finished;
  PerPlayer<Tally> tallies;
  out << "Before the battle\n\n";
  TurnEngine engine(game);
  draw_fleets(out, engine, tallies, Colour::Off);
  out << "\nA hit earns another shot, and a miss passes the turn.\n\n";
  replay(engine, game, [&](const Event& event) {
    add_to(tallies, event);
    if (finished || !std::holds_alternative<Draw>(event)) out << explained(event, engine) << '\n';
  });
  out << (finished ? "\nAfter the battle\n\n" : "\nThe battle so far\n\n");
  draw_fleets(out, engine, tallies, Colour::Off);
  out << '\n';
  for (const Player player : both_players) {
    out << to_string(player) << ": " << score_of(tallies[player]);
    if (finished) out << ", " << plural(engine.missiles_left(player), "spare missile");
    out << '\n';
  }
}

}  // namespace battleship

#include "output/reasons.h"

#include "battleship/transcript.h"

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

}  // namespace

std::string with_reason(const Event& event) {
  const std::string why = std::visit([](const auto& kind) { return reason(kind); }, event);
  return to_string(event) + " (" + why + ')';
}

}  // namespace battleship

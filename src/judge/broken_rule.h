#pragma once

#include <optional>
#include <string>

#include "battleship/event.h"
#include "battleship/turn_engine.h"
#include "judge/claim.h"

namespace battleship {

/// The game as it stands after the events that have agreed.
struct Progress {
  TurnEngine engine;
  std::optional<Event> last_event;
};

/// The rule that a transcript breaks by stating `claim` when the event `due` comes next.
/// After the result, no event is due.
std::string broken_rule(const GameConfig& game, const Progress& progress,
                        const std::optional<Event>& due, const Claim& claim);

/// "A skip needs a player and 'no more'".
std::string words_needed(Claim::Kind kind);

}  // namespace battleship

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/turn_engine.h"
#include "judge/claim.h"

namespace battleship {

/// A place in a game. The engine has just yielded the event that is due.
struct Moment {
  const GameConfig& game;
  const TurnEngine& engine;
  /// Empty at the start.
  std::optional<Event> last{};
  /// Empty after the outcome.
  std::optional<Event> due{};
  /// Until a shot has been read, nothing shows how this program names a player or a cell.
  bool any_shot_read = false;
};

struct BrokenRule {
  /// What the program does, in a few words: "misses a live cell".
  std::string_view symptom;
  /// The rule, as it applies to this game and this event.
  std::string reason;
};

/// The rule that a transcript breaks by stating `claim` at that moment.
BrokenRule broken_rule(const Moment& moment, const Claim& claim);

}  // namespace battleship

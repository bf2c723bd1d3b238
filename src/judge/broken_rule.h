#pragma once

#include <string>
#include <string_view>

#include "judge/place.h"

namespace battleship {

struct BrokenRule {
  /// What the program does, in a few words: "misses a live cell".
  std::string_view symptom;
  /// The rule, as it applies to this game and this event.
  std::string reason;
};

/// The rule that a transcript breaks by stating `claim` at that place.
BrokenRule broken_rule(const Place& place, const Claim& claim);

}  // namespace battleship

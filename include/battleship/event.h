#pragma once

#include <variant>

#include "battleship/types.h"

namespace battleship {

struct Shot {
  Player player = Player::One;
  Cell target;
  Impact impact = Impact::Water;

  bool operator==(const Shot&) const = default;
};

/// The player to move has no missile, so the turn passes.
struct OutOfMissiles {
  Player player = Player::One;

  bool operator==(const OutOfMissiles&) const = default;
};

struct Victory {
  Player player = Player::One;

  bool operator==(const Victory&) const = default;
};

struct Draw {
  bool operator==(const Draw&) const = default;
};

/// One step of a game, and one line of its transcript.
using Event = std::variant<Shot, OutOfMissiles, Victory, Draw>;

}  // namespace battleship

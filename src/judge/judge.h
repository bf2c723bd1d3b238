#pragma once

#include <iosfwd>

#include "judge/blame.h"

namespace battleship {

struct Judgement {
  /// How many events the transcript states before its first difference.
  std::size_t events_right = 0;
  /// The lines since the last of those that were passed over.
  std::vector<NumberedLine> unread;
  std::optional<Difference> difference;
};

/// Reads the transcript up to its first difference from the game's events.
Judgement judge(const GameConfig& game, std::istream& transcript);

}  // namespace battleship

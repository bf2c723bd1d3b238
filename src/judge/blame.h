#pragma once

#include <vector>

#include "judge/difference.h"

namespace battleship {

struct NumberedLine {
  std::size_t number = 0;
  std::string text;
};

/// Where matching a transcript to its game came to a stop, with nobody blamed yet.
struct Mismatch {
  Moment moment;
  /// The last line that was read, and the event that it states. There is none if the transcript
  /// ended, or ran on for 1 MiB without one.
  NumberedLine line;
  std::optional<Claim> claim;
  bool flooded = false;
  /// Whether any shot was read, right or wrong.
  bool shot_read = false;
};

/// Decides between the play and the words. `passed` are the lines since the last event, which state
/// none. The engine has just yielded the event due.
Difference blame(const GameConfig& game, const TurnEngine& engine, Mismatch mismatch,
                 const std::vector<NumberedLine>& passed);

}  // namespace battleship

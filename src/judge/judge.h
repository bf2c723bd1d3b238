#pragma once

#include <functional>
#include <iosfwd>

#include "battleship/game_config.h"
#include "judge/difference.h"
#include "judge/lines.h"

namespace battleship {

struct Judgement {
  /// How many events the transcript states before its first difference.
  std::size_t events_right = 0;
  /// The lines that came after the last right event, and in which no event was read.
  Lines unread;
  /// The first line that looks like a skip but could not be read, where a skip may be left out.
  std::optional<std::string> unread_skip;
  std::optional<Difference> difference;
};

/// Gives a transcript's next line, which stays valid until the next call. Empty at the end.
using NextLine = std::function<std::optional<Snippet>()>;

/// Reads the transcript up to its first difference from the game's events.
Judgement judge(const GameConfig& game, const NextLine& next_line);
Judgement judge(const GameConfig& game, std::istream& transcript);

}  // namespace battleship

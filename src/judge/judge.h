#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

#include "battleship/event.h"
#include "battleship/game_config.h"

namespace battleship {

struct Difference {
  /// One past the last line if the transcript stops early.
  std::size_t line = 0;
  /// Safe to print.
  std::string found;
  /// Empty after the result.
  std::optional<Event> expected;
  std::string rule;
};

/// Reads the transcript up to its first difference from the game's events.
std::optional<Difference> first_difference(const GameConfig& game, std::istream& transcript);

}  // namespace battleship

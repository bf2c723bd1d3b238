#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/event.h"

namespace battleship {

/// Where a transcript first departs from its game.
struct Difference {
  enum class Kind : std::uint8_t {
    /// An event was read, and it breaks a rule. Only this kind blames the play.
    WrongEvent,
    /// A line seems meant as the event that is due, but could not be read.
    UnreadLine,
    NoOutput,
    NoShot,
    StopsEarly,
    /// 1 MiB without an event.
    Flood,
  };

  Kind kind = Kind::WrongEvent;
  /// The line that is quoted, or else the one past the last.
  std::size_t line = 0;
  /// Safe to print. Both are empty if no line is quoted.
  std::string says;
  std::string read_as;
  /// Empty after the result.
  std::optional<Event> expected;
  /// The rule that is broken, or the words that are needed.
  std::string advice;
  /// Whether any shot was read, right or wrong.
  bool shot_read = false;
};

/// A few lines, each with its line end.
std::string describe(const Difference& difference);

}  // namespace battleship

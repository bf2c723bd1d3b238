#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/claim.h"

namespace battleship {

enum class DifferenceKind : std::uint8_t {
  /// An event was read, and it breaks a rule. Only this kind blames the play.
  WrongEvent,
  /// A line that seems meant as the event due could not be read.
  UnreadLine,
  NoOutput,
  NoShot,
  StopsEarly,
  /// 1 MiB without an event.
  Flood,
};

/// Where a transcript first departs from its game, and why.
struct Difference {
  DifferenceKind kind = DifferenceKind::WrongEvent;
  /// Empty after the outcome.
  std::optional<Event> expected;
  /// The number of the quoted line. If none is quoted, one past the end of the transcript.
  std::size_t line = 0;
  /// The rule that is broken, or the words that are needed.
  std::string advice{};
  /// The quoted line, and how it was understood. Both are empty if none is quoted.
  std::string says{};
  std::string read_as{};
  /// Whether the quoted line looks like the event due, so that only its words may be at fault.
  bool resembles_event = false;
  /// For a wrong event: "misses a live cell".
  std::string_view symptom{};
  /// What else may have gone wrong, if nothing can tell it from that wrong event.
  std::string_view other_reading{};
};

/// What `verify` prints: a few lines, each with its line end.
std::string describe(const Difference& difference);

}  // namespace battleship

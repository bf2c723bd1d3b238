#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/broken_rule.h"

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

/// Where a transcript first departs from its game, and why.
struct Difference {
  enum class Kind : std::uint8_t {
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

  Kind kind = Kind::WrongEvent;
  /// Empty after the result.
  std::optional<Event> expected;
  /// The line that is quoted, or else the one past the last.
  std::size_t line = 0;
  /// The rule that is broken, or the words that are needed.
  std::string advice;
  /// Both are empty if no line is quoted.
  std::string says{};
  std::string read_as{};
  /// Whether the quoted line looks like the event due, so that only its words may be at fault.
  bool of_words = false;
  /// For a wrong event.
  std::optional<Breach> breach{};
};

/// Decides between the play and the words. `passed` are the lines since the last event, which state
/// none. The engine has just yielded the event due.
Difference blame(const GameConfig& game, const TurnEngine& engine, const Mismatch& mismatch,
                 const std::vector<NumberedLine>& passed);

/// A few lines, each with its line end.
std::string describe(const Difference& difference);

}  // namespace battleship

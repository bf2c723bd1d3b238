#pragma once

#include "judge/claim.h"

namespace battleship {

/// Where a line stands in a transcript.
struct Place {
  /// The last event that was stated.
  std::optional<Claim> last;
  /// After the outcome, it is still the outcome. Empty after a difference.
  std::optional<Claim> due;
  /// A skip that may come before the event due, or be left out.
  std::optional<Claim> open_skip;
  /// Before the game, a banner may speak of an outcome, or echo the cells "to hit".
  bool before_the_game = true;
};

/// How much a line that was passed over looks like the event due, from least to most.
enum class Likeness : std::uint8_t { None, NamesTheCell, NearlyAShot, Close };

/// All that is known of one line. Its first two members judge it. The rest are guesses at what it
/// was meant as, which shape a report or fail a transcript, but never make one agree.
struct Reading {
  /// What its words say, wherever it stands.
  std::optional<Claim> stated{};
  /// What it counts as in its place. Empty if it is passed over.
  std::optional<Claim> event{};
  /// The outcome that it gives if the transcript ends with no other, as "Winner: Player-1" does.
  std::optional<Claim> closing_outcome{};
  Likeness likeness = Likeness::None;
  /// It fires at a cell, or has a hit or a miss with something that may be a player or a cell.
  bool nearly_a_shot = false;
  bool says_no_more = false;
  /// The parts of a shot that it has.
  struct {
    bool player, cell, result;
  } found{};
};

/// The only way from a line's words to what it means.
Reading read_line(std::string_view text, const Place& place);

}  // namespace battleship

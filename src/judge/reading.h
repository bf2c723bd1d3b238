#pragma once

#include <optional>
#include <string_view>

#include "judge/claim.h"
#include "judge/tokens.h"

namespace battleship {

/// A win that a line implies without stating it, by `win`, `lost`, `loses` or `loser`.
struct ImpliedWin {
  Player winner = Player::One;
  /// True of "Player-1 lost the battle", but not of "Player-1 lost 1 ship".
  bool is_certain = false;
};

/// All that is known of one line.
struct Reading {
  /// What its words say.
  std::optional<Claim> stated{};
  /// The same, but empty for a suffered shot or a banner, and unreadable for a wrong first shot
  /// whose player may be a prompt's. A line with no event is passed over.
  std::optional<Claim> event{};
  Wording wording{};

  // The rest are clues to what a line that is no shot was meant as. They may shape a report or fail
  // a transcript, but they never make one agree.
  std::optional<ImpliedWin> implied_win{};
  /// "Winner: 2" and "Winner: N/A". It is a guess, so it never blames a rule.
  bool says_somebody_won = false;
  /// "Player-1 has not lost", which is true of a draw.
  bool denies_a_win_or_loss = false;
  /// It fires at a cell, or has a hit or a miss with something that may be a player or a cell.
  bool nearly_a_shot = false;
  /// It seems a first shot by Player-2, but that name may belong to a prompt that ran into it.
  bool player_may_be_a_prompts = false;
  bool says_no_more = false;
  PerPlayer<bool> names{};
  /// Empty unless it names exactly one cell.
  std::optional<Cell> only_cell{};
  /// The parts of a shot that it has.
  struct {
    bool player, cell, result;
  } found{};
};

/// What a line means anywhere after the first event.
Reading read_line(std::string_view text);

/// What a line means before the first event, where it may be a banner or follow a prompt.
Reading read_opening_line(std::string_view text, const Claim& due);

}  // namespace battleship

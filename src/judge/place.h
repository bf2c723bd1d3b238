#pragma once

#include <cstddef>
#include <optional>

#include "battleship/turn_engine.h"
#include "judge/claim.h"

namespace battleship {

/// How far a transcript has got in its game. A copy can go on separately.
class Place {
 public:
  /// The start of the game, which must outlive this object.
  explicit Place(const GameConfig& game) : game_(&game), engine_(game) { step(); }

  [[nodiscard]] const GameConfig& game() const { return *game_; }
  /// The engine is one event ahead of the transcript: it has already played the event that is due.
  /// So if that is a shot, its missile is spent and its hit is counted.
  [[nodiscard]] const TurnEngine& engine() const { return engine_; }
  /// The last event that the transcript stated. Empty at the start.
  [[nodiscard]] const std::optional<Claim>& last() const { return last_; }
  /// Empty after the outcome.
  [[nodiscard]] const std::optional<Event>& due() const { return due_; }
  /// What a right line says of that event. After the outcome, it is still the outcome.
  [[nodiscard]] const Claim& due_claim() const { return due_claim_; }
  [[nodiscard]] bool draw_is_due() const { return due_ && due_claim_.kind == ClaimKind::Draw; }
  /// The skip that follows a hit with the last missile. The exercise does not say whether there is
  /// one, so it may come before the event due, or be left out.
  [[nodiscard]] const std::optional<Claim>& open_skip() const { return open_skip_; }
  [[nodiscard]] std::size_t events_right() const { return events_right_; }
  /// Until a shot has been read, nothing shows how this program names a player or a cell.
  [[nodiscard]] bool any_shot_read() const { return any_shot_read_; }

  /// Whether the claim states the event due, or the open skip.
  [[nodiscard]] bool expects(const Claim& claim) const {
    return (due_ && claim == due_claim_) || claim == open_skip_;
  }

  /// The exercise does not say whether the players skip a turn before a draw, so both may.
  [[nodiscard]] bool allows_extra(const Claim& claim) const {
    return claim.kind == ClaimKind::Skip && draw_is_due() && extra_skips_ < 2;
  }

  /// Moves past an event that this place expects, or allows as an extra.
  void pass(const Claim& claim) {
    if (allows_extra(claim)) {
      ++extra_skips_;
    } else if (claim != open_skip_) {
      step();
    }
    open_skip_.reset();
    if (claim.result == ShotResult::Hit && due_claim_.kind == ClaimKind::Skip) {
      open_skip_ = due_claim_;
      step();
    }
    last_ = claim;
    ++events_right_;
    if (claim.kind == ClaimKind::Shot) any_shot_read_ = true;
  }

 private:
  void step() {
    if (engine_.needs_target()) {
      const Player shooter = engine_.to_move();
      const std::vector<Cell>& targets = game_->targets[shooter];
      due_.emplace(engine_.fire(targets[targets.size() - engine_.missiles_left(shooter)]));
    } else if (engine_.finished()) {
      due_.reset();
    } else {
      due_ = engine_.advance();
    }
    if (due_) due_claim_ = claim_of(*due_);
  }

  const GameConfig* game_;
  TurnEngine engine_;
  std::optional<Claim> last_;
  std::optional<Event> due_;
  Claim due_claim_;
  std::optional<Claim> open_skip_;
  std::size_t events_right_ = 0;
  int extra_skips_ = 0;
  bool any_shot_read_ = false;
};

}  // namespace battleship

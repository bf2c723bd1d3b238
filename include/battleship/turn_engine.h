#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>

#include "battleship/battle_area.h"
#include "battleship/event.h"
#include "battleship/game_config.h"
#include "battleship/types.h"

namespace battleship {

/// The turn rules. Each step is `fire` when the engine `needs_target`, and `advance` otherwise.
/// A call out of turn throws std::logic_error and changes nothing.
class TurnEngine {
 public:
  /// Throws std::invalid_argument if an area has no live cell.
  TurnEngine(PerPlayer<BattleArea> areas, PerPlayer<std::size_t> missiles);

  /// Places the game's fleets and gives each player a missile for each target.
  /// Throws std::invalid_argument if the game breaks a rule.
  explicit TurnEngine(const GameConfig& game);

  /// Whether the victory or the draw has been yielded.
  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] bool needs_target() const { return missiles_[to_move_] > 0 && !has_won(to_move_); }
  [[nodiscard]] Player to_move() const { return to_move_; }
  [[nodiscard]] std::size_t missiles_left(Player player) const { return missiles_[player]; }
  [[nodiscard]] const BattleArea& area(Player owner) const { return areas_[owner]; }

  /// Who has destroyed the other fleet, from the last hit on. Empty until then, and in a draw.
  [[nodiscard]] std::optional<Player> winner() const {
    return has_won(to_move_) ? std::optional(to_move_) : std::nullopt;
  }

  Shot fire(Cell target) {
    if (!needs_target()) throw std::logic_error("no shot is due");
    const Shot shot{to_move_, target, areas_[opponent(to_move_)].fire(target)};
    --missiles_[to_move_];
    if (result_of(shot.impact) == ShotResult::Miss) to_move_ = opponent(to_move_);
    return shot;
  }

  /// Yields the victory, the draw or the skipped turn that is due.
  Event advance();

 private:
  // The last hit keeps the turn, so only the player to move can have won.
  [[nodiscard]] bool has_won(Player player) const {
    return areas_[opponent(player)].live_cells() == 0;
  }

  PerPlayer<BattleArea> areas_;
  PerPlayer<std::size_t> missiles_;
  Player to_move_ = Player::One;
  bool finished_ = false;
};

/// Steps the engine, asking `source(Player)` for each target and handing each Event to `sink`.
/// Returns when the game ends, or when the source gives std::nullopt.
template <class Source, class Sink>
void run_turns(TurnEngine& engine, Source&& source, Sink&& sink) {
  while (!engine.finished()) {
    if (!engine.needs_target()) {
      sink(engine.advance());
    } else if (const std::optional<Cell> target = source(engine.to_move())) {
      sink(Event(engine.fire(*target)));
    } else {
      return;
    }
  }
}

/// Plays a whole game from its target lists, and returns the engine in its final state.
template <class Sink>
TurnEngine referee(const GameConfig& game, Sink&& sink) {
  TurnEngine engine(game);
  const auto next_target = [&](Player player) {
    const auto& targets = game.targets[player];
    return targets[targets.size() - engine.missiles_left(player)];
  };
  run_turns(engine, next_target, sink);
  return engine;
}

}  // namespace battleship

#include "battleship/turn_engine.h"

#include <utility>

#include "rules/fleet.h"

namespace battleship {

TurnEngine::TurnEngine(PerPlayer<BattleArea> areas, PerPlayer<std::size_t> missiles)
    : areas_(std::move(areas)), missiles_(missiles) {
  if (has_won(Player::One) || has_won(Player::Two)) {
    throw std::invalid_argument("each player needs at least one ship");
  }
}

TurnEngine::TurnEngine(const GameConfig& game)
    : TurnEngine({deploy(game, Player::One), deploy(game, Player::Two)},
                 {game.targets.one.size(), game.targets.two.size()}) {}

Event TurnEngine::advance() {
  if (finished_) throw std::logic_error("the game is over");
  if (needs_target()) throw std::logic_error("a shot is due");
  if (has_won(to_move_)) {
    finished_ = true;
    return Victory{to_move_};
  }
  if (missiles_[opponent(to_move_)] == 0) {
    finished_ = true;
    return Draw{};
  }
  return OutOfMissiles{std::exchange(to_move_, opponent(to_move_))};
}

}  // namespace battleship

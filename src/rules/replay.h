#pragma once

#include <cstddef>
#include <optional>

#include "battleship/turn_engine.h"

namespace battleship {

/// `referee` for a caller that brings its own fresh engine, to look at or to play on with. It stops
/// when a list has no next target, and returns how many of each were fired.
template <class Sink>
PerPlayer<std::size_t> replay(TurnEngine& engine, const GameConfig& game, Sink&& sink) {
  PerPlayer<std::size_t> fired;
  const auto next_target = [&](Player player) -> std::optional<Cell> {
    if (fired[player] == game.targets[player].size()) return std::nullopt;
    return game.targets[player][fired[player]++];
  };
  run_turns(engine, next_target, sink);
  return fired;
}

}  // namespace battleship

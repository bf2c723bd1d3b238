#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "battleship/turn_engine.h"

namespace battleship {

/// An unfinished game's lists are the shots so far. So where they run out, it is no draw.
enum class Ending : std::uint8_t { Finished, Unfinished };

/// Empty if the lists run out before a player has won.
inline std::optional<Player> winner_of(const GameConfig& game) {
  return referee(game, [](const Event&) {}).winner();
}

/// Like `referee`, but on the caller's unused engine, so that the sink can inspect it and play can
/// go on afterwards. It stops when the player to move has a missile but no target left in the list.
/// Returns how many targets each player fired.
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

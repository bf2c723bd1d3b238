#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "battleship/computer_player.h"
#include "battleship/game_config.h"
#include "setup/layout.h"

namespace battleship {

/// What the user has fixed about a game.
struct GameOptions {
  std::optional<Size> area;
  std::optional<std::vector<Ship>> fleet;
  std::optional<PerPlayer<std::size_t>> missiles;
  std::uint64_t seed = 0;
};

/// A small game, aimed at the corners of the rules. Users keep seeds in their CI, so for given
/// options the result must never change: that covers every draw made here and in placement.
std::variant<GameConfig, NoLayout> random_game(const GameOptions& options);

/// Random layouts and no targets yet. The area and the fleet default to the standard ones.
std::variant<GameConfig, NoLayout> standard_game(const GameOptions& options);

/// Fills each list with the shots that the level takes to destroy the opposing fleet.
void add_computer_targets(GameConfig& game, Level level, const GameOptions& options);

}  // namespace battleship

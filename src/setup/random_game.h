#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include "battleship/game_config.h"
#include "setup/layout.h"

namespace battleship {

/// Two lists of this length still make a game file under the 64 MiB limit.
inline constexpr std::uint64_t most_missiles = 10'000'000;

/// What the user has fixed about a game.
struct GameOptions {
  std::optional<Size> area;
  std::optional<std::vector<Ship>> fleet;
  PerPlayer<std::optional<std::size_t>> missiles;
  std::uint64_t seed = 0;
};

/// The fleet that the user asks for cannot be placed.
class NoLayout : public std::runtime_error {
 public:
  explicit NoLayout(Fit fit);
};

/// A small game, aimed at the corners of the rules. Users keep seeds in their CI, so for given
/// options the result must never change: that covers every draw made here and in placement.
GameConfig random_game(const GameOptions& options);

/// Random layouts and no targets yet. The area and the fleet default to the standard ones.
GameConfig standard_game(const GameOptions& options);

/// The same for `play`, where Player-2's layout must never be a copy of Player-1's.
GameConfig secret_game(const GameOptions& options);

}  // namespace battleship

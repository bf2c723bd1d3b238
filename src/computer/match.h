#pragma once

#include <cstdint>

#include "battleship/computer_player.h"
#include "rules/fleet.h"
#include "setup/random_game.h"

namespace battleship {

/// The computer that a seed gives one player, in `play` and `generate` alike.
inline ComputerPlayer seeded_computer(Level level, const GameConfig& game, std::uint64_t seed,
                                      Player player) {
  return {level, game.area, game.fleet, random_for(seed, Purpose::Computer, player).bits()};
}

/// The standard game, where each list is the shots that the level takes to destroy the other fleet.
inline GameConfig computer_game(Level level, const GameOptions& options) {
  GameConfig game = standard_game(options);
  for (const Player player : both_players) {
    ComputerPlayer computer = seeded_computer(level, game, options.seed, player);
    BattleArea area = deploy(game, opponent(player));
    std::vector<Cell>& targets = game.targets[player];
    while (area.live_cells() > 0 && targets.size() != options.missiles[player]) {
      targets.push_back(computer.choose_target());
      computer.record(targets.back(), result_of(area.fire(targets.back())));
    }
  }
  return game;
}

}  // namespace battleship

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/computer_player.h"
#include "battleship/turn_engine.h"
#include "output/board.h"
#include "play/dialogue.h"
#include "play/save_file.h"
#include "rules/tally.h"
#include "setup/random_game.h"

namespace battleship::cli {

/// Who plays one side: a computer of some level, or else a human.
using Seat = std::optional<Level>;
inline constexpr Seat human = std::nullopt;

/// A game played shot by shot. The transcript goes to the console's `out`, all else to its `err`.
class LiveGame {
 public:
  /// `game` has random layouts, which humans replace, and no targets.
  LiveGame(GameConfig game, const GameOptions& options, PerPlayer<Seat> seats,
           const Console& console);

  /// Introduces the game and has each human place a fleet. False if one leaves instead.
  [[nodiscard]] bool place_fleets();

  /// Plays until the result, or until a human leaves. Throws Failure if a read or write fails.
  Ending fight();

  /// The fleets, and every shot so far.
  [[nodiscard]] const GameConfig& game() const { return game_; }

 private:
  [[nodiscard]] bool two_humans() const { return seats_.one == human && seats_.two == human; }
  [[nodiscard]] std::string title_of(Player player) const;
  void introduce() const;
  std::optional<Cell> next_target(const TurnEngine& engine, Player shooter);
  void record(const Event& event);
  [[nodiscard]] Board board_for(const TurnEngine& engine, Player viewer, Player owner) const;

  GameConfig game_;
  const GameOptions& options_;
  PerPlayer<Seat> seats_;
  const Console& console_;
  Dialogue dialogue_;
  /// A human's is the hard level, which gives the hints.
  PerPlayer<ComputerPlayer> computers_;
  PerPlayer<Tally> tallies_;
  /// The shots of each player's latest turn.
  PerPlayer<std::vector<Cell>> latest_shots_;
  bool turn_continues_ = false;
};

}  // namespace battleship::cli

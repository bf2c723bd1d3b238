#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/turn_engine.h"
#include "output/board.h"
#include "play/dialogue.h"
#include "play/save_file.h"
#include "setup/random_game.h"

namespace battleship {

/// Who plays one side.
struct Seat {
  enum class Kind : std::uint8_t { Human, Computer };

  Kind kind = Kind::Human;
  /// A human's level gives the hints.
  Level level = Level::Hard;
};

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
  [[nodiscard]] bool human(Player player) const { return seats_[player].kind == Seat::Kind::Human; }
  [[nodiscard]] bool two_humans() const { return human(Player::One) && human(Player::Two); }
  [[nodiscard]] std::string title_of(Player player) const;
  void introduce() const;
  std::optional<Cell> next_target(const TurnEngine& engine, Player shooter);
  void record(const TurnEngine& engine, const Event& event);
  [[nodiscard]] Board board_for(const TurnEngine& engine, Player viewer, Player owner) const;

  GameConfig game_;
  const GameOptions& options_;
  PerPlayer<Seat> seats_;
  const Console& console_;
  Dialogue dialogue_;
  PerPlayer<ComputerPlayer> computers_;
  PerPlayer<Tally> tallies_;
  /// The shots of each player's latest turn.
  PerPlayer<std::vector<Cell>> latest_shots_;
  bool turn_continues_ = false;
};

}  // namespace battleship

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "output/board.h"
#include "platform/console.h"
#include "play/saved_game.h"

namespace battleship {

/// What the people at a live game are shown, on the console's `err`.
class View {
 public:
  /// It keeps a reference to the game, and so sees it change.
  View(const SavedGame& game, const Console& console) : game_(game), console_(console) {}

  void introduce() const;

  /// `engine` is as the event left it.
  void note(const TurnEngine& engine, const Event& event);

  /// The boards as the player to move may see them, and below them how the game stands.
  void show_turn(const TurnEngine& engine, Legend legend) const;

  /// Both fleets, and the score.
  void show_result(const TurnEngine& engine) const;

  [[nodiscard]] const ShotChart& chart_of(Player shooter) const { return tallies_[shooter].chart; }

 private:
  [[nodiscard]] std::string title_of(Player player) const;
  [[nodiscard]] Board board_of(const TurnEngine& engine, Player owner) const;
  [[nodiscard]] std::string status_of(const TurnEngine& engine, Player player) const;
  [[nodiscard]] std::string latest_of(Player player) const;

  const SavedGame& game_;
  const Console& console_;
  PerPlayer<Tally> tallies_;
  /// The shots of each player's latest turn.
  PerPlayer<std::vector<Shot>> latest_;
  bool turn_continues_ = false;
};

}  // namespace battleship

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/computer_player.h"
#include "battleship/game_config.h"
#include "play/prompter.h"
#include "rules/shot_chart.h"
#include "setup/layout.h"

namespace battleship {

/// The questions that a live game puts to people. Each is asked again after a slip, and gives
/// std::nullopt if the person quits, or the input ends.
class Dialogue {
 public:
  explicit Dialogue(const Console& console) : console_(console), prompter_(console) {}

  /// `game.positions[owner]` is a legal layout, which serves if the first answer is `random`.
  std::optional<Layout> ask_for_layout(const GameConfig& game, Player owner, Secrecy secrecy,
                                       Random& random);

  /// A cell of the area that the chart does not show to be spent.
  std::optional<Cell> ask_for_target(Player shooter, Size area, const ShotChart& chart,
                                     const ComputerPlayer& adviser);

 private:
  /// The next answer that is not empty or `help`.
  std::optional<std::string> ask(const std::string& prompt, Secrecy secrecy);

  /// `random`, or a cell where the next ship can lie.
  std::optional<std::string> ask_for_position(const GameConfig& game, const Layout& placed,
                                              Player owner, Secrecy secrecy);

  const Console& console_;
  Prompter prompter_;
};

}  // namespace battleship

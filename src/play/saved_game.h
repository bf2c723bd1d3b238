#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/game_config.h"
#include "battleship/turn_engine.h"
#include "play/comments.h"
#include "rules/replay.h"

namespace battleship {

/// Who plays one side.
enum class Seat : std::uint8_t { Human, Easy, Medium, Hard };

/// In the order of Seat.
inline constexpr std::array<std::string_view, 4> seat_names{"human", "easy", "medium", "hard"};

constexpr std::string_view name_of(Seat seat) {
  return seat_names.at(static_cast<std::size_t>(seat));
}

/// All that a live game needs to go on. With the same answers, it always goes on the same way.
struct SavedGame {
  /// The targets are the shots so far.
  GameConfig config;
  PerPlayer<Seat> seats{Seat::Human, Seat::Medium};
  /// At the start of the game. Empty for no limit.
  PerPlayer<std::optional<std::size_t>> missiles{};
  std::uint64_t seed = 0;
  Comments comments{};
};

inline int humans_in(const SavedGame& game) {
  return (game.seats.one == Seat::Human ? 1 : 0) + (game.seats.two == Seat::Human ? 1 : 0);
}

/// The engine before the game's first shot.
TurnEngine starting_engine(const SavedGame& game);

/// A game file in the plain form. Until the result, two comments of its own come first.
std::string text_of(const SavedGame& game, Ending ending);

struct ResumedGame {
  SavedGame game;
  /// What the file does not record, and so has its default: "Player-2 is medium".
  std::vector<std::string> defaults;
};

/// `seats` override the file, and `seed` serves if it records none.
/// Throws InputError unless it is an unfinished game.
ResumedGame read_saved_game(std::string_view text, PerPlayer<std::optional<Seat>> seats,
                            std::uint64_t seed);

}  // namespace battleship

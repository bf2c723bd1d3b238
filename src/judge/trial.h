#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "battleship/game_config.h"

namespace battleship {

/// Somebody's solution, and how long it may take over one game.
struct Solution {
  std::vector<std::string> command;
  std::chrono::milliseconds timeout{};
};

enum class Verdict : std::uint8_t { Right, Wrong, Crashed, TimedOut, Floods, Unreadable };

/// How a solution did on one game.
struct Trial {
  Verdict verdict = Verdict::Right;
  /// For a failure, lines that show it. For a pass, a few words of note, or nothing.
  std::string remarks;
  /// Whether any shot could be read, which shows that the solution understood the game's form.
  bool shot_read = false;
  std::size_t bytes_printed = 0;
};

/// Runs the solution on the text, which states the game. Throws Failure if it cannot be started.
Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text);

}  // namespace battleship

#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/judge.h"

namespace battleship {

/// Somebody's solution, and how long it may take over one game.
struct Solution {
  std::vector<std::string> command;
  std::chrono::milliseconds timeout = std::chrono::seconds(10);
};

/// What a solution did with one game. Its lines have no colour codes, and none is blank.
struct Trial {
  /// Floods is 1 MiB of output after a difference.
  enum class End : std::uint8_t { Clean, Failing, Crash, TimedOut, Floods };

  End end = End::Clean;
  /// "exit status 1", unless it had to be stopped.
  std::string status;
  Judgement judgement;
  /// The start of its stdout, and the start and the end of its stderr.
  std::vector<NumberedLine> out;
  std::vector<NumberedLine> err;
  /// The shots in `out`, right or wrong.
  std::vector<Claim> shots;
  bool shots_on_stderr = false;
};

/// Whether the solution understood the game's form.
inline bool shows_a_shot(const Trial& trial) {
  return !trial.shots.empty() || trial.judgement.events_right > 0;
}

/// Runs the solution on the text, which states the game, in bounded time and memory.
/// Throws Failure if it cannot be started.
Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text);

}  // namespace battleship

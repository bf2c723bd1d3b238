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

/// Whether games are known to reach the solution. The proof is a shot on its stdout, in any game.
enum class Delivery : std::uint8_t { InDoubt, Proven };

/// What a solution did with one game.
struct Trial {
  /// Failing is an exit status other than 0. Floods is 1 MiB of output after a difference.
  enum class End : std::uint8_t { Clean, Failing, Crash, TimedOut, Floods };

  End end = End::Clean;
  /// "exit status 1", unless it had to be stopped.
  std::string status;
  Judgement judgement;
  Lines out;
  Lines err;
  /// A wrong event's line, with the two before it and the one after.
  Lines around_difference;
  /// The first shots on stdout, right or wrong. A line with several counts as one SeveralEvents
  /// claim.
  std::vector<Claim> shots;
  bool shots_on_stderr = false;
  NewError error_on_stderr;
  /// Whether stdout has three lines that are nearly shots, or the game's true outcome.
  bool looks_like_play = false;
  Delivery delivery = Delivery::InDoubt;
};

/// A wrong event counts as a broken rule only once games are known to reach the program.
inline bool breaks_a_rule(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  return trial.delivery == Delivery::Proven && difference &&
         difference->kind == DifferenceKind::WrongEvent;
}

/// The lines of stdout that follow the last right event.
inline const Lines& unread_in(const Trial& trial) {
  return trial.judgement.events_right == 0 ? trial.out : trial.judgement.unread;
}

/// Runs the solution on the text, which states the game, in bounded time and memory. It must have
/// shown that it reads such a text. Throws Failure if it cannot be started.
Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text,
                   const UsualErrors& usual);

struct FirstTrial {
  Trial trial;
  UsualErrors errors;
};

/// The same for `classic`, which shows whether the game arrives, and which errors are usual.
FirstTrial try_first(const Solution& solution, const GameConfig& classic, const std::string& text);

}  // namespace battleship

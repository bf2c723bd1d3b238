#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial.h"
#include "output/forms.h"

namespace battleship {

struct NamedGame {
  std::string name;
  std::string about;
  GameConfig config;
};

/// `classic`, then samples/scorecard, which the build puts into the program. Each is one step from
/// `classic`, so that its name says when a fault shows.
std::vector<NamedGame> named_games();

/// "seed-7".
NamedGame generated_game(std::uint64_t seed);

struct Result {
  NamedGame game;
  Form form = Form::Plain;
  /// Empty if the form cannot hold the game, which is then skipped.
  std::optional<Trial> trial;
};

struct Results {
  /// Why some games were not tried.
  enum class Stop : std::uint8_t { Never, NoForm, OnStderr, OwnGame, TimeOuts };

  /// `classic` in each form that was tried. The last is the one that the solution reads, if any is.
  std::vector<Result> forms;
  std::vector<Result> named;
  /// Of the generated games, only those that fail or have a note are kept.
  std::vector<Result> generated;
  std::size_t generated_passed = 0;
  std::size_t not_tried = 0;
  Stop stop = Stop::Never;
};

enum class Status : std::uint8_t { Passed, Failed, Skipped };

Status status_of(const Result& result);
bool all_passed(const Results& results);

/// Tries the solution on the games, and if all pass on generated ones, up to the first that fails.
/// `tell` gets each of the former as it ends, and that failure.
/// Throws Failure if the solution cannot be started.
Results check_solution(const Solution& solution, const std::vector<NamedGame>& games,
                       std::uint64_t generated_games,
                       const std::function<void(const Result&)>& tell);

}  // namespace battleship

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

/// `classic`, then samples/scorecard, which the build puts into the program. Each stays close to
/// `classic` but tests one point, so the name of a game that fails is a clue to the fault.
const std::vector<NamedGame>& named_games();

/// "seed-7".
NamedGame generated_game(std::uint64_t seed);

/// The games to try.
struct Plan {
  std::vector<NamedGame> games;
  /// How many generated games follow, if all of those pass.
  std::uint64_t generated_games = 0;
  /// How many failures are kept for the report.
  std::size_t most_failures = 0;
};

struct CheckedGame {
  NamedGame game;
  Form form = Form::Plain;
  /// Empty if the form cannot hold the game, which is then skipped.
  std::optional<Trial> trial;
};

enum class Status : std::uint8_t { Passed, Failed, Skipped };

Status status_of(const CheckedGame& checked);

/// The games that have one symptom, or pass with one note.
struct Group {
  static constexpr std::size_t most_names = 6;

  std::string text;
  std::size_t games = 0;
  /// The names of the first `most_names` games.
  std::vector<std::string> names{};
};

/// All that a report shows. Its size does not grow with the number of games.
struct Findings {
  /// Why some games were not tried.
  enum class Stop : std::uint8_t {
    Never,
    /// No form of `classic` yields a shot.
    NoForm,
    /// The shots are on stderr, or several to a line, so other games would show nothing more.
    Misprinted,
    /// It fires the same shots whatever the game.
    OwnGame,
    TimeOuts,
  };

  /// `classic` in each form that was tried. The last is the one that the solution reads, if any is.
  std::vector<CheckedGame> forms;
  /// The first `Plan::most_failures`, in order.
  std::vector<CheckedGame> failures;
  std::vector<Group> symptoms;
  std::vector<Group> notes;
  Stop stop = Stop::Never;

  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t not_tried = 0;
  /// Counted in `passed` too.
  std::size_t generated_passed = 0;
  std::size_t passed_with_note = 0;
  /// Counted in `failed` too.
  std::size_t timed_out = 0;
  /// Whether some game passed in which Player-2 fires. One that is over sooner is too short to show
  /// that the program's habits of input and output suit `check`.
  bool passed_with_player_two = false;
};

/// What is told while the games run.
struct Progress {
  /// As each game ends, but not for a generated game that passes.
  std::function<void(const CheckedGame&)> on_checked;
  /// Before each generated game, with how many have passed.
  std::function<void(std::uint64_t)> on_generated;
};

/// Finds the form of input that the solution reads, and tries each of the games in that form. If
/// all pass, generated games follow, until one fails. Throws Failure if the solution cannot be
/// started.
Findings check_solution(const Solution& solution, const Plan& plan, const Progress& progress);

}  // namespace battleship

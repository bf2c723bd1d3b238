#include <ostream>

#include "cli/commands.h"
#include "cli/game_options.h"
#include "computer/match.h"
#include "output/forms.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Write a random valid game in the plain form.

Examples:
  battleship generate --seed 7 > game.txt
  battleship generate --area 5E --fleet Q1x1,P2x1 --missiles 4,10
  battleship generate --level hard | battleship --format explain

Usage:
  battleship generate [options]   whatever you do not set is random

Options:
  --area 9I           width 1-9, height A-Z
  --fleet P5x1,Q2x2   type, width x height, for each ship
  --missiles N[,M]    for both players, or for each
  --seed N            the same seed gives the same game; the default is random
  --level LEVEL       easy, medium or hard: each list is the shots that level
                      takes to destroy the other fleet, and the defaults are
                      --area 9I --fleet P5x1,P1x4,Q3x1,P1x3,Q2x2
  -h, --help          show this help
)";

ExitStatus execute(const Arguments& arguments, const Console& console) {
  const std::optional<Level> level = arguments.choice<Level>(
      "--level", {{"easy", Level::Easy}, {"medium", Level::Medium}, {"hard", Level::Hard}});
  const GameOptions options = read_game_options(arguments);
  tell_seed(arguments, options.seed, console);
  console.out << *written_in(Form::Plain,
                             level ? computer_game(*level, options) : random_game(options));
  return ExitStatus::Done;
}

}  // namespace

Command generate_command() {
  return {"generate", with_game_options({{"--level"}, 0}), help, execute};
}

}  // namespace battleship::cli

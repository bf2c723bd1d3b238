#include <ostream>

#include "cli/commands.h"
#include "cli/game_options.h"
#include "platform/platform.h"
#include "play/live_game.h"
#include "play/save_file.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Play shot by shot, against the computer or a friend.

Examples:
  battleship play
  battleship play --player2 hard --save game.txt
  battleship play --player2 human --area 5E --fleet Q1x1,P2x1
  battleship play --player1 easy --player2 hard --seed 7

Usage:
  battleship play [options]

Options:
  --player1 WHO       human (the default), easy, medium or hard
  --player2 WHO       the same; the default is medium
  --area 9I           width 1-9, height A-Z; the default is 9I
  --fleet P5x1,Q2x2   type, width x height, for each ship; the default is
                      P5x1,P1x4,Q3x1,P1x3,Q2x2
  --missiles N[,M]    for both players, or for each; the default is no limit
  --seed N            the same seed gives the same game; left out, one is drawn
  --save FILE         write the game, finished or not, as a game file
  -h, --help          show this help

Answer with a cell such as D4, or with random, hint, help or quit. The
transcript goes to standard output; boards and prompts go to standard error.
)";

Seat read_seat(const Arguments& arguments, std::string_view option, Seat usual) {
  constexpr Seat::Kind computer = Seat::Kind::Computer;
  return arguments
      .choice<Seat>(option, {{"human", {}},
                             {"easy", {computer, Level::Easy}},
                             {"medium", {computer, Level::Medium}},
                             {"hard", {computer, Level::Hard}}})
      .value_or(usual);
}

/// Saves however the fight ends. Empty if the game is left before it starts.
std::optional<Ending> play_and_save(LiveGame& live, const std::optional<SaveFile>& file,
                                    const Console& console) {
  const platform::InterruptGuard guard;
  if (!live.place_fleets()) return std::nullopt;
  Ending ending = Ending::Unfinished;
  try {
    ending = live.fight();
  } catch (...) {
    if (file) file->write(live.game(), ending, console.err);
    throw;
  }
  if (file) file->write(live.game(), ending, console.err);
  return ending;
}

ExitStatus execute(const Arguments& arguments, const Console& console) {
  const PerPlayer<Seat> seats{
      read_seat(arguments, "--player1", {Seat::Kind::Human}),
      read_seat(arguments, "--player2", {Seat::Kind::Computer, Level::Medium})};
  const std::optional<std::string_view> path = arguments.value("--save");
  if (path == "-") arguments.refuse_value("--save", "standard output carries the transcript");
  const GameOptions options = read_game_options(arguments, console);
  LiveGame live(standard_game(options), options, seats, console);
  std::optional<SaveFile> file;
  if (path) file.emplace(std::string(*path));

  const std::optional<Ending> ending = play_and_save(live, file, console);
  if (ending != Ending::Finished) console.err << "The game is left unfinished.\n";
  if (ending && file) console.err << "Saved as " << file->name() << ".\n";
  return ending == Ending::Finished ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

Command play_command() {
  return {"play", with_game_options({"--player1", "--player2", "--save"}), help, execute};
}

}  // namespace battleship::cli

#include <ostream>

#include "cli/commands.h"
#include "cli/game_input.h"
#include "cli/game_options.h"
#include "platform/files.h"
#include "play/live_game.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Play shot by shot, against the computer or a friend.

Examples:
  battleship play
  battleship play --player2 hard --save game.txt
  battleship play game.txt
  battleship play --player2 human --area 5E --fleet Q1x1,P2x1
  battleship play --player1 easy --player2 hard --seed 7

Usage:
  battleship play [options] [FILE]   FILE is a saved game to resume

Options:
  --player1 WHO       human (the default), easy, medium or hard
  --player2 WHO       the same; the default is medium
  --area 9I           width 1-9, height A-Z; the default is 9I
  --fleet P5x1,Q2x2   type, width x height, for each ship; the default is
                      P5x1,P1x4,Q3x1,P1x3,Q2x2
  --missiles N[,M]    for both players, or for each; the default is no limit
  --seed N            the same seed gives the same game; the default is random
  --save FILE         save after every shot; the default is the resumed FILE
  -h, --help          show this help

Answer with a cell such as D4, or with random, undo, hint, board, save FILE,
help or quit. The transcript goes to standard output; boards and prompts go to
standard error.

Saving over a file that has content needs a yes at a terminal, unless it is the
FILE being resumed. In a script, remove the file first. Resuming keeps the
comments that you have added to FILE. Resuming from a pipe needs --save.
)";

std::optional<Seat> read_seat(const Arguments& arguments, std::string_view option) {
  const auto named = [](Seat seat) { return std::pair{name_of(seat), seat}; };
  return arguments.choice<Seat>(
      option, {named(Seat::Human), named(Seat::Easy), named(Seat::Medium), named(Seat::Hard)});
}

using Seats = PerPlayer<std::optional<Seat>>;

SavedGame new_game(Seats seats, const Arguments& arguments) {
  const GameOptions options = read_game_options(arguments);
  SavedGame game{secret_game(options)};
  game.seats = {seats.one.value_or(game.seats.one), seats.two.value_or(game.seats.two)};
  game.missiles = options.missiles;
  game.seed = options.seed;
  return game;
}

/// Reads the file that `origin` names, and records there what it held.
SavedGame resumed_game(SeenFile& origin, Seats seats, const Arguments& arguments,
                       const Console& console) {
  const std::string& path = origin.path;
  if (path == "-")
    throw UsageError("standard input carries the answers, so a saved game needs a file");
  for (const std::string_view option : game_option_names) {
    if (arguments.value(option))
      throw UsageError(std::string(option) + " cannot change a saved game");
  }
  try {
    origin.contents.text = read_from(path, console, read_text);
    auto [game, defaults] =
        read_saved_game(origin.contents.text, seats, read_game_options(arguments).seed);
    if (!defaults.empty())
      console.err << printable(path)
                  << " has no full '# play:' line, so these defaults are taken:\n";
    for (const std::string& fact : defaults) console.err << "  " << fact << ".\n";
    return std::move(game);
  } catch (const InputError& error) {
    throw InvalidGame(path, error);
  }
}

bool save_back(LiveGame& live, const std::string& path) {
  try {
    // Whatever fed the game into a pipe is not there to take it back.
    if (platform::is_stream(path))
      throw Failure("cannot save back to " + printable(path) + ": it is a pipe or a device");
    return live.save_to(path);
  } catch (const Failure& failure) {
    throw Failure(failure.what() + std::string("\nTo resume it, name another file with --save."));
  }
}

ExitStatus execute(const Arguments& arguments, const Console& console) {
  const Seats seats{read_seat(arguments, "--player1"), read_seat(arguments, "--player2")};
  const std::optional<std::string> resumed = arguments.operand(0);
  std::optional<SeenFile> origin;
  if (resumed) origin = SeenFile{*resumed, {}};
  const std::optional<std::string_view> save = arguments.value("--save");
  if (save == "-") arguments.refuse_value("--save", "standard output carries the transcript");
  SavedGame game =
      origin ? resumed_game(*origin, seats, arguments, console) : new_game(seats, arguments);
  const std::uint64_t seed = game.seed;

  LiveGame live(std::move(game), std::move(origin), console);
  const bool may_start =
      save ? live.save_to(std::string(*save)) : !resumed || save_back(live, *resumed);
  if (!may_start) {
    console.err << "It is left as it was. To resume a saved game, give its file without --save.\n";
    return ExitStatus::Failed;
  }
  live.introduce();
  if ((!resumed && !live.place_fleets()) || live.fight() == Ending::Unfinished) {
    console.err << "The game is left unfinished.\n";
    return ExitStatus::Failed;
  }
  tell_seed(arguments, seed, console);  // Any earlier, it would give the fleets away.
  return ExitStatus::Done;
}

}  // namespace

Command play_command() {
  return {"play", with_game_options({{"--player1", "--player2", "--save"}, 1}), help, execute};
}

}  // namespace battleship::cli

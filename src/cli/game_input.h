#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "input/game_file.h"
#include "platform/console.h"
#include "platform/files.h"

// In this file, the path `-` means standard input.
namespace battleship::cli {

/// Exit status 1, with a compiler-style report that is printed as it is.
class InvalidGame : public std::runtime_error {
 public:
  InvalidGame(const std::string& path, const InputError& error);
};

/// The person typed `quit` at the prompts. That is no error, but the exit status is 1.
class Quit : public std::exception {};

/// Returns `reader(stream)`. Throws Failure if the file cannot be opened or read.
template <class Reader>
auto read_from(const std::string& path, const Console& console, Reader reader) {
  if (path == "-") return reader(console.in);
  InputStream file(platform::open_file(path));
  return reader(file);
}

/// Prints the warning about the file at that path, if there is one.
void warn(const std::string& path, const std::optional<Diagnostic>& warning,
          const Console& console);

/// Reads a game from a file, a pipe or prompts, and prints its warnings, except the one that says
/// it is unfinished. Throws InvalidGame, Failure or Quit.
GameFile load_game(const std::string& path, const Console& console);

/// The same, for judging another program. That program cannot know the unfinished mark, so here the
/// lists are taken as a whole game, and the warning says so.
GameConfig load_whole_game(const std::string& path, const Console& console);

/// Asks for a game at the console's keyboard. Throws Quit, or Failure if the input ends.
GameFile ask_for_game(const Console& console);

}  // namespace battleship::cli

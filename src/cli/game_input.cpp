#include "cli/game_input.h"

#include <utility>

#include "input/diagnostic.h"
#include "input/messages.h"

namespace battleship::cli {
namespace {

std::string name_of(const std::string& path) { return path == "-" ? "<stdin>" : printable(path); }

}  // namespace

InvalidGame::InvalidGame(const std::string& path, const InputError& error)
    : std::runtime_error(report(name_of(path), Severity::Error, error.diagnostic())) {}

void warn(const std::string& path, const std::optional<Diagnostic>& warning,
          const Console& console) {
  if (warning) console.err << report(name_of(path), Severity::Warning, *warning);
}

GameFile load_game(const std::string& path, const Console& console) {
  try {
    GameFile file = path == "-" && console.keyboard
                        ? ask_for_game(console)
                        : read_game_file(read_from(path, console, read_text));
    warn(path, file.outside_area, console);
    warn(path, file.unread_rest, console);
    return file;
  } catch (const InputError& error) {
    throw InvalidGame(path, error);
  }
}

GameConfig load_whole_game(const std::string& path, const Console& console) {
  GameFile file = load_game(path, console);
  if (file.unfinished) file.unfinished->message = messages::unfinished_taken_as_whole();
  warn(path, file.unfinished, console);
  return std::move(file.config);
}

}  // namespace battleship::cli

#include "cli/game_input.h"

#include <utility>

#include "input/diagnostic.h"

namespace battleship::cli {
namespace {

std::string name_of(const std::string& path) { return path == "-" ? "<stdin>" : printable(path); }

}  // namespace

InvalidGame::InvalidGame(const std::string& path, const InputError& error)
    : std::runtime_error(report(name_of(path), Severity::Error, error.diagnostic())) {}

bool is_file(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::file_status status =
      std::filesystem::status(platform::path_of(path), ignored);
  return exists(status) && !is_directory(status);
}

GameConfig load_game(const std::string& path, const Console& console) {
  try {
    GameFile file = path == "-" && console.keyboard
                        ? ask_for_game(console)
                        : read_game_file(read_from(path, console, read_text));
    for (const auto& warning : {file.unfinished, file.outside_area, file.unread_rest}) {
      if (warning) console.err << report(name_of(path), Severity::Warning, *warning);
    }
    return std::move(file.config);
  } catch (const InputError& error) {
    throw InvalidGame(path, error);
  }
}

}  // namespace battleship::cli

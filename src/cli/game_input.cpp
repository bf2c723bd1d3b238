#include "cli/game_input.h"

#include <utility>

#include "battleship/parser.h"
#include "cli/typed_game.h"
#include "text/diagnostic.h"

namespace battleship::cli {

InputFile::InputFile(const std::string& path, const Console& console)
    : name_(path == "-" ? standard_input_name : printable(path, std::string::npos)),
      standard_input_(console.in) {
  if (path == "-") return;
  file_.open(path, std::ios::binary);
  if (!file_) throw Failure(with_system_reason("cannot open " + name_));
}

GameConfig load_game(const std::string& path, const Console& console) {
  InputFile file(path, console);
  const bool typed = path == "-" && console.input == InputKind::Terminal;
  try {
    ParsedGame game =
        file.read([&](std::istream& in) { return typed ? ask_for_game(console) : parse_game(in); });
    if (game.warning) console.err << report(file.name(), Severity::Warning, *game.warning);
    return std::move(game.config);
  } catch (const InputError& error) {
    throw InvalidGame(report(file.name(), Severity::Error, error.diagnostic()));
  }
}

}  // namespace battleship::cli

#include "cli/game_input.h"

#include <utility>

#include "battleship/parser.h"
#include "input/game_reader.h"
#include "input/messages.h"
#include "play/prompter.h"
#include "text/diagnostic.h"

namespace battleship::cli {
namespace {

constexpr const char* standard_input_name = "<stdin>";

/// Asks for each field in turn, and again after a bad answer.
ParsedGame ask_for_game(const Console& console) {
  console.err << "Type a game, starting like 5 E. See --help, or try 'battleship play'.\n";
  Prompter prompter(console);
  GameReader reader;
  while (const std::optional<Field> due = reader.due()) {
    if (reader.fleet_may_end()) console.err << "(Give another ship, or Player-1's targets.)\n";
    const std::optional<Snippet> answer = prompter.ask(label_of(*due));
    if (!answer) throw Failure("the input ended before the game was complete");
    try {
      if (answer->size() >= platform::line_capacity) {
        refuse(answer->part(answer->size()), messages::typed_line_too_long());
      }
      reader.read(*answer);
    } catch (const InputError& error) {
      prompter.discard_typed_ahead();
      reader.resume_after_error();
      console.err << report(standard_input_name, Severity::Error, error.diagnostic());
    }
  }
  return reader.finish().game;
}

}  // namespace

InputFile::InputFile(const std::string& path, const Console& console)
    : name_(path == "-" ? standard_input_name : printable(path)), standard_input_(console.in) {
  if (path == "-") return;
  file_.open(path, std::ios::binary);
  if (!file_) throw Failure(with_system_reason("cannot open " + name_));
}

GameConfig load_game(const std::string& path, const Console& console) {
  InputFile file(path, console);
  const bool typed = path == "-" && console.input == InputKind::Terminal;
  try {
    GameFile game = file.read([&](std::istream& in) {
      return typed ? GameFile{ask_for_game(console), {}} : read_game_file(read_text(in));
    });
    for (const auto& warning : {game.game.warning, game.unread_rest}) {
      if (warning) console.err << report(file.name(), Severity::Warning, *warning);
    }
    return std::move(game.game.config);
  } catch (const InputError& error) {
    throw InvalidGame(report(file.name(), Severity::Error, error.diagnostic()));
  }
}

}  // namespace battleship::cli

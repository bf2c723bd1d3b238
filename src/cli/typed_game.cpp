#include "cli/typed_game.h"

#include <ostream>

#include "cli/game_input.h"
#include "input/game_reader.h"
#include "input/messages.h"
#include "platform/platform.h"
#include "play/prompter.h"
#include "text/diagnostic.h"

namespace battleship::cli {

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
      reader.waive_list_labelling();
      console.err << report(standard_input_name, Severity::Error, error.diagnostic());
    }
  }
  return reader.take();
}

}  // namespace battleship::cli

#include "play/dialogue.h"

#include <ostream>
#include <utility>

#include "input/messages.h"

namespace battleship {
namespace {

constexpr std::string_view help =
    R"(Destroy every cell of the other fleet. A P cell takes one hit and a Q cell two,
so a cell that you hit once may still be live. A hit earns another shot. Ships
may touch and are never rotated, and nobody is told when one sinks.
  D4          a cell: row letter, then column digit
  random      while placing: put all remaining ships at random
  undo        while placing: take back the last answer (also back)
  hint        while firing: where the hard computer would fire
  save FILE   while firing: save now and after every shot, to resume later
  board       draw the boards again, with the meaning of each mark
  quit        leave the game (also q or exit)
)";

constexpr std::string_view quit_question =
    "Quitting loses this game; to keep it, type save FILE. Quit? (yes or no):";

bool is_yes(Snippet line) { return says(line, "yes") || says(line, "y"); }

}  // namespace

std::optional<Snippet> Dialogue::next_line(std::string_view prompt, Secrecy secrecy) {
  if (left_over_) return std::exchange(left_over_, std::nullopt);
  while (true) {
    const std::optional<Snippet> line = prompter_.ask(prompt, secrecy);
    prompter_.move_below_unended_line();
    if (!line || !has_arrow_key(*line)) return line;
    console_.err << "error: " << messages::arrow_key() << '\n';
  }
}

std::optional<Snippet> Dialogue::ask(const std::string& prompt, Secrecy secrecy,
                                     Quitting quitting) {
  while (const std::optional<Snippet> line = next_line(prompt, secrecy)) {
    // `request_in` leaves out q, since at the referee's prompts it is a ship's type.
    if (request_in(*line) == Request::Quit || says(*line, "q")) {
      if (quitting == Quitting::AtOnce) break;
      const std::optional<Snippet> reply = next_line(quit_question, Secrecy::Open);
      if (!reply || is_yes(*reply)) break;
      if (says(Snippet(*reply).take_word(), "save")) return reply;
    } else if (request_in(*line) == Request::Help) {
      console_.err << help;
    } else if (!line->blank()) {
      return line;
    }
  }
  return std::nullopt;
}

bool Dialogue::pause_unless(const std::string& prompt, Request request) {
  const std::optional<Snippet> line = next_line(prompt, Secrecy::Open);
  if (line && request_in(*line) == request) return true;
  if (line && !line->blank()) left_over_ = line;
  return false;
}

bool Dialogue::confirm(const std::string& question) {
  const std::optional<Snippet> line = next_line(question + " (yes or no):", Secrecy::Open);
  return line && is_yes(*line);
}

}  // namespace battleship

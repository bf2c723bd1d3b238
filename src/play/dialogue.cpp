#include "play/dialogue.h"

#include <ostream>
#include <utility>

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

}  // namespace

std::optional<Snippet> Dialogue::next_line(const std::string& prompt, Secrecy secrecy) {
  if (left_over_) return std::exchange(left_over_, std::nullopt);
  const std::optional<Snippet> line = prompter_.ask(prompt, secrecy);
  prompter_.make_room();
  return line;
}

std::optional<Snippet> Dialogue::ask(const std::string& prompt, Secrecy secrecy) {
  while (true) {
    const std::optional<Snippet> line = next_line(prompt, secrecy);
    // Only here, since at the referee's prompts q is a ship's type.
    if (!line || request_in(*line) == Request::Quit || says(*line, "q")) return std::nullopt;
    if (request_in(*line) == Request::Help) {
      console_.err << help;
    } else if (!line->blank()) {
      return line;
    }
  }
}

bool Dialogue::pause_unless(const std::string& prompt, Request request) {
  const std::optional<Snippet> line = next_line(prompt, Secrecy::Open);
  if (line && request_in(*line) == request) return true;
  if (line && !line->blank()) left_over_ = line;
  return false;
}

bool Dialogue::confirm(const std::string& question) {
  const std::optional<Snippet> line = next_line(question + " (yes or no):", Secrecy::Open);
  return line && (says(*line, "yes") || says(*line, "y"));
}

}  // namespace battleship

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
  undo        while placing: take back the last answer
  hint        while firing: where the hard computer would fire
  save FILE   while firing: save now and after every shot, to resume later
  board       draw the boards again, with the meaning of each mark
  quit        leave the game (also q or exit)
)";

}  // namespace

std::optional<Snippet> Dialogue::ask(const std::string& prompt, Secrecy secrecy) {
  while (true) {
    const std::optional<Snippet> line =
        left_over_ ? std::exchange(left_over_, std::nullopt) : prompter_.ask(prompt, secrecy);
    if (!line || says(*line, "quit") || says(*line, "q") || says(*line, "exit"))
      return std::nullopt;
    if (says(*line, "help") || says(*line, "?")) {
      console_.err << help;
    } else if (!line->blank()) {
      return line;
    }
  }
}

bool Dialogue::pause_unless(const std::string& prompt, std::string_view word) {
  const std::optional<Snippet> line = prompter_.ask(prompt);
  if (line && says(*line, word)) return true;
  if (line && !line->blank()) left_over_ = line;
  return false;
}

bool Dialogue::may_replace(const SaveFile& file) {
  if (!console_.keyboard || !file.has_content()) return true;
  const std::optional<Snippet> line =
      prompter_.ask(file.name() + " is not empty. Replace it? (yes or no):");
  return line && (says(*line, "yes") || says(*line, "y"));
}

}  // namespace battleship

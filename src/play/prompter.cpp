#include "play/prompter.h"

#include <ostream>

namespace battleship {

std::optional<Snippet> Prompter::ask(std::string_view prompt, Secrecy secrecy) {
  const bool echo_follows = console_.keyboard && secrecy == Secrecy::Open && !line_waiting();
  console_.err << prompt << ' ' << std::flush;
  const std::optional<Snippet> answer = lines_.next();
  if (answer && echo_follows) return answer;
  if (answer && secrecy == Secrecy::Open) console_.err << printable(answer->text(), 44);
  console_.err << '\n';
  return answer;
}

std::string_view only_word(Snippet line) {
  Snippet rest = line;
  const Snippet word = rest.take_word();
  return (rest.blank() ? word : line.trimmed()).text();
}

bool says(Snippet line, std::string_view word) {
  return equals_ignoring_case(only_word(line), word);
}

}  // namespace battleship

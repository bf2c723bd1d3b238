#include "play/prompter.h"

#include <ostream>

#include "cli/game_input.h"
#include "platform/platform.h"
#include "text/diagnostic.h"

namespace battleship::cli {

std::optional<Snippet> Prompter::ask(std::string_view prompt, Secrecy secrecy) {
  const bool echo_follows = console_.input == InputKind::Terminal && secrecy == Secrecy::Open &&
                            !platform::line_waiting();
  console_.err << prompt << ' ' << std::flush;
  const std::optional<Snippet> answer =
      InputFile("-", console_).read([&](std::istream&) { return lines_.next(); });
  if (answer && echo_follows) return answer;
  if (answer && secrecy == Secrecy::Open) console_.err << printable(answer->text(), 44);
  console_.err << '\n';
  return answer;
}

void Prompter::discard_typed_ahead() {
  lines_.discard_buffered();
  platform::discard_typed_ahead();
}

}  // namespace battleship::cli

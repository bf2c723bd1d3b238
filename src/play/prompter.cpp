#include "play/prompter.h"

#include <ostream>

#include "platform/platform.h"
#include "text/strings.h"

namespace battleship {

std::optional<Snippet> Prompter::ask(std::string_view prompt, Secrecy secrecy) {
  const bool echo_follows = console_.input == InputKind::Terminal && secrecy == Secrecy::Open &&
                            !platform::line_waiting();
  console_.err << prompt << ' ' << std::flush;
  std::optional<Snippet> answer;
  try {
    answer = lines_.next();
  } catch (const std::ios_base::failure&) {
    throw Failure(with_system_reason("cannot read <stdin>"));
  }
  if (answer && echo_follows) return answer;
  if (answer && secrecy == Secrecy::Open) console_.err << printable(answer->text(), 44);
  console_.err << '\n';
  return answer;
}

void Prompter::discard_typed_ahead() {
  lines_.discard_buffered();
  platform::discard_typed_ahead();
}

}  // namespace battleship

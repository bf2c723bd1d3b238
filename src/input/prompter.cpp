#include "input/prompter.h"

#include <array>
#include <ostream>
#include <utility>

namespace battleship {

bool Prompter::line_waiting() {
  return text_waiting() && lines_.available_text().find_first_of("\r\n") != std::string_view::npos;
}

std::optional<Snippet> Prompter::read(Secrecy secrecy) {
  if (!line_waiting() && std::exchange(moved_below_, false) && secrecy == Secrecy::Open)
    console_.err << printable(lines_.available_text());
  const std::optional<Snippet> line = lines_.next();
  if (!line || (console_.keyboard && console_.in.eof())) return std::nullopt;
  const Snippet kept(line_ = line->text(), line->line_number());
  if (!text_waiting()) moved_below_ = false;
  return kept;
}

std::optional<Snippet> Prompter::ask(std::string_view prompt, Secrecy secrecy) {
  const bool echo_follows = console_.keyboard && secrecy == Secrecy::Open && !line_waiting();
  console_.err << prompt << ' ' << std::flush;
  const std::optional<Snippet> answer = read(secrecy);
  if (answer && echo_follows) return answer;
  if (answer && secrecy == Secrecy::Open) console_.err << printable(answer->text(), 44);
  console_.err << '\n';
  return answer;
}

std::optional<Snippet> Prompter::read_unasked() {
  const std::optional<Snippet> line = read(Secrecy::Open);
  if (!line) console_.err << '\n';
  return line;
}

std::optional<Snippet> Prompter::read_leftover() {
  if (line_waiting()) return read(Secrecy::Open);
  if (!text_waiting()) return std::nullopt;
  move_below_unended_line();
  lines_.end_line();
  return read(Secrecy::Open);
}

void Prompter::move_below_unended_line() {
  if (text_waiting() && !lines_.available_text().ends_with('\n') &&
      !std::exchange(moved_below_, true))
    console_.err << '\n';
}

std::optional<Request> request_in(Snippet line) {
  constexpr std::array<std::pair<std::string_view, Request>, 6> words{{{"help", Request::Help},
                                                                       {"?", Request::Help},
                                                                       {"back", Request::Back},
                                                                       {"undo", Request::Back},
                                                                       {"quit", Request::Quit},
                                                                       {"exit", Request::Quit}}};
  for (const auto& [word, request] : words) {
    if (says(line, word)) return request;
  }
  return std::nullopt;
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

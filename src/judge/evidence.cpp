#include "judge/evidence.h"

#include <algorithm>

#include "battleship/transcript.h"
#include "judge/symptom.h"
#include "text/strings.h"

namespace battleship {
namespace {

using End = Trial::End;
using Lines = std::vector<NumberedLine>;

constexpr std::size_t line_width = 156;
/// How many lines stderr and unread stdout have between them, and how many the whole stdout has.
constexpr std::size_t brief_room = 12;
constexpr std::size_t full_room = 100;
constexpr std::size_t printed_room = 300;

/// Java, Ruby and Node give a cause at the start, and Python and Maven at or near the end.
std::string start_and_end(std::string_view heading, const Lines& lines, std::size_t room) {
  const std::size_t at_start = std::max(room / 3, std::min<std::size_t>(room / 2, 4));
  std::string text(lines.empty() ? "" : heading);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == at_start && lines.size() > room) {
      text += "  ...\n";
      i += lines.size() - room + 1;
    }
    text += "  " + abridged(without_indent(lines[i].text), line_width) + '\n';
  }
  return text;
}

std::string printed(const Lines& lines) {
  std::string text = lines.empty() ? "" : "It printed:\n";
  for (std::size_t i = 0; i < std::min(lines.size(), printed_room); ++i) {
    text += "  " + padded(std::to_string(lines[i].number), 5) +
            abridged(lines[i].text, line_width) + '\n';
  }
  return text + (lines.size() > printed_room ? "  ...\n" : "");
}

std::string progress_of(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  if (!difference || !difference->expected) return "The whole transcript was right.\n";
  const std::size_t right = trial.judgement.events_right;
  std::string text = plural(right, "event") + (right == 1 ? " was" : " were") +
                     " right. Next due: " + to_string(*difference->expected) + '\n';
  if (trial.shots_on_stderr)
    return text + "Its events are on stderr; print them on stdout, or use sh -c 'COMMAND 2>&1'\n";
  if (!difference->of_words || verdict_of(trial) != Verdict::Unreadable) return text;
  return text + "  it says:   " + difference->says + "\n  the words: " + difference->advice + '\n';
}

std::string ending_of(const Trial& trial, const Solution& solution) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  if (trial.end == End::Floods) return "It was still printing after 1 MiB more, and was stopped.\n";
  std::string text = trial.end == End::TimedOut ? "It was still running at the limit of " +
                                                      seconds_in(solution.timeout) + " seconds.\n"
                                                : "It ended with " + trial.status + ".\n";
  if (trial.end == End::TimedOut && trial.out.empty())
    return text + "Nothing had reached its stdout. Build it first, or give a longer --timeout.\n";
  if (trial.end == End::Crash && difference && !difference->breach)
    return text + "A signal loses buffered output, so it may have got further than it printed.\n";
  return text;
}

}  // namespace

std::string seconds_in(std::chrono::milliseconds time) {
  std::string text = std::to_string(time.count() / 1000) + '.' +
                     std::to_string(time.count() % 1000 + 1000).substr(1);
  text.resize(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string evidence_of(const Trial& trial, const Solution& solution, Detail detail) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  const bool wrong_event = difference && difference->breach;
  std::string text = detail == Detail::Full ? printed(trial.out) : "";
  text += wrong_event ? describe(*difference) : progress_of(trial);
  if (wrong_event && trial.end == End::Clean && detail == Detail::Brief) return text;

  const Lines none;
  const Lines& unread = wrong_event ? none : trial.judgement.unread;
  const std::size_t room = detail == Detail::Full ? full_room : brief_room;
  const std::size_t for_err = std::min(trial.err.size(), room - std::min(unread.size(), room / 3));
  return text + ending_of(trial, solution) + start_and_end("Its stderr:\n", trial.err, for_err) +
         start_and_end("Its stdout, where no event was read:\n", unread, room - for_err);
}

}  // namespace battleship

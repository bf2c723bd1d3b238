#include "judge/evidence.h"

#include <algorithm>

#include "battleship/transcript.h"
#include "judge/blame.h"
#include "judge/symptom.h"
#include "output/explain.h"

namespace battleship {
namespace {

using End = Trial::End;

/// How many lines stderr and unread stdout may take between them.
constexpr std::size_t brief_room = 12;
constexpr std::size_t full_room = 100;

enum class Numbering : std::uint8_t { Off, On };

/// The lines, less their middle if they need more room. Both ends matter: Java, Ruby and Node give
/// an error's cause at the start, and Python and Maven at or near the end.
std::string start_and_end(std::string_view heading, const Lines& lines, std::size_t room,
                          Numbering numbering = Numbering::Off) {
  const std::size_t at_start = room <= brief_room ? std::min<std::size_t>(room / 2, 4) : room / 2;
  std::string text(lines.empty() ? "" : heading);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == at_start && lines.size() > room) {
      text += "  ...\n";
      i += lines.size() - room + 1;
    }
    text += "  " + (numbering == Numbering::On ? padded(std::to_string(lines[i].number), 5) : "") +
            abridged(lines[i].text) + '\n';
  }
  return text;
}

/// The wrong event among its neighbours, as diff would show it.
std::string diff_of(const Trial& trial) {
  const Difference& difference = *trial.judgement.difference;
  std::string before;
  std::string after;
  for (const NumberedLine& line : trial.around_difference) {
    const std::string shown = "  " + abridged(without_indent(line.text)) + '\n';
    if (line.number < difference.line) before += shown;
    if (line.number > difference.line) after = shown;
  }
  const std::string or_else = difference.other_reading.empty()
                                  ? ""
                                  : "Or else:  " + std::string(difference.other_reading) + '\n';
  return "The transcript differs at line " + std::to_string(difference.line) +
         " (- expected, + printed).\n" + before +
         (difference.expected ? "- " + with_reason(*difference.expected) + '\n' : "") + "+ " +
         difference.says + '\n' + after + "Read as:  " + difference.read_as +
         "\nThe rule: " + difference.advice + '\n' + or_else;
}

std::string progress_of(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  const std::size_t right = trial.judgement.events_right;
  std::string text = difference && difference->expected
                         ? plural(right, "event") + (right == 1 ? " was" : " were") +
                               " right. Next due: " + to_string(*difference->expected) + '\n'
                         : "The whole transcript was right.\n";
  if (trial.shots_on_stderr)
    return text + "Its events are on stderr; print them on stdout, or use sh -c 'COMMAND 2>&1'\n";
  if (verdict_of(trial) == Verdict::Unreadable && difference->resembles_event) {
    return text + "Line " + std::to_string(difference->line) +
           " could not be read.\n  it says:   " + difference->says +
           "\n  read as:   " + difference->read_as + "\n  the words: " + difference->advice + '\n';
  }
  if (trial.end != End::Clean || !difference || !difference->expected) return text;
  // A program that ends cleanly may well have told the result, in words of its own.
  const Claim due = claim_of(*difference->expected);
  return is_outcome(due) ? text + "The words: " + words_needed(due.kind) + '\n' : text;
}

std::string ending_of(const Trial& trial, const Solution& solution) {
  if (trial.end == End::Floods) return "It was still printing after 1 MiB more, and was stopped.\n";
  const bool stopped = trial.end == End::TimedOut;
  std::string text = stopped
                         ? "It was still running at the limit of " + seconds_in(solution.timeout) +
                               (solution.timeout.count() == 1000 ? " second.\n" : " seconds.\n")
                         : "It ended with " + trial.status + ".\n";
  if ((!stopped && trial.end != End::Crash) || !trial.judgement.difference || breaks_a_rule(trial))
    return text;
  return text + (stopped ? "Being stopped" : "A signal") +
         " loses buffered output, so it may have got further than it printed.\n";
}

}  // namespace

std::string seconds_in(std::chrono::milliseconds time) {
  std::string text = std::to_string(time.count() / 1000) + '.' +
                     std::to_string(time.count() % 1000 + 1000).substr(1);
  text.resize(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string evidence_of(const Trial& trial, const Solution& solution, Detail detail) {
  const bool wrong_event = breaks_a_rule(trial);
  std::string text;
  if (detail == Detail::Full)
    text = start_and_end("It printed:\n", trial.out, 2 * lines_kept, Numbering::On);
  text += wrong_event ? diff_of(trial) : progress_of(trial);
  if (wrong_event && trial.end == End::Clean && detail == Detail::Brief) return text;

  const Lines none;
  const Lines& unread = wrong_event ? none : unread_in(trial);
  const std::size_t room = detail == Detail::Full ? full_room : brief_room;
  const std::size_t for_err = std::min(trial.err.size(), room - std::min(unread.size(), room / 3));
  return text + ending_of(trial, solution) + start_and_end("Its stderr:\n", trial.err, for_err) +
         start_and_end("Its stdout, where no event was read:\n", unread, room - for_err);
}

}  // namespace battleship

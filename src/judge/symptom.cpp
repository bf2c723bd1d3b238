#include "judge/symptom.h"

#include "judge/errors.h"
#include "text/strings.h"

namespace battleship {
namespace {

using End = Trial::End;

enum class Errors : std::uint8_t { Count, AreNoise };

/// Of a stack trace and whatever surrounds it, the line that is most likely to say what went wrong:
/// the first unindented one with a word for an error, or else the last. Empty if there are none.
std::string cause_in(const Lines& lines, Errors errors = Errors::Count) {
  if (lines.empty()) return "";
  auto cause = lines.end() - 1;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (without_indent(line->text) != line->text) continue;
    cause = line;
    if (errors == Errors::Count && tells_of_an_error(line->text)) break;
  }
  std::string text(without_indent(cause->text));
  // .NET and Rust end that line with a colon, and name the error on the next.
  if (text.substr(0, text.find_last_not_of(' ') + 1).ends_with(':') && ++cause != lines.end())
    text.append(" ").append(without_indent(cause->text));
  return abridged(text);
}

std::string cause_on_stderr(const Trial& trial) {
  // A crash may be classic's own error again, with only an indented line of its trace being new.
  const NewError& error = trial.error_on_stderr;
  if (error.found() && (trial.end == End::Clean || !error.is_indented()))
    return cause_in(error.lines());
  return cause_in(trial.err,
                  verdict_of(trial) == Verdict::Right ? Errors::AreNoise : Errors::Count);
}

std::string stderr_says(const Trial& trial) {
  return trial.err.empty() ? "" : "; stderr says '" + cause_on_stderr(trial) + '\'';
}

/// The cause that a failing program gives, after a colon. Empty if it gives none.
std::string last_words(const Trial& trial) {
  // After a signal, stdout ends wherever its buffer was last flushed.
  const std::string cause = trial.err.empty() && trial.end != End::Crash
                                ? cause_in(unread_in(trial))
                                : cause_on_stderr(trial);
  return cause.empty() ? "" : ": " + cause;
}

/// Whether there is output, but no shot in it.
bool prints_no_shot(const Trial& trial) {
  return trial.judgement.difference->kind == DifferenceKind::NoShot ||
         (trial.delivery == Delivery::InDoubt && !trial.out.empty());
}

/// The exercise does not say what to print at a draw. So whatever stands there passes, with a note,
/// unless it may tell a win, or the program tells of an error that is not usual for it.
bool only_lacks_words_for_a_draw(const Trial& trial) {
  const Difference& difference = *trial.judgement.difference;
  return difference.kind == DifferenceKind::StopsEarly && difference.expected == Event(Draw{}) &&
         !difference.resembles_event && !trial.judgement.error_for_a_draw.found() &&
         !trial.error_on_stderr.found();
}

std::string note_on_draw(const Lines& unread) {
  std::string in_its_place;
  for (const NumberedLine& line : unread)
    in_its_place += (in_its_place.empty() ? "" : " / ") + line.text;
  return in_its_place.empty() ? "no line says that it is a draw"
                              : "for a draw it says '" + abridged(in_its_place) + '\'';
}

/// What is odd about a trial that passes, if anything is.
std::string note_on(const Trial& trial) {
  const Judgement& judgement = trial.judgement;
  std::string note;
  if (judgement.unread_skip)
    note = "for a skip it says '" + abridged(*judgement.unread_skip) + '\'';
  if (!judgement.difference) return note;
  return note + (note.empty() ? "" : "; ") + note_on_draw(judgement.unread) + stderr_says(trial);
}

}  // namespace

Verdict verdict_of(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  if (trial.end == End::TimedOut || trial.end == End::Floods) return Verdict::NeverEnds;
  if (trial.end == End::Crash) return Verdict::Crashed;
  if (!difference) return trial.end == End::Clean ? Verdict::Right : Verdict::Crashed;
  if (breaks_a_rule(trial)) return Verdict::Wrong;
  if (trial.shots_on_stderr || difference->kind == DifferenceKind::UnreadLine)
    return Verdict::Unreadable;
  if (trial.end == End::Failing) return Verdict::Crashed;
  if (only_lacks_words_for_a_draw(trial)) return Verdict::Right;
  return difference->resembles_event || prints_no_shot(trial) ? Verdict::Unreadable
                                                              : Verdict::Wrong;
}

std::string name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Right: return "right";
    case Verdict::Wrong: return "wrong";
    case Verdict::Crashed: return "crashed";
    case Verdict::NeverEnds: return "never ends";
    case Verdict::Unreadable: break;
  }
  return "unreadable";
}

std::string symptom_of(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  const Verdict verdict = verdict_of(trial);
  if (verdict == Verdict::Right) return note_on(trial);
  if (breaks_a_rule(trial)) return std::string(difference->symptom);
  if (verdict == Verdict::Crashed && !difference)
    return "crashes after a right transcript, with " + trial.status + stderr_says(trial);
  if (verdict == Verdict::Crashed) {
    const std::string cause = last_words(trial);
    return trial.end == End::Crash || cause.empty() ? "crashes with " + trial.status + cause
                                                    : "crashes" + cause;
  }
  if (verdict == Verdict::NeverEnds && (!difference || !difference->expected))
    return "does not stop after a right transcript";
  if (trial.shots_on_stderr) return "prints its events on stderr";
  if (difference->kind == DifferenceKind::Flood) return "prints 1 MiB with no event";
  if (trial.end == End::TimedOut) return "runs past the time limit";
  if (difference->resembles_event) return "prints an unreadable line";
  const std::string said = trial.err.empty() ? last_words(trial) : stderr_says(trial);
  if (difference->kind == DifferenceKind::NoOutput) return "prints nothing" + said;
  if (prints_no_shot(trial)) return "prints no shot" + said;
  const std::string fault = is_outcome(claim_of(*difference->expected)) ? "leaves out the result"
                                                                        : "stops before the end";
  if (const NewError& error = trial.judgement.error_for_a_draw;
      error.found() && !trial.error_on_stderr.found())
    return fault + ": " + cause_in(error.lines());
  return trial.err.empty() && !tells_of_an_error(said) ? fault : fault + said;
}

}  // namespace battleship

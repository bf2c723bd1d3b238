#include "judge/symptom.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace battleship {
namespace {

using End = Trial::End;
using Kind = Difference::Kind;

/// Of a stack trace and whatever surrounds it, the line that is most likely to say what went wrong.
std::string cause_in(const std::vector<NumberedLine>& lines) {
  constexpr std::array<std::string_view, 4> signs{"error", "exception", "panic", "invalid"};
  std::string cause = lines.empty() ? "" : lines.back().text;
  for (const NumberedLine& line : lines) {
    if (without_indent(line.text) != line.text) continue;
    cause = line.text;
    const std::string lower = lower_case(cause);
    const auto has = [&](std::string_view sign) { return lower.find(sign) != std::string::npos; };
    if (std::ranges::any_of(signs, has)) break;
  }
  return cause.empty() ? "" : ": " + std::string(without_indent(cause));
}

std::string last_words(const Trial& trial) {
  // After a signal, stdout ends wherever its buffer was last flushed.
  return cause_in(trial.err.empty() && trial.end != End::Crash ? trial.judgement.unread
                                                               : trial.err);
}

std::string note_on(const Trial& trial) {
  if (!trial.judgement.difference)
    return trial.end == End::Clean ? "" : "right, but ends with " + trial.status;
  std::string in_its_place;
  for (const NumberedLine& line : trial.judgement.unread) {
    // A skip in loose words may come before a draw.
    if (!read_claim(line.text)) in_its_place += (in_its_place.empty() ? "" : " / ") + line.text;
  }
  return in_its_place.empty() ? "no line says that it is a draw"
                              : "for a draw it says '" + in_its_place + '\'';
}

std::string without_numbers(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::max<std::size_t>(run_length(text, is_alphanumeric), 1));
    if (std::ranges::none_of(word, is_digit)) rest += word;
    text.remove_prefix(word.size());
  }
  return rest;
}

}  // namespace

Verdict verdict_of(const Trial& trial) {
  const std::optional<Difference>& difference = trial.judgement.difference;
  if (trial.end == End::TimedOut || trial.end == End::Floods) return Verdict::NeverEnds;
  if (trial.end == End::Crash) return Verdict::Crashed;
  if (!difference) return Verdict::Right;
  if (difference->breach) return Verdict::Wrong;
  if (trial.shots_on_stderr || difference->kind == Kind::UnreadLine) return Verdict::Unreadable;
  if (trial.end == End::Failing) return Verdict::Crashed;
  // The exercise gives no words for a draw.
  if (difference->kind == Kind::StopsEarly && difference->expected == Event(Draw{}))
    return Verdict::Right;
  return difference->of_words || difference->kind == Kind::NoShot ? Verdict::Unreadable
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
  if (difference && difference->breach) return std::string(name_of(*difference->breach));
  if (verdict == Verdict::Crashed) {
    const std::string cause = last_words(trial);
    return trial.end == End::Crash || cause.empty() ? "crashes with " + trial.status + cause
                                                    : "crashes" + cause;
  }
  if (!difference || !difference->expected) return "does not stop after a right transcript";
  if (trial.shots_on_stderr) return "prints its events on stderr";
  if (difference->kind == Kind::Flood) return "prints 1 MiB with no event";
  if (trial.end == End::TimedOut) return "runs past the time limit";
  if (difference->of_words) return "words an event unreadably";
  if (difference->kind == Kind::NoOutput) return "prints nothing" + last_words(trial);
  if (difference->kind == Kind::NoShot) return "prints no shot" + last_words(trial);
  return is_result(claim_of(*difference->expected)) ? "leaves out the result"
                                                    : "stops before the end";
}

bool is_same_symptom(const std::string& one, const std::string& other) {
  return without_numbers(one) == without_numbers(other);
}

}  // namespace battleship

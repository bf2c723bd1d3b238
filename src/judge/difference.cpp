#include "judge/difference.h"

#include "output/explain.h"

namespace battleship {
namespace {

std::string cause_of(const Difference& difference) {
  switch (difference.kind) {
    case DifferenceKind::WrongEvent: return "";
    case DifferenceKind::UnreadLine: return ": an event could not be read";
    case DifferenceKind::NoOutput: return ": there is no output at all";
    case DifferenceKind::NoShot: return ": no shot could be read";
    case DifferenceKind::Flood: return ": 1 MiB of text holds no event";
    case DifferenceKind::StopsEarly: break;
  }
  return is_outcome(claim_of(*difference.expected)) ? ": its last event is missing"
                                                    : ": it stops early";
}

}  // namespace

std::string describe(const Difference& difference) {
  std::string text = "The transcript differs at line " + std::to_string(difference.line) +
                     cause_of(difference) + ".\n";
  const bool quotes = !difference.read_as.empty();
  if (quotes)
    text += "  it says:   " + difference.says + "\n  read as:   " + difference.read_as + '\n';
  const bool about_words = quotes && difference.kind != DifferenceKind::WrongEvent;
  text += "  expected:  " + (difference.expected ? with_reason(*difference.expected) : "the end") +
          (about_words ? "\n  the words: " : "\n  the rule:  ") + difference.advice + '\n';
  if (!difference.other_reading.empty())
    text += "  or else:   " + std::string(difference.other_reading) + '\n';
  return text;
}

}  // namespace battleship

#include "judge/difference.h"

#include "output/explain.h"
#include "text/colour.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;
using Lines = std::vector<NumberedLine>;

std::string words_needed(Kind kind) {
  if (kind == Kind::Skip) return "a skip needs Player-1 or Player-2, and 'no more'";
  if (kind == Kind::Win) return "a win needs Player-1 or Player-2, and 'won' or 'wins'";
  if (kind == Kind::Draw) return "a draw needs 'draw', 'tie', 'peace' or 'no winner'";
  return "a shot needs Player-1 or Player-2, one cell, and 'hit' or 'miss' on one line";
}

std::string shown(std::string_view line) {
  constexpr std::size_t width = 200;
  return abridged(without_colour_codes(line), width);
}

/// Whether the claim might be right if the event due had been stated before it.
bool could_follow(const Claim& due, const Claim& claim) {
  if (claim.kind != Kind::Shot) return claim.kind == Kind::Skip || is_result(claim);
  return claim.player != due.player || (due.kind == Kind::Shot && claim.target != due.target);
}

/// The line that was passed over and looks like the event due, if there is one.
const NumberedLine* lookalike(const Mismatch& mismatch, const Lines& passed, const Claim& due) {
  if (mismatch.claim && (is_result(due) || !could_follow(due, *mismatch.claim))) return nullptr;
  const NumberedLine* found = nullptr;
  for (const NumberedLine& line : passed) {
    // Until a shot is read, nothing shows how this program names a cell.
    if (!resembles(line.text, due) && (mismatch.shot_read || !speaks_of_a_shot(line.text)))
      continue;
    found = &line;
    if (!is_result(due)) break;  // A result comes last, after any boards.
  }
  return found;
}

/// A result in loose words is chatter while the game goes on, but not if the transcript ends there.
Mismatch with_closing_result(Mismatch mismatch, const Lines& passed) {
  if (mismatch.claim || !mismatch.moment.last) return mismatch;
  for (const NumberedLine& line : passed) {
    const std::optional<Reading> reading = read_claim(line.text);
    if (!reading || !is_result(reading->claim)) continue;
    mismatch.line = line;
    mismatch.claim = reading->claim;
  }
  return mismatch;
}

Difference wrong_event(const GameConfig& game, const TurnEngine& engine, const Mismatch& mismatch) {
  const auto [breach, reason] = broken_rule(game, engine, mismatch.moment, *mismatch.claim);
  return {Difference::Kind::WrongEvent,
          mismatch.moment.due,
          mismatch.line.number,
          reason,
          shown(mismatch.line.text),
          to_string(*mismatch.claim),
          false,
          breach};
}

Difference::Kind why_it_stops(const Mismatch& mismatch, const Lines& passed, const Claim& due) {
  if (!mismatch.moment.last && passed.empty()) return Difference::Kind::NoOutput;
  return !mismatch.shot_read && due.kind == Kind::Shot ? Difference::Kind::NoShot
                                                       : Difference::Kind::StopsEarly;
}

std::string cause_of(const Difference& difference) {
  switch (difference.kind) {
    case Difference::Kind::WrongEvent: return "";
    case Difference::Kind::UnreadLine: return ": an event could not be read";
    case Difference::Kind::NoOutput: return ": there is no output at all";
    case Difference::Kind::NoShot: return ": no shot could be read";
    case Difference::Kind::Flood: return ": 1 MiB of text holds no event";
    case Difference::Kind::StopsEarly: break;
  }
  return is_result(claim_of(*difference.expected)) ? ": its last event is missing"
                                                   : ": it stops early";
}

}  // namespace

Difference blame(const GameConfig& game, const TurnEngine& engine, const Mismatch& mismatch,
                 const Lines& passed) {
  const std::optional<Event>& event = mismatch.moment.due;
  const std::optional<Claim>& claim = mismatch.claim;
  const Claim due = claim_of(event.value_or(Draw{}));
  if (mismatch.flooded) {
    return {Difference::Kind::Flood, event, mismatch.line.number,
            "a program prints the events and stops; this one may be in an endless loop"};
  }
  if (const Mismatch ended = with_closing_result(mismatch, passed); ended.claim != claim)
    return wrong_event(game, engine, ended);

  const bool before_any_shot = !mismatch.shot_read && due.kind == Kind::Shot;
  const NumberedLine* const like = lookalike(mismatch, passed, due);
  const bool lacks_the_event = !claim || (before_any_shot && claim->kind == Kind::Skip);
  if (like != nullptr || (lacks_the_event && !passed.empty())) {
    const NumberedLine& line = like != nullptr ? *like : passed.back();
    return {claim && !before_any_shot ? Difference::Kind::UnreadLine
                                      : why_it_stops(mismatch, passed, due),
            event,
            line.number,
            words_needed(due.kind) + "; if this line is not that event, it is missing",
            shown(line.text),
            "no event",
            like != nullptr};
  }
  if (!claim) {
    return {why_it_stops(mismatch, passed, due), event, mismatch.line.number + 1,
            "a transcript has every event, up to and including the win or the draw"};
  }
  if (claim->kind == Kind::UnreadableShot) {
    return {Difference::Kind::UnreadLine,
            event,
            mismatch.line.number,
            words_needed(Kind::Shot),
            shown(mismatch.line.text),
            to_string(*claim),
            true};
  }
  Difference difference = wrong_event(game, engine, mismatch);
  if (due.kind == Kind::Skip && !passed.empty() && could_follow(due, *claim)) {
    difference.advice += "; line " + std::to_string(passed.back().number) +
                         " was passed over, and " + words_needed(due.kind);
  }
  return difference;
}

std::string describe(const Difference& difference) {
  std::string text = "The transcript differs at line " + std::to_string(difference.line) +
                     cause_of(difference) + ".\n";
  const bool quotes = !difference.read_as.empty();
  if (quotes)
    text += "  it says:   " + difference.says + "\n  read as:   " + difference.read_as + '\n';
  const bool about_words = quotes && difference.kind != Difference::Kind::WrongEvent;
  return text +
         "  expected:  " + (difference.expected ? with_reason(*difference.expected) : "the end") +
         (about_words ? "\n  the words: " : "\n  the rule:  ") + difference.advice + '\n';
}

}  // namespace battleship

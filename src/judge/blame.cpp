#include "judge/blame.h"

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

void quote(const NumberedLine& line, const std::string& read_as, Difference& difference) {
  constexpr std::size_t width = 200;
  difference.line = line.number;
  difference.says = abridged(without_indent(without_colour_codes(line.text)), width);
  difference.read_as = read_as;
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
void find_closing_result(const Lines& passed, Mismatch& mismatch) {
  for (const NumberedLine& line : passed) {
    const std::optional<Claim> claim = read_claim(line.text);
    if (!claim || !is_result(*claim)) continue;
    mismatch.line = line;
    mismatch.claim = *claim;
  }
}

/// A skip that seems to be left out may have been put in words that name no player.
std::string doubt_about(const Lines& passed, const Claim& due, const Claim& claim) {
  if (due.kind != Kind::Skip || passed.empty() || !could_follow(due, claim)) return "";
  return "; line " + std::to_string(passed.back().number) + " was passed over, and " +
         words_needed(due.kind);
}

Difference::Kind why_it_stops(const Mismatch& mismatch, const Lines& passed, const Claim& due) {
  if (!mismatch.moment.last && passed.empty()) return Difference::Kind::NoOutput;
  return !mismatch.shot_read && due.kind == Kind::Shot ? Difference::Kind::NoShot
                                                       : Difference::Kind::StopsEarly;
}

}  // namespace

Difference blame(const GameConfig& game, const TurnEngine& engine, Mismatch mismatch,
                 const Lines& passed) {
  const Claim due = claim_of(mismatch.moment.due.value_or(Draw{}));
  if (mismatch.flooded) {
    return {Difference::Kind::Flood, mismatch.moment.due, mismatch.line.number,
            "a program prints the events and stops; this one may be in an endless loop"};
  }
  const bool ended = !mismatch.claim;
  if (ended && mismatch.moment.last) find_closing_result(passed, mismatch);
  const std::optional<Claim>& claim = mismatch.claim;
  const bool before_any_shot = !mismatch.shot_read && due.kind == Kind::Shot;
  const bool lacks_the_event = !claim || (before_any_shot && claim->kind == Kind::Skip);
  const NumberedLine* const like = ended && claim ? nullptr : lookalike(mismatch, passed, due);

  Difference difference{why_it_stops(mismatch, passed, due), mismatch.moment.due,
                        mismatch.line.number + 1};
  if (like != nullptr || (lacks_the_event && !passed.empty())) {
    if (claim && !before_any_shot) difference.kind = Difference::Kind::UnreadLine;
    quote(like != nullptr ? *like : passed.back(), "no event", difference);
    difference.advice = words_needed(due.kind) + "; if this line is not that event, it is missing";
    difference.of_words = like != nullptr;
  } else if (!claim) {
    difference.advice = "a transcript has every event, up to and including the win or the draw";
  } else if (claim->kind == Kind::UnreadableShot) {
    difference.kind = Difference::Kind::UnreadLine;
    quote(mismatch.line, to_string(*claim), difference);
    difference.advice = words_needed(Kind::Shot);
    difference.of_words = true;
  } else {
    const BrokenRule rule = broken_rule(game, engine, mismatch.moment, *claim);
    difference.kind = Difference::Kind::WrongEvent;
    quote(mismatch.line, to_string(*claim), difference);
    difference.breach = rule.breach;
    difference.advice = rule.reason + (ended ? "" : doubt_about(passed, due, *claim));
  }
  return difference;
}

}  // namespace battleship

#include "judge/blame.h"

#include "judge/reading.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;

std::string words_needed(Kind kind) {
  if (kind == Kind::Skip) return "a skip needs Player-1 or Player-2, and 'no more'";
  if (kind == Kind::Win) return "a win needs Player-1 or Player-2, and 'won' or 'wins'";
  if (kind == Kind::Draw) return "a draw needs 'draw', 'tie', 'peace' or 'no winner'";
  return "a shot needs Player-1 or Player-2, one cell, and 'hit' or 'miss' on one line";
}

std::string quote(std::string_view line) {
  return abridged(without_indent(without_colour_codes(line)));
}

Difference wrong_event(const Moment& moment, Snippet line, const Claim& claim) {
  const BrokenRule rule = broken_rule(moment, claim);
  return {.kind = Difference::Kind::WrongEvent,
          .expected = moment.due,
          .line = line.line_number(),
          .advice = rule.reason,
          .says = quote(line.text()),
          .read_as = to_string(claim),
          .symptom = rule.symptom};
}

/// Whether the claim might be right if the event due had been stated before it.
bool could_follow(const Claim& due, const Claim& claim) {
  if (is_result(due)) return false;
  if (claim.kind != Kind::Shot) return claim.kind == Kind::Skip || is_result(claim);
  return claim.player != due.player || (due.kind == Kind::Shot && claim.target != due.target);
}

/// The line that was passed over and looks like the event due, if there is one.
const NumberedLine* lookalike(PassedOver passed, const Claim& due) {
  const NumberedLine* found = nullptr;
  for (const NumberedLine& line : passed.lines) {
    if (!resembles(line.text, due) && (passed.any_shot_read || !is_nearly_a_shot(line.text)))
      continue;
    found = &line;
    if (!is_result(due)) break;  // A result comes last, after any boards.
  }
  return found;
}

/// Quotes the lookalike, or else the last of the lines that were passed over. There must be one.
Difference unread_event(Difference::Kind kind, const Event& event, PassedOver passed) {
  const Claim due = claim_of(event);
  const NumberedLine* const like = lookalike(passed, due);
  const NumberedLine& line = like != nullptr ? *like : passed.lines.back();
  return {
      .kind = kind,
      .expected = event,
      .line = line.number,
      .advice = words_needed(due.kind) + "; if this line is not that event, it is missing",
      .says = quote(line.text),
      .read_as = "no event" + (due.kind == Kind::Shot ? ": " + missing_from_shot(line.text) : ""),
      .resembles_event = like != nullptr};
}

/// A line like "Winner: Player-1" is passed over while a game goes on. But if the transcript ends
/// there, it was the program's result, and a wrong one.
std::optional<Difference> wrong_closing_result(const Moment& moment, const Lines& passed) {
  std::optional<Difference> difference;
  PerPlayer<bool> favoured;
  for (const auto& [number, text] : passed) {
    std::optional<Claim> claim = moment.last ? read_claim(text) : std::nullopt;
    if (const auto winner = moment.due == Event(Draw{}) ? implied_winner(text) : std::nullopt) {
      favoured[*winner] = true;
      claim = Claim{Kind::Win, *winner};
    }
    if (claim && is_result(*claim)) difference = wrong_event(moment, Snippet(text, number), *claim);
  }
  // To say that each player has lost is one way to word a draw.
  return favoured.one && favoured.two ? std::nullopt : difference;
}

}  // namespace

Difference blame_line(const Moment& moment, PassedOver passed, Snippet line, const Claim& claim) {
  if (claim.kind == Kind::UnreadableShot) {
    return {.kind = Difference::Kind::UnreadLine,
            .expected = moment.due,
            .line = line.line_number(),
            .advice = words_needed(Kind::Shot),
            .says = quote(line.text()),
            .read_as = to_string(claim) + ": " + missing_from_shot(line.text()),
            .resembles_event = true};
  }
  Difference wrong = wrong_event(moment, line, claim);
  if (!moment.due || passed.lines.empty()) return wrong;
  const Claim due = claim_of(*moment.due);
  if (!could_follow(due, claim)) return wrong;

  // The event due may be among the lines passed over. That is likely too if the first event to be
  // read is a skip, since shots must have come before it.
  const bool no_shot = !passed.any_shot_read && due.kind == Kind::Shot;
  if (lookalike(passed, due) != nullptr || (no_shot && claim.kind == Kind::Skip)) {
    return unread_event(no_shot ? Difference::Kind::NoShot : Difference::Kind::UnreadLine,
                        *moment.due, passed);
  }
  if (due.kind == Kind::Skip) {
    wrong.advice += "; line " + std::to_string(passed.lines.back().number) +
                    " was passed over, and " + words_needed(due.kind);
  }
  return wrong;
}

Difference blame_ending(const Moment& moment, PassedOver passed, std::size_t line_count) {
  if (const auto wrong = wrong_closing_result(moment, passed.lines)) return *wrong;
  const bool no_shot = !passed.any_shot_read && std::holds_alternative<Shot>(*moment.due);
  const Difference::Kind kind = no_shot ? Difference::Kind::NoShot : Difference::Kind::StopsEarly;
  if (!passed.lines.empty()) return unread_event(kind, *moment.due, passed);
  return {moment.last ? kind : Difference::Kind::NoOutput, moment.due, line_count + 1,
          "a transcript has every event, up to and including the win or the draw"};
}

}  // namespace battleship

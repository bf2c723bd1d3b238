#include "judge/blame.h"

#include "judge/broken_rule.h"

namespace battleship {
namespace {

std::string why_no_shot(const Reading& reading) {
  if (reading.player_may_be_a_prompts)
    return "its only player may be a prompt's, and if not, Player-1 starts";
  if (reading.stated && reading.stated->kind == ClaimKind::SufferedShot)
    return "it names the player who is shot at, but no shooter";
  std::string lack = reading.found.player ? "" : ", no player";
  if (!reading.found.cell) lack += ", no cell";
  if (!reading.found.result) lack += ", no hit or miss";
  return lack.empty() ? "its cell or its result is unclear" : "found" + lack.substr(1);
}

std::string quote(std::string_view line) {
  return abridged(without_indent(without_colour_codes(line)));
}

/// Whether the claim might be right if the event due had been stated before it.
bool could_follow(const Claim& due, const Claim& claim) {
  if (is_outcome(due)) return false;
  if (claim.kind != ClaimKind::Shot) return claim.kind == ClaimKind::Skip || is_outcome(claim);
  return claim.player != due.player || (due.kind == ClaimKind::Shot && claim.target != due.target);
}

bool resemble_the_event_due(const PassedOver& passed, const Place& place) {
  if (place.draw_is_due())
    return passed.likeness == Likeness::SeemsToTellAWin || passed.single_out_a_player();
  return passed.likeness >= (place.any_shot_read() ? Likeness::Close : Likeness::NearlyAShot);
}

/// Quotes the likeliest of the lines that were passed over. There must be one.
Difference unread_event(DifferenceKind kind, const Place& place, const PassedOver& passed) {
  const Claim& due = place.due_claim();
  const auto& [line, reading] = passed.likeliest;
  return {.kind = kind,
          .expected = place.due(),
          .line = line.number,
          .advice = words_needed(due.kind) + "; if this line is not that event, it is missing",
          .says = quote(line.text),
          .read_as = "no event" + (due.kind == ClaimKind::Shot ? ": " + why_no_shot(reading) : ""),
          .resembles_event = resemble_the_event_due(passed, place)};
}

}  // namespace

std::string words_needed(ClaimKind kind) {
  if (kind == ClaimKind::Skip) return "a skip needs Player-1 or Player-2, and 'no more'";
  if (kind == ClaimKind::Win) return "a win needs Player-1 or Player-2, and 'won' or 'wins'";
  if (kind == ClaimKind::Draw) return "a draw needs 'draw', 'tie', 'peace' or 'no winner'";
  return "a shot needs Player-1 or Player-2, one cell, and 'hit' or 'miss' on one line";
}

Difference wrong_event(const Place& place, Snippet line, const Claim& claim) {
  const BrokenRule rule = broken_rule(place, claim);
  return {.kind = DifferenceKind::WrongEvent,
          .expected = place.due(),
          .line = line.line_number(),
          .advice = rule.reason,
          .says = quote(line.text()),
          .read_as = to_string(claim),
          .symptom = rule.symptom};
}

Difference blame_line(const Place& place, const PassedOver& passed, Snippet line,
                      const Reading& reading) {
  const Claim& claim = *reading.event;
  if (claim.kind == ClaimKind::UnreadableShot) {
    return {.kind = DifferenceKind::UnreadLine,
            .expected = place.due(),
            .line = line.line_number(),
            .advice = words_needed(ClaimKind::Shot),
            .says = quote(line.text()),
            .read_as = to_string(claim) + ": " + why_no_shot(reading),
            .resembles_event = true};
  }
  Difference wrong = wrong_event(place, line, claim);
  if (!place.due() || passed.lines.empty()) return wrong;
  const Claim& due = place.due_claim();
  const Likeness likeness = passed.likeness;
  // A hit with no shooter may well be followed by a miss at the same cell, which it destroyed.
  if (!could_follow(due, claim) && likeness != Likeness::AllButTheShooter) return wrong;

  // The event due may be among the lines passed over. That is likely too if the first event to be
  // read is a skip, since shots must have come before it.
  const bool no_shot =
      !place.any_shot_read() && due.kind == ClaimKind::Shot && claim.kind != ClaimKind::Shot;
  if (no_shot && (likeness != Likeness::None || claim.kind == ClaimKind::Skip))
    return unread_event(DifferenceKind::NoShot, place, passed);
  if (likeness >= Likeness::Close) return unread_event(DifferenceKind::UnreadLine, place, passed);
  if (due.kind == ClaimKind::Skip) {
    wrong.advice += "; line " + std::to_string(passed.lines.back().number) +
                    " was passed over, and " + words_needed(due.kind);
  }
  return wrong;
}

Difference blame_ending(const Place& place, const PassedOver& passed, std::size_t line_count) {
  if (passed.win && passed.single_out_a_player()) {
    const auto& [line, claim] = *passed.win;
    Difference wrong = wrong_event(place, Snippet(line.text, line.number), claim);
    wrong.advice += "; " + words_needed(ClaimKind::Draw);
    return wrong;
  }
  const bool no_shot = !place.any_shot_read() && place.due_claim().kind == ClaimKind::Shot;
  const DifferenceKind kind = no_shot ? DifferenceKind::NoShot : DifferenceKind::StopsEarly;
  if (!passed.lines.empty()) return unread_event(kind, place, passed);
  return {place.last() ? kind : DifferenceKind::NoOutput, place.due(), line_count + 1,
          "a transcript has every event, up to and including the win or the draw"};
}

}  // namespace battleship

#include "judge/blame.h"

namespace battleship {
namespace {

std::string words_needed(ClaimKind kind) {
  if (kind == ClaimKind::Skip) return "a skip needs Player-1 or Player-2, and 'no more'";
  if (kind == ClaimKind::Win) return "a win needs Player-1 or Player-2, and 'won' or 'wins'";
  if (kind == ClaimKind::Draw) return "a draw needs 'draw', 'tie', 'peace' or 'no winner'";
  return "a shot needs Player-1 or Player-2, one cell, and 'hit' or 'miss' on one line";
}

std::string why_no_shot(const Reading& reading) {
  if (reading.stated && reading.stated->kind == ClaimKind::Shot &&
      reading.stated->words == Words::Loose)
    return "its only player seems to suffer the shot";
  std::string lack = reading.found.player ? "" : ", no player";
  if (!reading.found.cell) lack += ", no cell";
  if (!reading.found.result) lack += ", no hit or miss";
  return lack.empty() ? "its cell or its result is unclear" : "found" + lack.substr(1);
}

std::string quote(std::string_view line) {
  return abridged(without_indent(without_colour_codes(line)));
}

Difference wrong_event(const Moment& moment, Snippet line, const Claim& claim) {
  const BrokenRule rule = broken_rule(moment, claim);
  return {.kind = DifferenceKind::WrongEvent,
          .expected = moment.due,
          .line = line.line_number(),
          .advice = rule.reason,
          .says = quote(line.text()),
          .read_as = to_string(claim),
          .symptom = rule.symptom};
}

/// Whether the claim might be right if the event due had been stated before it.
bool could_follow(const Claim& due, const Claim& claim) {
  if (is_outcome(due)) return false;
  if (claim.kind != ClaimKind::Shot) return claim.kind == ClaimKind::Skip || is_outcome(claim);
  return claim.player != due.player || (due.kind == ClaimKind::Shot && claim.target != due.target);
}

/// Quotes the likeliest of the lines that were passed over. There must be one.
Difference unread_event(DifferenceKind kind, const Moment& moment, const PassedOver& passed) {
  const Claim due = claim_of(*moment.due);
  const auto& [line, reading] = passed.likeliest;
  return {.kind = kind,
          .expected = moment.due,
          .line = line.number,
          .advice = words_needed(due.kind) + "; if this line is not that event, it is missing",
          .says = quote(line.text),
          .read_as = "no event" + (due.kind == ClaimKind::Shot ? ": " + why_no_shot(reading) : ""),
          .resembles_event =
              reading.likeness >= (moment.any_shot_read ? Likeness::Close : Likeness::NearlyAShot)};
}

}  // namespace

void PassedOver::add(Snippet line, const Reading& reading, const Claim& due) {
  if (!keep(lines, line)) return;
  // Of two that look alike, the first is likelier. But an outcome comes last, after any boards.
  const Likeness best = likeliest.reading.likeness;
  if (reading.likeness > best ||
      (reading.likeness == best && (best == Likeness::None || is_outcome(due))))
    likeliest = {lines.back(), reading};
  if (const std::optional<Claim>& result = reading.closing_outcome) {
    closing = {lines.back(), reading};
    if (result->kind == ClaimKind::Win && due.kind == ClaimKind::Draw)
      favoured[result->player] = true;
  }
  if (reading.says_no_more && !skip) skip = lines.back().text;
}

Difference blame_line(const Moment& moment, const PassedOver& passed, Snippet line,
                      const Reading& reading) {
  const Claim& claim = *reading.event;
  if (claim.kind == ClaimKind::UnreadableShot) {
    return {.kind = DifferenceKind::UnreadLine,
            .expected = moment.due,
            .line = line.line_number(),
            .advice = words_needed(ClaimKind::Shot),
            .says = quote(line.text()),
            .read_as = to_string(claim) + ": " + why_no_shot(reading),
            .resembles_event = true};
  }
  Difference wrong = wrong_event(moment, line, claim);
  if (!moment.due || passed.lines.empty()) return wrong;
  const Claim due = claim_of(*moment.due);
  if (!could_follow(due, claim)) return wrong;

  // The event due may be among the lines passed over. That is likely too if the first event to be
  // read is a skip, since shots must have come before it.
  const Likeness likeness = passed.likeliest.reading.likeness;
  const bool no_shot = !moment.any_shot_read && due.kind == ClaimKind::Shot;
  if (no_shot && (likeness != Likeness::None || claim.kind == ClaimKind::Skip))
    return unread_event(DifferenceKind::NoShot, moment, passed);
  if (likeness == Likeness::Close) return unread_event(DifferenceKind::UnreadLine, moment, passed);
  if (due.kind == ClaimKind::Skip) {
    wrong.advice += "; line " + std::to_string(passed.lines.back().number) +
                    " was passed over, and " + words_needed(due.kind);
  }
  return wrong;
}

Difference blame_ending(const Moment& moment, const PassedOver& passed, std::size_t line_count) {
  // To say that each player has lost is one way to word a draw.
  const auto& [line, reading] = passed.closing;
  if (reading.closing_outcome && !(passed.favoured.one && passed.favoured.two))
    return wrong_event(moment, Snippet(line.text, line.number), *reading.closing_outcome);
  const bool no_shot = !moment.any_shot_read && std::holds_alternative<Shot>(*moment.due);
  const DifferenceKind kind = no_shot ? DifferenceKind::NoShot : DifferenceKind::StopsEarly;
  if (!passed.lines.empty()) return unread_event(kind, moment, passed);
  return {moment.last ? kind : DifferenceKind::NoOutput, moment.due, line_count + 1,
          "a transcript has every event, up to and including the win or the draw"};
}

}  // namespace battleship

#include "judge/passed_over.h"

namespace battleship {
namespace {

Likeness likeness_to_shot(const Reading& reading, const Claim& due, const Place& place) {
  if (reading.only_cell != due.target)
    return reading.nearly_a_shot ? Likeness::NearlyAShot : Likeness::None;
  // "The ship at A1 was hit" may tell of the last shot, if that was a hit on the same cell.
  const Claim hit{ClaimKind::Shot, due.player, due.target, ShotResult::Hit};
  const bool after_a_hit_there = place.last() && tell_the_same(*place.last(), hit);
  if (const std::optional<Claim>& suffered = reading.stated) {
    const bool about_the_last = after_a_hit_there && suffered->result == ShotResult::Hit;
    return suffered->result == due.result && !about_the_last ? Likeness::AllButTheShooter
                                                             : Likeness::NearlyAShot;
  }
  if (reading.names[due.player] || (reading.nearly_a_shot && !after_a_hit_there))
    return Likeness::Close;
  return reading.nearly_a_shot ? Likeness::NearlyAShot : Likeness::NamesTheCell;
}

Likeness likeness_of(const Reading& reading, const Place& place) {
  const Claim& due = place.due_claim();
  // A line that was understood is no unreadable event, unless it is a shot that lacks its shooter.
  if (reading.stated &&
      (reading.stated->kind != ClaimKind::SufferedShot || due.kind != ClaimKind::Shot))
    return Likeness::None;
  if (due.kind == ClaimKind::Shot) return likeness_to_shot(reading, due, place);
  if (due.kind == ClaimKind::Draw && reading.denies_a_win_or_loss) return Likeness::None;
  const bool names_the_player = due.kind == ClaimKind::Skip
                                    ? reading.names[due.player]
                                    : reading.names.one || reading.names.two;
  return names_the_player ? Likeness::Close : Likeness::None;
}

}  // namespace

void PassedOver::add(Snippet line, const Reading& reading, const Place& place,
                     const UsualErrors& usual) {
  if (!keep(lines, line)) return;
  if (reading.says_no_more && !skip) skip = lines.back().text;
  if (!place.due()) return;

  Likeness like = likeness_of(reading, place);
  if (place.draw_is_due()) {
    error.look_at(line.text(), usual);
    add_in_a_draws_place(reading, like);
  }
  const bool outcome_is_due = is_outcome(place.due_claim());
  if (outcome_is_due && reading.says_somebody_won) like = Likeness::SeemsToTellAWin;
  // Of two that look alike, the first is likelier. But an outcome comes last, after any boards.
  const bool last_is_likelier = like == Likeness::None || outcome_is_due;
  if (like > likeness || (like == likeness && last_is_likelier)) {
    likeliest = {lines.back(), reading};
    likeness = like;
  }
}

void PassedOver::add_in_a_draws_place(const Reading& reading, Likeness like) {
  const std::optional<ImpliedWin>& implied = reading.implied_win;
  const bool certain = implied && implied->is_certain;
  if (like == Likeness::None && !certain) return;
  named = {named.one || reading.names.one, named.two || reading.names.two};
  if (certain) has_lost[opponent(implied->winner)] = true;
  if (certain || (implied && !has_lost.one && !has_lost.two))
    win = {lines.back(), {ClaimKind::Win, implied->winner}};
}

}  // namespace battleship

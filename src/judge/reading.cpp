#include "judge/reading.h"

#include "judge/sentence.h"

namespace battleship {
namespace {

/// What a line states before the game. There, only `won` states an outcome that is not due, and a
/// line with "to hit" is an echo unless it is the shot due.
std::optional<Claim> as_banner(Sentence& line, Claim claim, const Place& place) {
  const Choice to_hit = only(line.with(Meaning::Hit), [&](const Token& hit) {
    return line.before(hit).meaning == Meaning::To;
  });
  // "Type the cells to hit, such as A1" may be the shot due by mere chance.
  if (!to_hit.empty() && has_any(line.after(*to_hit[0]).gap, ",:.")) claim.words = Words::Echo;
  if (claim == place.due) return claim;
  if (!to_hit.empty()) return std::nullopt;
  for (Token& token : line.tokens) {
    if (token.meaning == Meaning::Wins || token.meaning == Meaning::Draw)
      token.meaning = Meaning::Other;
    token.hidden = Hidden::Nothing;
  }
  const std::optional<Claim> rest = read_claim(line);
  return rest && rest->words == Words::Loose && is_outcome(*rest) ? std::nullopt : rest;
}

bool is_due(const Claim& loose, const Place& place) {
  if (!place.due) return false;
  if (is_outcome(loose)) return is_outcome(*place.due);
  if (loose.kind == ClaimKind::Skip) return place.open_skip || place.due->kind == ClaimKind::Skip;
  // Until a skip has had its chance, "Player-1's ship was hit at A1" is about the hit just made.
  const bool about_last =
      place.open_skip && place.last->words != Words::Loose && place.last->target == loose.target;
  return loose == place.due && !about_last;
}

/// Who has won, if the line names just one player and says `win`, `lost`, `loses` or `loser`.
std::optional<Claim> implied_win(const Sentence& line) {
  const Choice players = line.with(Meaning::Player);
  const Choice words = only(line.with(Meaning::Win, Meaning::Lost, Meaning::Loser), is_affirmed);
  if (!agree_on(players, &Token::player) || words.empty()) return std::nullopt;
  const Player named = players[0]->player;
  return Claim{ClaimKind::Win, words[0]->meaning == Meaning::Win ? named : opponent(named)};
}

Likeness likeness_of(const Sentence& line, const Reading& reading, const Place& place) {
  const Claim& due = *place.due;
  // A line that was understood is no unreadable event, unless its player may be the shooter.
  if (reading.stated && (reading.stated->words != Words::Loose || due.kind != ClaimKind::Shot))
    return Likeness::None;
  if (is_outcome(due)) return line.players.empty() ? Likeness::None : Likeness::Close;
  const bool names_player = std::ranges::count(line.players, due.player, &Token::player) > 0;
  if (due.kind == ClaimKind::Skip) return names_player ? Likeness::Close : Likeness::None;
  const bool names_cell = agree_on(line.cells, &Token::cell) && line.cells[0]->cell == due.target;
  // "The ship at A1 was hit" may tell of the last hit, if that was on the same cell.
  const bool again = place.last == Claim{ClaimKind::Shot, due.player, due.target, ShotResult::Hit};
  if (names_cell && (names_player || (reading.nearly_a_shot && !again))) return Likeness::Close;
  if (reading.nearly_a_shot) return Likeness::NearlyAShot;
  return names_cell ? Likeness::NamesTheCell : Likeness::None;
}

}  // namespace

Reading read_line(std::string_view text, const Place& place) {
  Sentence line(text);
  Reading reading{read_claim(line)};
  std::optional<Claim>& event = reading.event = reading.stated;
  if (event && place.before_the_game) event = as_banner(line, *event, place);
  if (event && event->words == Words::Loose && !is_due(*event, place)) event.reset();
  if (event && event->kind == ClaimKind::Shot) return reading;

  reading.nearly_a_shot =
      line.results.empty()
          ? !line.cells.empty() && line.has(Meaning::Fires, Meaning::Shoots)
          : line.has(Meaning::Player, Meaning::Cell, Meaning::Number, Meaning::Zero);
  if (!place.due) return reading;
  if (place.due->kind == ClaimKind::Draw) reading.closing_outcome = implied_win(line);
  if (!event && !place.before_the_game && reading.stated && is_outcome(*reading.stated))
    reading.closing_outcome = reading.stated;
  reading.likeness = likeness_of(line, reading, place);
  reading.says_no_more = line.has(Meaning::Skip);
  reading.found = {!line.players.empty(), !line.cells.empty(), !line.results.empty()};
  return reading;
}

}  // namespace battleship

#include "judge/reading.h"

#include "judge/actor.h"

namespace battleship {
namespace {

/// Whether the line echoes the input, as "Player-1 has these cells to hit: A1" does.
bool is_an_echo(const Sentence& line, const Claim& claim, const Claim& due) {
  const Choice to_hit = only(line.with(Meaning::Hit), [&](const Token& hit) {
    return line.before(hit).meaning == Meaning::To;
  });
  if (to_hit.empty()) return false;
  // "Player 1, type the cells to hit, such as A1" may match the first shot by mere chance.
  const bool lists_cells = has_any(line.after(*to_hit[0]).gap, ",:.") && !line.cells.empty() &&
                           line.cells.front() > to_hit[0];
  const Choice results = line.with(Meaning::Hit, Meaning::Miss, Meaning::Hits, Meaning::Misses);
  return claim != due || (lists_cells && results.size() == 1);
}

/// What a line states if it is not the first event. A banner may tell how games end, so the only
/// word for an outcome that counts there is `won`. This takes the other words out of the sentence.
std::optional<Claim> without_banner(Sentence& line, const Claim& claim, const Claim& due) {
  for (Token& token : line.tokens) {
    if (token.meaning == Meaning::Wins || token.meaning == Meaning::LooseWin ||
        token.meaning == Meaning::Draw || token.meaning == Meaning::LooseDraw)
      token.meaning = Meaning::Other;
    token.hidden = Hidden::Nothing;
  }
  const std::optional<Claim> rest = read_claim(line);
  // "Player 1 wins if Player 2 has no more missiles" is an outcome, so it is a banner as a whole.
  const bool uncovers_a_skip = rest && rest->kind == ClaimKind::Skip && rest != claim;
  return uncovers_a_skip && rest != due ? std::nullopt : rest;
}

/// Whether a first shot by the wrong player may owe that name to a prompt with no line end, as in
/// "Missile targets for player B: User-1 fires at A1: miss".
bool may_name_only_a_prompts_player(const Sentence& line, const Claim& claim, const Claim& due) {
  const auto follows_for = [&](const Token* player) {
    return line.before(*player).meaning == Meaning::For;
  };
  return claim.kind == ClaimKind::Shot && due.kind == ClaimKind::Shot &&
         claim.player != due.player && std::ranges::all_of(line.with(Meaning::Player), follows_for);
}

std::optional<ImpliedWin> implied_win(const Sentence& line) {
  if (const Token* const loser = loser_in(line)) return ImpliedWin{opponent(loser->player), true};
  const Choice players = line.with(Meaning::Player);
  const Choice words = only(line.with(Meaning::Win, Meaning::Lost, Meaning::Loser), is_affirmed);
  if (!agree_on(players, &Token::player) || words.empty()) return std::nullopt;
  const Player named = players[0]->player;
  return ImpliedWin{words[0]->meaning == Meaning::Win ? named : opponent(named), false};
}

void add_clues(const Sentence& line, Reading& reading) {
  if (line.has(Meaning::Win, Meaning::Lost, Meaning::Loser))
    reading.implied_win = implied_win(line);
  reading.says_somebody_won = says_somebody_won(line);
  for (const Token& token : line.tokens) {
    if (token.meaning == Meaning::Player) reading.names[token.player] = true;
    if (token.negated && (is_win(token) || token.meaning == Meaning::Win ||
                          token.meaning == Meaning::Lost || token.meaning == Meaning::Loser))
      reading.denies_a_win_or_loss = true;
  }
  reading.nearly_a_shot = line.results.empty()
                              ? !line.cells.empty() && line.has(Meaning::Fires, Meaning::Shoots)
                              : line.has(Meaning::Player, Meaning::UnsetPlayer, Meaning::Cell,
                                         Meaning::Number, Meaning::Zero);
  reading.says_no_more = line.has(Meaning::Skip);
  if (agree_on(line.cells, &Token::cell)) reading.only_cell = line.cells[0]->cell;
  reading.found = {!line.players.empty(), !line.cells.empty(), !line.results.empty()};
}

/// A draw may be told once for each player, as on a scoreboard. So a draw that names Player-2 first
/// has a wording of its own.
Wording wording_of(const Sentence& line, const std::optional<Claim>& event) {
  const bool draw_for_two = event && event->kind == ClaimKind::Draw && !line.players.empty() &&
                            line.players.front()->player == Player::Two;
  return draw_for_two ? Wording{~static_cast<std::uint64_t>(line.wording)} : line.wording;
}

Reading reading_of(const Sentence& line, std::optional<Claim> stated, std::optional<Claim> event) {
  if (event && event->kind == ClaimKind::SufferedShot) event.reset();
  Reading reading{stated, event, wording_of(line, event)};
  if (!event || event->kind != ClaimKind::Shot) add_clues(line, reading);
  return reading;
}

}  // namespace

Reading read_line(std::string_view text) {
  const Sentence line(text);
  const std::optional<Claim> claim = read_claim(line);
  return reading_of(line, claim, claim);
}

Reading read_opening_line(std::string_view text, const Claim& due) {
  Sentence line(text);
  const std::optional<Claim> claim = read_claim(line);
  // A banner explains the game, and has no cause to print a name that was never set.
  if (!claim || names_an_unset_winner(line)) return reading_of(line, claim, claim);
  // But a banner may be wrapped just before " wins the game". That line keeps its words as clues,
  // so that it does not pass for a draw that never comes.
  const bool ends_a_banner = claim->kind == ClaimKind::UnsetWin && !line.has(Meaning::Won);
  if (ends_a_banner || is_an_echo(line, *claim, due)) return reading_of(line, claim, std::nullopt);
  const std::optional<Claim> event = claim == due ? claim : without_banner(line, *claim, due);
  if (!event || !may_name_only_a_prompts_player(line, *event, due))
    return reading_of(line, claim, event);
  Reading reading = reading_of(line, claim, Claim{ClaimKind::UnreadableShot});
  reading.player_may_be_a_prompts = true;
  return reading;
}

}  // namespace battleship

#include "judge/claim.h"

#include <array>
#include <utility>

#include "judge/actor.h"

namespace battleship {
namespace {

bool is_plural(const Token& token) {
  return token.meaning == Meaning::Hits || token.meaning == Meaning::Misses;
}

ShotResult result_of(const Token& token) {
  const bool hit = token.meaning == Meaning::Hit || token.meaning == Meaning::Hits;
  return hit != token.negated ? ShotResult::Hit : ShotResult::Miss;
}

bool hides(const Sentence& line, Hidden outcome) {
  return std::ranges::any_of(line.tokens, [&](const Token& token) {
    return token.hidden == outcome || token.hidden == Hidden::WinAndDraw;
  });
}

/// "Player-1 wonDraw" and "Player-0 wonDraw"
bool hides_a_named_win(const Sentence& line) {
  return hides(line, Hidden::Win) && (!line.players.empty() || line.has(Meaning::UnsetPlayer));
}

/// Whether a word for winning says that somebody won, unlike "won by nobody" or "winner: none".
bool has_a_winner(const Sentence& line, const Token& win) {
  const Meaning next = line.after(win).meaning;
  const bool noun = win.meaning == Meaning::LooseWin;
  if (win.negated || (noun && next == Meaning::Nobody)) return false;
  const bool linked =
      next == Meaning::By ||
      (noun && (next == Meaning::For || next == Meaning::To || next == Meaning::Other));
  return !linked || line.after(line.after(win)).meaning != Meaning::Nobody;
}

/// "winner=null" is how a game's state looks before its end, so it tells neither a win nor a draw.
bool is_set_to_null(const Sentence& line, const Token& win) {
  const Token& value = line.after(win);
  return win.meaning == Meaning::LooseWin && value.meaning == Meaning::Null &&
         has_any(value.gap, ":=");
}

Choice with_a_winner(const Sentence& line, Choice wins) {
  return only(std::move(wins), [&](const Token& win) { return has_a_winner(line, win); });
}

/// True of " won the battle", where one space is all that is left of the winner's name. It is not
/// true of an indented count, such as " wins: 3" or " won 1 game".
bool starts_with_an_empty_winner(const Sentence& line) {
  if (line.tokens.size() < 3) return false;
  const Token& verb = line.tokens[0];
  const Token& word = line.tokens[1];
  const Token& game = line.tokens[2];
  return verb.gap == " " && (verb.meaning == Meaning::Won || verb.meaning == Meaning::Wins) &&
         word.meaning == Meaning::Other && game.meaning == Meaning::Game &&
         game.clause == verb.clause && !line.has(Meaning::Player);
}

const Token& shooter_in(const Sentence& line, const Choice& fires) {
  // "Player-1 fires at C3: hit"
  if (!fires.empty()) return actor_of(line, *fires[0]);
  if (const Token* const agent = agent_of_shot(line)) return *agent;
  // "Player-1 shoots: Player-2 hit at C3"
  const Choice shoots = only(line.with(Meaning::Shoots), [&](const Token& verb) {
    return line.players.front() < &verb && &verb < line.results[0];
  });
  // "Player-1 bombards C3: hit"
  return actor_of(line, shoots.empty() ? *line.results[0] : *shoots[0]);
}

/// Whether the tokens that are `within` some part of the line state a shot of their own.
template <class Test>
bool has_other_shot(const Sentence& line, Cell target, Test within) {
  const Choice cells = only(line.cells, within);
  const Choice results = only(line.results, within);
  if (cells.empty() || results.empty()) return false;
  return !only(only(line.players, within), is_subject).empty() ||
         (cells[0]->cell != target && cells[0] < results.back());
}

std::optional<Claim> read_shot(const Sentence& line) {
  const Choice fires = line.with(Meaning::Fires);
  if (line.cells.empty() || line.results.empty()) {
    const bool has_a_part = !line.cells.empty() || !line.results.empty() || line.has(Meaning::Aim);
    return !fires.empty() && has_a_part ? std::optional(Claim{ClaimKind::UnreadableShot})
                                        : std::nullopt;
  }
  // A cell or a result before the shooter's name counts only if none follows it.
  const Token& player = shooter_in(line, fires);
  const auto follows_player = [&](const Token& token) { return &token > &player; };
  const Choice results = preferring(line.results, follows_player);
  const Choice cells = preferring(preferring(line.cells, follows_player), [&](const Token& cell) {
    return follows_player(cell) && &cell < results[0];
  });
  // "Hits: A1 B2" is a tally.
  if (fires.empty() && is_plural(*results[0]) && &line.after(*results[0]) == cells[0] &&
      cells[0]->gap.starts_with(':'))
    return std::nullopt;

  const Cell target = cells[0]->cell;
  const Token* const first = std::min({&player, cells[0], results[0]});
  const Token* const last = std::max({&player, cells[0], results[0]});
  if (fires.size() > 1 ||
      has_other_shot(line, target, [&](const Token& token) { return &token > last; }) ||
      (line.players.front() < first &&
       has_other_shot(line, target, [&](const Token& token) { return &token < first; })))
    return Claim{ClaimKind::SeveralEvents};
  const bool suffered = suffers_the_shot(line, player);
  if (agree_on(cells, &Token::cell) && agree_on(results, result_of)) {
    return Claim{suffered ? ClaimKind::SufferedShot : ClaimKind::Shot, player.player, target,
                 result_of(*results[0])};
  }
  const bool plain = is_plain(player) && is_plain(*cells[0]) && !is_plural(*results[0]);
  const bool surely_a_shot = !suffered && (plain || !fires.empty());
  return surely_a_shot ? std::optional(Claim{ClaimKind::UnreadableShot}) : std::nullopt;
}

std::optional<Claim> read_loose_outcome(const Sentence& line) {
  const Choice wins = only(line.with(Meaning::Won, Meaning::Wins, Meaning::LooseWin),
                           [&](const Token& win) { return !is_set_to_null(line, win); });
  const Choice won = with_a_winner(line, wins);
  const bool tied = !only(line.with(Meaning::LooseDraw), is_affirmed).empty();
  if (const Token* const holder = won.empty() ? nullptr : holder_of(line, *won.front())) {
    if (tied) return Claim{ClaimKind::WinAndDraw};
    const Token* const other = holder_of(line, *won.back());
    if (other != nullptr && other->player != holder->player) return Claim{ClaimKind::SeveralEvents};
    return Claim{ClaimKind::Win, holder->player};
  }
  // "Player-1 has not won" and "won=false" leave the game open, but "nobody won" is a draw.
  const bool is_a_flag = std::ranges::any_of(wins, [&](const Token* win) {
    return line.after(*win).meaning == Meaning::False || line.after(*win).meaning == Meaning::Zero;
  });
  const bool nobody_won = won.size() < wins.size() && !is_a_flag &&
                          (!agree_on(line.players, &Token::player) || line.has(Meaning::Nobody));
  if ((nobody_won || tied) && !line.has(Meaning::Yet)) return Claim{ClaimKind::Draw};
  return std::nullopt;
}

std::optional<Claim> read_loose_words(const Sentence& line) {
  if (const std::optional<Claim> outcome = read_loose_outcome(line)) return outcome;
  const Choice skips = line.with(Meaning::LooseSkip);
  if (skips.empty() || line.players.empty()) return std::nullopt;
  const Token& player = actor_of(line, *skips.front());
  // "Player-1 has no missiles, and is out of ammo" says one thing twice, of a player named once.
  if (&actor_of(line, *skips.back()) != &player) return Claim{ClaimKind::SeveralEvents};
  return Claim{ClaimKind::Skip, player.player};
}

}  // namespace

std::optional<Claim> read_claim(const Sentence& line) {
  const Choice draws = only(line.with(Meaning::Draw), [&](const Token& draw) {
    return is_affirmed(draw) && line.after(draw).meaning != Meaning::Yet;
  });
  const Choice wins = with_a_winner(line, line.with(Meaning::Won, Meaning::Wins));
  const bool unset_win = starts_with_an_empty_winner(line) || names_an_unset_winner(line);
  const bool has_a_win = unset_win || (!wins.empty() && !line.players.empty());
  if ((has_a_win || hides_a_named_win(line)) && (!draws.empty() || hides(line, Hidden::Draw)))
    return Claim{ClaimKind::WinAndDraw};
  if (line.players.empty()) {
    if (unset_win) return Claim{ClaimKind::UnsetWin};
    return draws.empty() ? read_loose_words(line) : Claim{ClaimKind::Draw};
  }

  const Choice skips = line.with(Meaning::Skip);
  const std::optional<Claim> shot = read_shot(line);
  if (!has_a_win && skips.empty() && draws.empty()) return shot ? shot : read_loose_words(line);
  if (shot && shot->kind != ClaimKind::SufferedShot) return Claim{ClaimKind::SeveralEvents};
  if (unset_win) return Claim{ClaimKind::UnsetWin};
  if (!draws.empty()) return Claim{ClaimKind::Draw};
  const Choice& verbs = wins.empty() ? skips : wins;
  if (verbs.size() > 1) return Claim{ClaimKind::SeveralEvents};
  return Claim{wins.empty() ? ClaimKind::Skip : ClaimKind::Win, actor_of(line, *verbs[0]).player};
}

bool names_an_unset_winner(const Sentence& line) {
  if (!line.has(Meaning::UnsetPlayer, Meaning::Null)) return false;
  const Choice wins =
      with_a_winner(line, line.with(Meaning::Won, Meaning::Wins, Meaning::LooseWin));
  // To ask this of every word in a long line would take quadratic time.
  return !wins.empty() &&
         (has_an_unset_winner(line, *wins.front()) || has_an_unset_winner(line, *wins.back()));
}

bool says_somebody_won(const Sentence& line) {
  // "No clear winner" and "ended without a winner"
  constexpr std::array denials{Meaning::Not, Meaning::No, Meaning::Nobody, Meaning::Without};
  std::optional<std::size_t> denied_clause;
  for (const Token& token : line.tokens) {
    if (std::ranges::count(denials, token.meaning) > 0) denied_clause = token.clause;
    if (!is_win(token) || !has_a_winner(line, token) || token.clause == denied_clause) continue;
    // "Winner not found" and "The winner could not be decided"
    const Token& next = line.after(token);
    const bool not_follows =
        next.meaning == Meaning::Not || line.after(next).meaning == Meaning::Not;
    if (token.meaning != Meaning::LooseWin || !not_follows) return true;
  }
  return false;
}

std::string to_string(const Claim& claim) {
  const std::string player = to_string(claim.player);
  switch (claim.kind) {
    case ClaimKind::Shot:
      return player + (claim.result == ShotResult::Hit ? " hits at " : " misses at ") +
             to_string(claim.target);
    case ClaimKind::Skip: return player + " has no missile, and skips a turn";
    case ClaimKind::Win: return player + " wins";
    case ClaimKind::Draw: return "a draw";
    case ClaimKind::SufferedShot: return "a shot at " + player + ", with no shooter";
    case ClaimKind::UnreadableShot: return "an unreadable shot";
    case ClaimKind::UnsetWin: return "a win, by somebody whose name was never set";
    case ClaimKind::WinAndDraw: return "two events, a win and a draw";
    case ClaimKind::SeveralEvents: break;
  }
  return "two events";
}

}  // namespace battleship

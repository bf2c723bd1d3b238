#include "judge/claim.h"

#include <algorithm>
#include <span>
#include <vector>

#include "judge/tokens.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;
using Tokens = std::span<const Token>;
/// Some of a line's tokens, in order.
using Choice = std::vector<const Token*>;

template <class Test>
Choice choose(Tokens tokens, Test test) {
  Choice chosen;
  for (const Token& token : tokens) {
    if (test(token)) chosen.push_back(&token);
  }
  return chosen;
}

template <class... Meanings>
Choice with(Tokens tokens, Meanings... meanings) {
  return choose(tokens, [&](const Token& token) { return ((token.meaning == meanings) || ...); });
}

template <class Test>
Choice only(Choice choice, Test test) {
  std::erase_if(choice, [&](const Token* token) { return !test(*token); });
  return choice;
}

/// Those that pass the test, unless none does.
template <class Test>
Choice preferring(const Choice& choice, Test test) {
  const Choice passing = only(choice, test);
  return passing.empty() ? choice : passing;
}

bool is_plain(const Token& token) { return token.spelling == Spelling::Plain; }
bool is_affirmed(const Token& token) { return !token.negated; }
bool is_subject(const Token& token) { return token.role == Role::Subject; }
bool is_plural(const Token& token) {
  return token.meaning == Meaning::Hits || token.meaning == Meaning::Misses;
}

/// "Wins" and "fires" follow their subject. "Hit" and "shot" may be nouns, and follow anybody.
bool needs_subject(const Token& verb) {
  return is_win(verb) || verb.meaning == Meaning::Fires || verb.meaning == Meaning::Skip ||
         verb.meaning == Meaning::LooseSkip;
}

/// Whether any of the marks stands between the two tokens.
bool is_parted(const Token& from, const Token& to, std::string_view marks) {
  return std::any_of(&from + 1, &to + 1, [&](const Token& token) {
    return token.gap.find_first_of(marks) != std::string::npos;
  });
}

ShotResult result_of(const Token& token) {
  const bool hit = token.meaning == Meaning::Hit || token.meaning == Meaning::Hits;
  return hit != token.negated ? ShotResult::Hit : ShotResult::Miss;
}

bool one_cell(const Choice& cells) {
  return !cells.empty() && std::ranges::all_of(cells, [&](const Token* token) {
    return token->cell == cells[0]->cell;
  });
}

/// One line's tokens, and what they state.
class Line {
 public:
  Line(std::string_view text, LineKind kind) : tokens_(tokens_of(text)) {
    const auto is_echo = [&](const Token& token) {
      return token.meaning == Meaning::Hit && before(token).meaning == Meaning::To;
    };
    if (kind == LineKind::Banner && std::ranges::any_of(tokens_, is_echo)) tokens_.clear();
    for (Token& token : tokens_) {
      const bool result = token.meaning == Meaning::Wins || token.meaning == Meaning::Draw;
      if (kind == LineKind::Banner && (result || token.meaning == Meaning::Other))
        token = {Meaning::Other, token.gap, token.clause};
    }
    players_ = preferring(with(tokens_, Meaning::Player), is_plain);
    cells_ = preferring(with(tokens_, Meaning::Cell), is_plain);
    cells_ = preferring(cells_,
                        [&](const Token& cell) { return before(cell).meaning != Meaning::Ship; });
    const auto has_no_count = [&](const Token& token) { return !has_count(token); };
    results_ = with(tokens_, Meaning::Hit, Meaning::Miss);
    if (results_.empty())
      results_ = only(with(tokens_, Meaning::Hits, Meaning::Misses), has_no_count);
    results_ = preferring(results_, has_no_count);
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  [[nodiscard]] std::optional<Reading> read() const {
    const Choice draws =
        only(with(tokens_, Meaning::Draw), [&](const Token& draw) { return is_final(draw); });
    if (players_.empty()) return draws.empty() ? read_loose_words() : Reading{{Kind::Draw}};

    const Choice wins = only(with(tokens_, Meaning::Won, Meaning::Wins),
                             [&](const Token& win) { return is_affirmed(win) && !by_nobody(win); });
    const Choice skips = with(tokens_, Meaning::Skip);
    if ((!wins.empty() || hides(Hidden::Win)) && (!draws.empty() || hides(Hidden::Draw)))
      return Reading{{Kind::WinAndDraw}};
    if (const std::optional<Reading> shot = read_shot()) {
      return wins.empty() && skips.empty() && draws.empty() ? *shot
                                                            : Reading{{Kind::SeveralEvents}};
    }
    if (!draws.empty()) return Reading{{Kind::Draw}};
    const Choice& verbs = wins.empty() ? skips : wins;
    if (verbs.size() > 1) return Reading{{Kind::SeveralEvents}};
    if (verbs.empty()) return read_loose_words();
    const Token& player = actor_of(*verbs[0]);
    return Reading{{wins.empty() ? Kind::Skip : Kind::Win, player.player},
                   is_plain(player) ? Words::Plain : Words::Varied};
  }

  [[nodiscard]] bool resembles(const Claim& claim) const {
    if (claim.kind == Kind::Shot) return one_cell(cells_) && cells_[0]->cell == claim.target;
    if (is_result(claim)) return !players_.empty();
    return std::ranges::count(players_, claim.player, &Token::player) > 0;
  }

  [[nodiscard]] bool speaks_of_a_shot() const {
    return !results_.empty() &&
           !with(tokens_, Meaning::Player, Meaning::Cell, Meaning::Number, Meaning::Zero).empty();
  }

 private:
  [[nodiscard]] const Token& before(const Token& token) const {
    return &token == &tokens_.front() ? edge_ : *(&token - 1);
  }
  [[nodiscard]] const Token& after(const Token& token) const {
    return &token == &tokens_.back() || &token == &edge_ ? edge_ : *(&token + 1);
  }

  [[nodiscard]] bool hides(Hidden result) const {
    return std::ranges::any_of(tokens_, [&](const Token& token) {
      return token.hidden == result || token.hidden == Hidden::WinAndDraw;
    });
  }

  /// "3 hits" and "hits: 3", but not "hits. 3 missiles left".
  [[nodiscard]] bool has_count(const Token& token) const {
    const Token& next = after(token);
    return (is_number(before(token)) && before(token).clause == token.clause) ||
           (is_number(next) && next.gap.find_first_of(".,;!(") == std::string::npos);
  }

  [[nodiscard]] bool is_final(const Token& token) const {
    return is_affirmed(token) && after(token).meaning != Meaning::Yet;
  }

  /// "Won by nobody" and "winner: none".
  [[nodiscard]] bool by_nobody(const Token& win) const {
    const Meaning next = after(win).meaning;
    const bool noun = win.meaning == Meaning::LooseWin;
    if (noun && next == Meaning::Nobody) return true;
    const bool linked =
        next == Meaning::By ||
        (noun && (next == Meaning::For || next == Meaning::To || next == Meaning::Other));
    return linked && after(after(win)).meaning == Meaning::Nobody;
  }

  /// The one who acts: the player after "by", or else the last before the verb who is no owner and
  /// no object, or else the first after it. A prompt with no line end may name another before.
  [[nodiscard]] const Token& actor_of(const Token& verb) const {
    // "The game is won by Player-2"
    if (after(verb).meaning == Meaning::By && after(after(verb)).role == Role::Agent)
      return after(after(verb));
    const auto may_act = [&](const Token& player) {
      // "Player-1: Player-2's C3 is hit"
      if (!needs_subject(verb)) return is_subject(player);
      // "Player-2 fired, Player-1's fleet sank, and won", but "Player-2's result: won"
      return !is_win(verb) || player.role != Role::Owner || player.clause == verb.clause ||
             is_parted(player, verb, ":");
    };
    const Choice earlier =
        preferring(only(players_, [&](const Token& player) { return &player < &verb; }), may_act);
    // "No more missiles for Player-1" and "Player-2 was hit at C3 by Player-1"
    if (earlier.empty() || (!may_act(*earlier.back()) && earlier.back()->role == Role::Object)) {
      const auto is_agent = [&](const Token& player) {
        return player.role == Role::Agent && !needs_subject(verb);
      };
      return *preferring(players_, is_agent).front();
    }
    // "Player-1's fleet is gone, so wins Player-2"
    if (!may_act(*earlier.back()) && is_win(verb) && after(verb).meaning == Meaning::Player &&
        !is_parted(verb, after(verb), ".,;!"))
      return after(verb);
    return subject_among(earlier, verb);
  }

  /// The last of the players, unless that is the object of an earlier one.
  [[nodiscard]] const Token& subject_among(const Choice& earlier, const Token& verb) const {
    const Token* player = earlier.back();
    for (auto other = earlier.rbegin() + 1; other != earlier.rend(); ++other) {
      if (is_object(*player, **other, verb)) player = *other;
    }
    return *player;
  }

  /// Whether `other` does something to `player`, going by the sentence's shape and not its words.
  [[nodiscard]] bool is_object(const Token& player, const Token& other, const Token& verb) const {
    const bool beside = player.clause == other.clause;
    const bool adjoins = &after(other) == &player;
    // "Targets for player 2 Player-1" and "Player 2, your targetsPlayer-1"
    const bool after_a_prompt =
        (adjoins && before(other).meaning == Meaning::For) || player.gap.empty();
    // "Player-1 bombs Player-2 at C3", "Player-1|Player-2|C3" and "Player-1: C3? Player-2: hit"
    if (!needs_subject(verb))
      return beside || (adjoins && !after_a_prompt) ||
             (&other < cells_.back() && cells_.back() < &player);
    // "Player-1 is sunk by Player-2: won" and "Player-1 lost & Player-2: won"
    if (after_a_prompt || player.role == Role::Agent || is_parted(other, player, "&")) return false;
    // "Player-1 lost Player-2 won", but "Player-2 sinking Player-1's fleet wins"
    if (player.clause == verb.clause && !is_parted(player, verb, "&"))
      return beside && !is_subject(player);
    const Tokens between(&player, &verb);
    // "Player-1 fought Player-2, who won"
    const Choice pronouns = with(between, Meaning::Pronoun);
    if (!pronouns.empty() && pronouns.back()->clause == verb.clause) return false;
    // "Player-1 lost to Player-2, the winner"
    if (before(player).meaning == Meaning::To && with(between, Meaning::NewClause).empty())
      return false;
    // "Player-2 beat Player-1 and won"
    if (beside) return true;
    // "Player-2 aimed, beat Player-1 and won" and "Player-2, having beaten Player-1, wins"
    const bool follows_a_word =
        before(player).clause == player.clause && before(player).meaning != Meaning::NewClause;
    const bool leads_on = after(player).meaning == Meaning::NewClause ||
                          (between.size() == 1 && verb.gap.starts_with(','));
    return is_win(verb) && follows_a_word && leads_on && !is_parted(other, verb, ".!?:;");
  }

  [[nodiscard]] const Token& shooter(const Choice& fires) const {
    // "Player-1 fires at C3: hit"
    if (!fires.empty()) return actor_of(*fires[0]);
    // "Player-1 shoots: Player-2 hit at C3"
    const Choice shoots = only(with(tokens_, Meaning::Shoots), [&](const Token& verb) {
      return players_.front() < &verb && &verb < results_[0];
    });
    // "Player-1 bombards C3: hit"
    return actor_of(shoots.empty() ? *results_[0] : *shoots[0]);
  }

  /// Whether the tokens that pass the test state a shot of their own.
  template <class Test>
  [[nodiscard]] bool has_other_shot(Cell target, Test within) const {
    const Choice cells = only(cells_, within);
    const Choice results = only(results_, within);
    if (cells.empty() || results.empty()) return false;
    return !only(only(players_, within), is_subject).empty() ||
           (cells[0]->cell != target && cells[0] < results.back());
  }

  [[nodiscard]] std::optional<Reading> read_shot() const {
    const Choice fires = with(tokens_, Meaning::Fires);
    if (cells_.empty() || results_.empty()) {
      const bool tries =
          !cells_.empty() || !results_.empty() || !with(tokens_, Meaning::Aim).empty();
      return !fires.empty() && tries ? std::optional(Reading{{Kind::UnreadableShot}})
                                     : std::nullopt;
    }
    // The rest of the line counts only for what the shooter's own part leaves out.
    const Token& player = shooter(fires);
    const auto follows_player = [&](const Token& token) { return &token > &player; };
    const Choice results = preferring(results_, follows_player);
    const Choice cells = preferring(preferring(cells_, follows_player), [&](const Token& cell) {
      return follows_player(cell) && &cell < results[0];
    });
    const bool plain = is_plain(player) && is_plain(*cells[0]) && !is_plural(*results[0]);
    // "Hits: A1 B2" is a tally.
    if (fires.empty() && is_plural(*results[0]) && &after(*results[0]) == cells[0] &&
        cells[0]->gap.starts_with(':'))
      return std::nullopt;

    const Token* const first = std::min({&player, cells[0], results[0]});
    const Token* const last = std::max({&player, cells[0], results[0]});
    if (fires.size() > 1 ||
        has_other_shot(cells[0]->cell, [&](const Token& token) { return &token > last; }) ||
        (players_.front() < first &&
         has_other_shot(cells[0]->cell, [&](const Token& token) { return &token < first; }))) {
      return Reading{{Kind::SeveralEvents}};
    }
    const ShotResult result = result_of(*results[0]);
    if (one_cell(cells) && std::ranges::all_of(results, [&](const Token* other) {
          return result_of(*other) == result;
        })) {
      return Reading{{Kind::Shot, player.player, cells[0]->cell, result},
                     plain ? Words::Plain : Words::Varied};
    }
    return plain || !fires.empty() ? std::optional(Reading{{Kind::UnreadableShot}}) : std::nullopt;
  }

  /// "Winner" and "victory" are nouns, so their player must be tied to them by more than order.
  [[nodiscard]] const Token* holder_of(const Token& noun) const {
    // "Player-2's victory", but not "Victory! Player-1's fleet is destroyed"
    const Choice players = only(players_, [&](const Token& player) {
      return is_subject(player) || player.role == Role::Agent ||
             (player.role == Role::Owner && &after(player) == &noun);
    });
    const auto is_earlier = [&](const Token& player) { return &player < &noun; };
    // "Player-2 is the winner" and "The winner is Player-2"
    const Choice beside =
        only(players, [&](const Token& player) { return player.clause == noun.clause; });
    if (!beside.empty()) return preferring(beside, is_earlier).front();
    // "Winner: Player-2"
    const Choice labelled = only(players, [&](const Token& player) {
      return player.clause == noun.clause + 1 && player.gap.find(':') != std::string::npos;
    });
    if (!labelled.empty()) return labelled.front();
    const Choice apart = only(players, [&](const Token& player) {
      return &after(player) == &edge_ || after(player).clause != player.clause;
    });
    // "Player-2 has 3 ships. Victory!"
    if (apart.empty()) return nullptr;
    // "Victory! Player-2"
    if (!is_earlier(*apart[0])) return apart[0];
    // "Player-2: winner" and "Player-2 beat Player-1 and is the winner"
    return &subject_among(only(players, [&](const Token& player) { return &player <= apart[0]; }),
                          noun);
  }

  [[nodiscard]] std::optional<Reading> read_loose_words() const {
    const Choice wins = with(tokens_, Meaning::Won, Meaning::Wins, Meaning::LooseWin);
    const Choice nouns =
        only(wins, [&](const Token& win) { return is_affirmed(win) && !by_nobody(win); });
    if (const Token* const holder = nouns.empty() ? nullptr : holder_of(*nouns[0])) {
      return Reading{{Kind::Win, holder->player}, Words::Loose};
    }
    const bool one_player =
        !players_.empty() &&
        std::ranges::count(players_, players_[0]->player, &Token::player) == std::ssize(players_);
    const bool denied = std::ranges::any_of(wins, [&](const Token* win) {
      return after(*win).meaning == Meaning::False || after(*win).meaning == Meaning::Zero;
    });
    const bool nobody_won = nouns.size() < wins.size() && !denied &&
                            (!one_player || !with(tokens_, Meaning::Nobody).empty());
    const bool tied = !only(with(tokens_, Meaning::LooseDraw), is_affirmed).empty();
    if ((nobody_won || tied) && with(tokens_, Meaning::Yet).empty())
      return Reading{{Kind::Draw}, Words::Loose};
    const Choice skips = with(tokens_, Meaning::LooseSkip);
    if (skips.empty() || players_.empty()) return std::nullopt;
    return Reading{{Kind::Skip, actor_of(*skips[0]).player}, Words::Loose};
  }

  std::vector<Token> tokens_;
  Choice players_;
  Choice cells_;
  Choice results_;
  /// What lies before the first token and after the last.
  Token edge_;
};

}  // namespace

std::optional<Reading> read_claim(std::string_view line, LineKind kind) {
  return Line(line, kind).read();
}

bool resembles(std::string_view line, const Claim& claim) {
  return Line(line, LineKind::Ordinary).resembles(claim);
}

bool speaks_of_a_shot(std::string_view line) {
  return Line(line, LineKind::Ordinary).speaks_of_a_shot();
}

Claim claim_of(const Event& event) {
  if (const auto* shot = std::get_if<Shot>(&event)) {
    return {Kind::Shot, shot->player, shot->target, result_of(shot->impact)};
  }
  if (const auto* skip = std::get_if<OutOfMissiles>(&event)) return {Kind::Skip, skip->player};
  if (const auto* victory = std::get_if<Victory>(&event)) return {Kind::Win, victory->player};
  return {Kind::Draw};
}

std::string to_string(const Claim& claim) {
  const std::string player = to_string(claim.player);
  switch (claim.kind) {
    case Kind::Shot:
      return player + (claim.result == ShotResult::Hit ? " hits at " : " misses at ") +
             to_string(claim.target);
    case Kind::Skip: return player + " has no missile, and skips a turn";
    case Kind::Win: return player + " wins";
    case Kind::Draw: return "a draw";
    case Kind::UnreadableShot: return "a shot whose target or result could not be read";
    case Kind::WinAndDraw: return "two events, a win and a draw";
    case Kind::SeveralEvents: break;
  }
  return "two events";
}

}  // namespace battleship

#include "judge/actor.h"

#include <array>

#include "text/strings.h"

namespace battleship {
namespace {

/// Whether the word is surely a verb, like "wins" and "fires", so that the player before it is its
/// subject. "Hit" and "shot" may be nouns, and may follow either player.
bool needs_subject(const Token& verb) {
  return is_win(verb) || verb.meaning == Meaning::Fires || verb.meaning == Meaning::Skip ||
         verb.meaning == Meaning::LooseSkip;
}

/// One verb, and how the players before it are linked to it. Each comment quotes a sentence that
/// the test below it decides.
class Verb {
 public:
  Verb(const Sentence& sentence, const Token& verb) : sentence_(sentence), verb_(verb) {
    for (const Token* token = sentence.tokens.data(); token <= &verb; ++token) {
      if (has_any(token->gap, ":")) colon_ = token;
      if (has_any(token->gap, "&")) ampersand_ = token;
      if (has_any(token->gap, ".!?:;")) stop_ = token;
      if (token->meaning == Meaning::NewClause) conjunction_ = token;
      if (token->meaning == Meaning::Pronoun && token->clause == verb.clause) pronoun_ = token;
    }
  }

  /// Whether the player's role in the sentence allows them to be the one who acts.
  [[nodiscard]] bool may_be_done_by(const Token& player) const {
    // With a word like "hit", an owner or an object never acts. So Player-2 does not, in
    // "Player-1: Player-2's C3 is hit".
    if (!needs_subject(verb_)) return is_subject(player);
    if (!is_win(verb_) || player.role != Role::Owner) return true;
    // An owner wins only within the verb's clause ("Player-2's fleet won"), or before a colon
    // ("Player-2's result: won"). Player-1 does not, in "Player-2 fired, Player-1's fleet sank, and
    // won".
    return player.clause == verb_.clause || colon_ > &player;
  }

  /// Which of `earlier`, the players named before the verb, is its subject. That is usually the
  /// last of them, as in "Player-1 lost, Player-2 won". But if an earlier player does something to
  /// that one, the earlier is the subject, as in "Player-2 beat Player-1 and won".
  [[nodiscard]] const Token& subject_among(const Choice& earlier) const {
    const auto follows_ampersand = [](const Token& token) { return has_any(token.gap, "&"); };
    const Token* player = earlier.back();
    for (auto other = earlier.rbegin() + 1; other != earlier.rend(); ++other) {
      // "Player-1 lost & Player-2: won"
      if (needs_subject(verb_) && std::any_of(*other + 1, *(other - 1) + 1, follows_ampersand))
        break;
      if (is_object(*player, **other)) player = *other;
    }
    return *player;
  }

 private:
  /// Whether `other` does something to `player`, going by the sentence's shape and not its words.
  [[nodiscard]] bool is_object(const Token& player, const Token& other) const {
    const Token& before = sentence_.before(player);
    const Token& after = sentence_.after(player);
    const bool same_clause = player.clause == other.clause;
    // A prompt with no line end runs into the next event, so `other` may be only the prompt's
    // player. That shows in "Targets for player 2 Player-1" by the "for", and in "Player 2, your
    // targetsPlayer-1" by the missing space.
    const bool after_a_prompt =
        (&before == &other && sentence_.before(other).meaning == Meaning::For) ||
        player.gap.empty();
    // With a word like "hit", the later player is the one who is shot at if the two share a clause
    // ("Player-1 bombs Player-2 at C3"), if they stand side by side ("Player-1|Player-2|C3"), or if
    // the cell comes between them ("Player-1: C3? Player-2: hit").
    if (!needs_subject(verb_))
      return same_clause || (&before == &other && !after_a_prompt) ||
             (&other < sentence_.cells.back() && sentence_.cells.back() < &player);
    // "Player-1 is sunk by Player-2: won"
    if (after_a_prompt || player.role == Role::Agent) return false;
    // "Player-1 lost Player-2 won", but "Player-2 sinking Player-1's fleet wins"
    if (player.clause == verb_.clause && ampersand_ <= &player)
      return same_clause && !is_subject(player);
    // "Player-1 fought Player-2, who won"
    if (pronoun_ > &player) return false;
    // "Player-1 lost to Player-2, the winner"
    if (before.meaning == Meaning::To && conjunction_ <= &player) return false;
    // "Player-2 beat Player-1 and won"
    if (same_clause) return true;
    // "Player-2 aimed, beat Player-1 and won" and "Player-2, having beaten Player-1, wins"
    const bool follows_a_word =
        before.clause == player.clause && before.meaning != Meaning::NewClause;
    const bool leads_on =
        after.meaning == Meaning::NewClause || (&after == &verb_ && verb_.gap.starts_with(','));
    return is_win(verb_) && follows_a_word && leads_on && stop_ <= &other;
  }

  const Sentence& sentence_;
  const Token& verb_;
  // Where the last colon, ampersand and so on come before the verb. One that is missing points at
  // the first token. Searching for them anew for each player would take quadratic time.
  const Token* colon_ = sentence_.tokens.data();
  const Token* ampersand_ = colon_;
  const Token* stop_ = colon_;
  const Token* conjunction_ = colon_;
  const Token* pronoun_ = colon_;
};

/// The ship in "Player-1's ship" or "Player-1's Q ship", or null.
const Token* ship_of(const Sentence& sentence, const Token& owner) {
  const Token& next = sentence.after(owner);
  const Token& ship = next.meaning == Meaning::Ship ? next : sentence.after(next);
  return ship.meaning == Meaning::Ship && ship.clause == owner.clause ? &ship : nullptr;
}

/// "Player-1's ship targets A1" and "Player-1's ship misses at A1"
bool does_the_firing(const Sentence& sentence, const Token& ship) {
  const Token& verb = sentence.after(ship);
  if (verb.clause != ship.clause) return false;
  if (verb.meaning == Meaning::Hits || verb.meaning == Meaning::Misses) return true;
  return verb.meaning == Meaning::Other && verb.ends_in_s &&
         sentence.after(verb).meaning == Meaning::Cell;
}

/// True of "Player-1 lost", "Player-1, you have lost" and "Player-1 ran out, and lost". It is not
/// true of "Well done Player-1, the enemy lost".
bool is_subject_of(const Sentence& sentence, const Token& player, const Token& verb) {
  if (!is_subject(player)) return false;
  const Token* lead = &sentence.before(verb);
  if (lead->meaning == Meaning::NewClause) return true;
  if (lead->meaning == Meaning::Other && sentence.before(*lead).clause == verb.clause)
    lead = &sentence.before(*lead);
  if (lead->meaning == Meaning::Pronoun) lead = &sentence.before(*lead);
  return lead == &player;
}

/// True of "loses!", "lost the battle" and "lost to Player-2". It is not true of "lost 1 ship",
/// "lost: A1" or "loses the turn".
bool is_the_game_lost(const Sentence& sentence, const Token& verb) {
  const Token& next = sentence.after(verb);
  if (&next == &sentence.edge || has_any(next.gap, ".,;!")) return true;
  return next.meaning == Meaning::To || next.meaning == Meaning::Against ||
         next.meaning == Meaning::Game ||
         (next.meaning == Meaning::Other && sentence.after(next).meaning == Meaning::Game);
}

/// `actor_of`, choosing from these names.
const Token& actor_among(const Choice& names, const Sentence& sentence, const Token& verb) {
  const Token& next = sentence.after(verb);
  // "The game is won by Player-2". An unset name may be said to win, but it never fires or skips.
  const Token& agent = sentence.after(next);
  if (next.meaning == Meaning::By && agent.role == Role::Agent &&
      (agent.meaning == Meaning::Player || is_win(verb)))
    return agent;
  const Verb action(sentence, verb);
  const auto may_act = [&](const Token& player) { return action.may_be_done_by(player); };
  const Choice earlier =
      preferring(only(names, [&](const Token& player) { return &player < &verb; }), may_act);
  // "No more missiles for Player-1" and "Player-2 was hit at C3 by Player-1"
  if (earlier.empty() || (!may_act(*earlier.back()) && earlier.back()->role == Role::Object)) {
    const auto is_agent = [&](const Token& player) {
      return player.role == Role::Agent && !needs_subject(verb);
    };
    return *preferring(names, is_agent).front();
  }
  // "Player-1's fleet is gone, so wins Player-2"
  if (!may_act(*earlier.back()) && is_win(verb) && is_name(next) && !has_any(next.gap, ".,;!"))
    return next;
  return action.subject_among(earlier);
}

/// `holder_of`, choosing from these names.
const Token* holder_among(const Choice& names, const Sentence& sentence, const Token& noun) {
  // "Player-2's victory", but not "Victory! Player-1's fleet is destroyed"
  const Choice players = only(names, [&](const Token& player) {
    return is_subject(player) || player.role == Role::Agent ||
           (player.role == Role::Owner && &sentence.after(player) == &noun);
  });
  const auto is_earlier = [&](const Token& player) { return &player < &noun; };
  // "Player-2 is the winner" and "The winner is Player-2"
  const Choice beside =
      only(players, [&](const Token& player) { return player.clause == noun.clause; });
  if (!beside.empty()) return preferring(beside, is_earlier).front();
  // "Winner: Player-2" and "winner=Player-2", but not "winner rival=Player-1"
  const Choice labelled = only(players, [&](const Token& player) {
    const std::string_view marks = &sentence.before(player) == &noun ? ":=" : ":";
    return player.clause == noun.clause + 1 && has_any(player.gap, marks);
  });
  if (!labelled.empty()) return labelled.front();
  const Choice apart = only(players, [&](const Token& player) {
    const Token& next = sentence.after(player);
    return &next == &sentence.edge || next.clause != player.clause;
  });
  // "Player-2 has 3 ships. Victory!"
  if (apart.empty()) return nullptr;
  // "Victory! Player-2"
  if (!is_earlier(*apart[0])) return apart[0];
  // "Player-2: winner" and "Player-2 beat Player-1 and is the winner"
  const Choice earlier = only(players, [&](const Token& player) { return &player <= apart[0]; });
  return &Verb(sentence, noun).subject_among(earlier);
}

/// "Player-None won" and "Winner: Player 0"
bool is_won_by_an_unset_player(const Sentence& sentence, const Token& win) {
  // "player=null winner=null" has no winner at all.
  if (win.meaning == Meaning::LooseWin && sentence.after(win).meaning == Meaning::Null)
    return false;
  const Choice names = only(sentence.with(Meaning::Player, Meaning::UnsetPlayer),
                            [](const Token& name) { return name.role != Role::OtherSide; });
  const auto is_unset = [](const Token* name) { return name->meaning == Meaning::UnsetPlayer; };
  if (std::ranges::none_of(names, is_unset)) return false;
  // "Player-2 won, next_player=null" is a real player's win.
  const Token* const winner = win.meaning == Meaning::LooseWin ? holder_among(names, sentence, win)
                                                               : &actor_among(names, sentence, win);
  return winner == nullptr || is_unset(winner);
}

/// Whether a null is one more part of a real player's name, as in "Player-2 null" and
/// "Player{name=Player-2, rival=null}".
bool is_part_of_a_name(const Sentence& sentence, const Token& null) {
  const Token& before = sentence.before(null);
  return !sentence.players.empty() &&
         ((before.meaning == Meaning::Player && before.clause == null.clause) ||
          without_padding(null.gap) == "=");
}

/// "null won", but not "winner=null", "next=null Player-2 won" or "Player-2 null won"
bool is_won_by_null(const Sentence& sentence, const Token& win) {
  if (win.meaning == Meaning::LooseWin) return false;
  // C prints "(null) won" and Go "<nil> won", where the bracket seems to end a clause.
  if (sentence.players.empty() && sentence.before(win).meaning == Meaning::Null &&
      (win.gap == ") " || win.gap == "> "))
    return true;
  const Choice earlier =
      only(sentence.with(Meaning::Player, Meaning::Null),
           [&](const Token& name) { return &name < &win && name.clause == win.clause; });
  return !earlier.empty() && earlier.back()->meaning == Meaning::Null &&
         !is_part_of_a_name(sentence, *earlier.back());
}

}  // namespace

const Token& actor_of(const Sentence& sentence, const Token& verb) {
  return actor_among(sentence.players, sentence, verb);
}

bool suffers_the_shot(const Sentence& sentence, const Token& player) {
  if (player.role == Role::OtherSide) return true;
  if (sentence.has(Meaning::Fires) || !agree_on(sentence.with(Meaning::Player), &Token::player))
    return false;
  const bool owner = player.role == Role::Owner;
  for (const Token* token : sentence.with(Meaning::Shoots, Meaning::Passive, Meaning::Cell)) {
    if (token < &player || token->clause != player.clause) continue;
    // "Player-1 is hit at A1", but not "Player-1's shot at A1 is hit"
    if (token->meaning != Meaning::Cell) return token->meaning == Meaning::Passive;
    // "Player-1 bombing A1 got hit"
    if (!owner) break;
  }
  // "A hit on Player-1 at A1"
  if (!owner) return player.role == Role::Object && sentence.before(player).clause == player.clause;
  // "Player-1's ship: A1 hit" and "Player-1's A1: hit"
  const Token* const ship = ship_of(sentence, player);
  return ship != nullptr ? !does_the_firing(sentence, *ship)
                         : sentence.after(player).meaning == Meaning::Cell;
}

const Token* agent_of_shot(const Sentence& sentence) {
  constexpr std::array parts{Meaning::Cell, Meaning::Hit, Meaning::Miss, Meaning::Shoots};
  for (const Token* player : sentence.players) {
    const Token& by = sentence.before(*player);
    if (by.meaning == Meaning::By && std::ranges::count(parts, sentence.before(by).meaning) > 0)
      return player;
  }
  return nullptr;
}

const Token* holder_of(const Sentence& sentence, const Token& noun) {
  return holder_among(sentence.players, sentence, noun);
}

bool has_an_unset_winner(const Sentence& sentence, const Token& win) {
  return is_won_by_an_unset_player(sentence, win) || is_won_by_null(sentence, win);
}

const Token* loser_in(const Sentence& sentence) {
  const Choice players = sentence.with(Meaning::Player);
  const Choice words = only(sentence.with(Meaning::Lost, Meaning::Loser), is_affirmed);
  if (players.empty() || words.size() != 1) return nullptr;
  const Token& word = *words[0];
  // "Loser: Player-1" and "Player-1 is the loser"
  if (word.meaning == Meaning::Loser) {
    if (players.size() > 1) return nullptr;
    return players[0]->role == Role::OtherSide ? players[0] : holder_of(sentence, word);
  }
  const Choice earlier = only(players, [&](const Token& player) { return &player < &word; });
  const bool has_a_subject =
      agree_on(earlier, &Token::player) && is_subject_of(sentence, *earlier.back(), word);
  return has_a_subject && is_the_game_lost(sentence, word) ? earlier.back() : nullptr;
}

}  // namespace battleship

#include "judge/actor.h"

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

  [[nodiscard]] bool may_be_done_by(const Token& player) const {
    // "Player-1: Player-2's C3 is hit"
    if (!needs_subject(verb_)) return is_subject(player);
    // "Player-2 fired, Player-1's fleet sank, and won", but "Player-2's result: won"
    return !is_win(verb_) || player.role != Role::Owner || player.clause == verb_.clause ||
           colon_ > &player;
  }

  /// The last of the players before the verb, unless that one is the object of an earlier one.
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
    // "Targets for player 2 Player-1" and "Player 2, your targetsPlayer-1"
    const bool after_a_prompt =
        (&before == &other && sentence_.before(other).meaning == Meaning::For) ||
        player.gap.empty();
    // "Player-1 bombs Player-2 at C3", "Player-1|Player-2|C3" and "Player-1: C3? Player-2: hit"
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

}  // namespace

const Token& actor_of(const Sentence& sentence, const Token& verb) {
  const Token& next = sentence.after(verb);
  // "The game is won by Player-2"
  if (next.meaning == Meaning::By && sentence.after(next).role == Role::Agent)
    return sentence.after(next);
  const Verb action(sentence, verb);
  const auto may_act = [&](const Token& player) { return action.may_be_done_by(player); };
  const Choice earlier = preferring(
      only(sentence.players, [&](const Token& player) { return &player < &verb; }), may_act);
  // "No more missiles for Player-1" and "Player-2 was hit at C3 by Player-1"
  if (earlier.empty() || (!may_act(*earlier.back()) && earlier.back()->role == Role::Object)) {
    const auto is_agent = [&](const Token& player) {
      return player.role == Role::Agent && !needs_subject(verb);
    };
    return *preferring(sentence.players, is_agent).front();
  }
  // "Player-1's fleet is gone, so wins Player-2"
  if (!may_act(*earlier.back()) && is_win(verb) && next.meaning == Meaning::Player &&
      !has_any(next.gap, ".,;!"))
    return next;
  return action.subject_among(earlier);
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
  // "Player-1's ship: A1 hit" and "A hit on Player-1 at A1"
  const Meaning next = sentence.after(player).meaning;
  return (owner && (next == Meaning::Ship || next == Meaning::Cell)) ||
         (player.role == Role::Object && sentence.before(player).clause == player.clause);
}

const Token* holder_of(const Sentence& sentence, const Token& noun) {
  // "Player-2's victory", but not "Victory! Player-1's fleet is destroyed"
  const Choice players = only(sentence.players, [&](const Token& player) {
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

}  // namespace battleship

#include "judge/tokens.h"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>

#include "text/colour.h"
#include "text/names.h"

namespace battleship {
namespace {

/// Words that end a win's line or start a draw's, and so may be found run into an outcome.
constexpr std::array<std::string_view, 8> joining_words{"battle", "game", "match", "war",
                                                        "won",    "wins", "the",   "it"};
constexpr std::array<std::string_view, 5> determiners{"the", "a", "each", "every", "other"};

struct Word {
  std::string_view written;
  std::string_view lower;
  /// The spaces and punctuation before it.
  std::string gap;
};
using WordsAhead = std::span<const Word>;

bool is_apostrophe(std::string_view gap) { return gap == "'" || gap == "\xE2\x80\x99"; }

/// The gap in "didn't". A code page prints a curly apostrophe as bytes of its own, or as `?`.
/// Nothing else stands between an n and a lone t, so there the encoding need not be known.
bool is_apostrophe_in_any_encoding(std::string_view gap) {
  const auto may_stand_for_it = [](char c) {
    return c == '?' || static_cast<unsigned char>(c) > 0x7F;
  };
  return is_apostrophe(gap) || (!gap.empty() && std::ranges::all_of(gap, may_stand_for_it));
}

/// True of "1fires", where a space is missing. It is not true of "2nd" or "1v1".
bool is_a_digit_and_a_word(std::string_view run) {
  constexpr std::size_t fewest_letters = 3;
  return !run.empty() && is_digit(run[0]) && run_length(run.substr(1), is_letter) >= fewest_letters;
}

/// Cuts a line into runs of letters and digits, without colour codes. "player" is a word wherever
/// it stands. Only the next few words are held, since one line may have half a million.
class WordReader {
 public:
  explicit WordReader(std::string_view line) : line_(line), lower_(lower_case(line)) { skip(0); }

  [[nodiscard]] const Word& previous() const { return words_[previous_]; }
  /// An empty word follows the line's last, so that every word has a next one.
  [[nodiscard]] WordsAhead ahead() const { return WordsAhead(words_).subspan(previous_ + 1); }
  [[nodiscard]] bool at_end() const { return ahead().front().lower.empty(); }

  void skip(std::size_t count) {
    constexpr std::size_t needed = 8;  // Well over the longest phrase of the vocabulary.
    previous_ += count;
    if (count > 0 && (at_ == line_.size() || words_.size() - previous_ >= needed)) return;
    words_.erase(words_.begin(),
                 words_.begin() + static_cast<std::ptrdiff_t>(std::exchange(previous_, 0)));
    words_.reserve(2 * needed);
    while (words_.size() + 1 < 2 * needed && at_ < line_.size()) read_more();
    if (at_ == line_.size()) words_.push_back({{}, {}, std::exchange(gap_, {})});
  }

 private:
  /// Whether the digit and the letters that come next end a variable's name, as in "player1Hits".
  /// That names nobody, unlike "player1fires" and the enum value "Player2Won".
  [[nodiscard]] bool is_in_camel_case() const {
    return words_.back().written == "player" && gap_.empty() && is_capital(line_[at_ + 1]) &&
           !is_capital(line_[at_ + 2]);
  }

  /// Takes one word, one colour code, or one byte of a gap.
  void read_more() {
    constexpr std::string_view player = "player";
    const std::string_view rest = std::string_view(lower_).substr(at_);
    std::size_t length = rest.starts_with(player) ? player.size() : 0;
    if (length == 0) {
      while (length < rest.size() && is_alphanumeric(rest[length]) &&
             !rest.substr(length).starts_with(player))
        ++length;
    }
    // "Player-1fires" is "Player", "1" and "fires".
    if (words_.back().lower == player && is_a_digit_and_a_word(rest.substr(0, length)) &&
        !is_in_camel_case())
      length = 1;
    if (const std::size_t code = colour_code_length(line_.substr(at_)); code > 0) {
      length = code;
    } else if (length == 0) {
      gap_ += rest[length++];
    } else if (rest.substr(0, length) == "t" && is_apostrophe_in_any_encoding(gap_) &&
               words_.back().lower.size() > 1 && words_.back().lower.ends_with('n')) {
      // "Wasn't" is "was" and "not".
      words_.back().lower.remove_suffix(1);
      words_.push_back({"not", "not", {}});
      gap_.clear();
    } else {
      words_.push_back(
          {line_.substr(at_, length), rest.substr(0, length), std::exchange(gap_, {})});
    }
    at_ += length;
  }

  std::string_view line_;
  std::string lower_;
  std::size_t at_ = 0;
  std::string gap_;
  std::vector<Word> words_{Word{}};
  std::size_t previous_ = 0;
};

struct Phrase {
  Meaning meaning = Meaning::Other;
  std::vector<std::string_view> words;
};

/// For each word, the phrases that start with it, longest first.
using PhraseIndex = std::unordered_map<std::string_view, std::vector<Phrase>>;

PhraseIndex index_of_phrases() {
  std::vector<Phrase> phrases;
  for (const auto& [meaning, text] : vocabulary) {
    for (std::size_t at = 0; at < text.size();) {
      if (at == 0 || text[at - 1] == ',') phrases.push_back({meaning, {}});
      phrases.back().words.push_back(text.substr(at, run_length(text.substr(at), is_letter)));
      at += phrases.back().words.back().size() + 1;
    }
  }
  std::ranges::sort(phrases, std::greater(), [](const Phrase& one) { return one.words.size(); });
  PhraseIndex index;
  for (const Phrase& phrase : phrases) index[phrase.words.front()].push_back(phrase);
  return index;
}

/// A token, and how many words it takes.
struct Match {
  Token token;
  std::size_t length = 1;
};

Match match_phrase(WordsAhead words) {
  static const PhraseIndex index = index_of_phrases();
  const auto candidates = index.find(words[0].lower);
  if (candidates == index.end()) return {};
  for (const Phrase& phrase : candidates->second) {
    const std::size_t length = phrase.words.size();
    if (length < words.size() &&
        std::ranges::equal(words.first(length), phrase.words, {}, &Word::lower)) {
      return {{phrase.meaning}, length};
    }
  }
  return {};
}

/// Whether these words, which follow "player", start with what a program prints for no value.
bool is_unset(WordsAhead words) {
  // "No missiles for either player, none won" is a draw, but "Player.None" is a name.
  if (has_any(words[0].gap, ".,;!?") && words[0].gap.ends_with(' ')) return false;
  return words[0].lower == "none" || words[0].lower == "0" ||
         match_phrase(words).token.meaning == Meaning::Null;
}

/// Whether these words, which follow "player", make it "Player- won": a win by an empty name.
bool follow_an_empty_name(WordsAhead words) {
  const std::string_view verb = words[0].lower;
  return words[0].gap == "- " &&
         (verb == "won" || verb == "wins" || (verb == "has" && words[1].lower == "won"));
}

std::optional<Match> match_player(std::string_view before, WordsAhead words) {
  if (words[0].lower != "player") return std::nullopt;
  if (follow_an_empty_name(words.subspan(1))) return Match{{Meaning::UnsetPlayer}};
  constexpr std::array<std::string_view, 6> names{"1", "2", "a", "b", "one", "two"};
  const auto index = std::ranges::find(names, words[1].lower) - names.begin();
  Match match{{Meaning::Player}, 2};
  match.token.player = index % 2 == 0 ? Player::One : Player::Two;
  if (index == std::ssize(names)) {
    if (!is_unset(words.subspan(1))) return std::nullopt;
    match.token.meaning = Meaning::UnsetPlayer;
  } else if (index >= 2) {
    // "Gives the player a second shot" names nobody.
    if (words[1].written == words[1].lower && std::ranges::count(determiners, before) > 0)
      return std::nullopt;
    match.token.spelling = Spelling::Varied;
  }
  if (words[2].lower == "s" && is_apostrophe(words[2].gap)) {
    match.token.role = Role::Owner;
    ++match.length;
  }
  return match;
}

std::optional<Match> match_cell(Meaning before, WordsAhead words) {
  Match match{{Meaning::Cell}};
  std::optional<Cell> cell = cell_named(words[0].lower);
  // A space alone is not enough, or "hit a 1 x 1 ship" would have two cells.
  if (!cell && (before == Meaning::Aim || has_any(words[1].gap, ",-]"))) {
    cell = cell_named(std::string(words[0].lower).append(words[1].lower));
    match.token.spelling = Spelling::Varied;
    match.length = 2;
  }
  if (!cell) return std::nullopt;
  match.token.cell = *cell;
  return match;
}

/// Looks for a win or a draw that has run into another word. A joint between two words shows by a
/// capital (`battlePeace`), or by one of the joining words (`battlepeace`).
Hidden hidden_in(WordsAhead words) {
  const std::string_view word = words[0].lower;
  const auto is_joint = [&](std::size_t at, std::string_view other_half) {
    const std::string_view written = words[0].written;
    return (!is_capital(written[at - 1]) && is_capital(written[at])) ||
           std::ranges::count(joining_words, other_half) > 0;
  };
  bool draw = false;
  bool win = false;
  constexpr std::size_t longest_outcome = 5;
  for (std::size_t length = 2; length <= longest_outcome && length < word.size(); ++length) {
    const std::size_t at = word.size() - length;
    if (!is_joint(at, word.substr(0, at))) continue;
    const std::array<Word, 3> ending{Word{{}, word.substr(at), {}}, words[1], Word{}};
    draw = draw || match_phrase(ending).token.meaning == Meaning::Draw;
  }
  for (const std::string_view verb : {"won", "wins"}) {
    win = win || (word.starts_with(verb) && word != verb &&
                  (draw || is_joint(verb.size(), word.substr(verb.size()))));
  }
  if (win) return draw ? Hidden::WinAndDraw : Hidden::Win;
  return draw ? Hidden::Draw : Hidden::Nothing;
}

Match match_any(const Word& before, Meaning meaning_before, WordsAhead words) {
  if (const std::optional<Match> player = match_player(before.lower, words)) return *player;
  if (const std::optional<Match> cell = match_cell(meaning_before, words)) return *cell;
  if (std::ranges::all_of(words[0].lower, is_digit))
    return {{words[0].lower == "0" ? Meaning::Zero : Meaning::Number}};
  // `Grid.draw(` in a stack trace is a function's name, and means nothing.
  const std::string& after = words[1].gap;
  if (after.starts_with("()") ||
      (after.starts_with('(') && (words[0].gap == "." || words[0].gap == "::")))
    return {};
  Match match = match_phrase(words);
  if (match.token.meaning == Meaning::Other) match.token.hidden = hidden_in(words);
  // In "was hit", only "was" is the Passive token. The other words are tokens of their own.
  if (match.token.meaning == Meaning::Passive) match.length = 1;
  match.token.ends_in_s = words[match.length - 1].lower.ends_with('s');
  return match;
}

bool ends_clause(std::string_view gap) {
  if (gap == " ") return false;  // By far the commonest gap, so this saves time.
  return has_any(gap, ",;:.!?()[]|=>\t") || (gap.size() > 1 && has_any(gap, "-")) ||
         (gap.find("\xE2\x80") != std::string_view::npos && !is_apostrophe(gap));
}

bool ends_its_clause(std::span<const Token> tokens) {
  return tokens.size() == 1 || tokens[1].clause != tokens[0].clause;
}

/// Whether the first token is the whole value of a key, as Player-1 is in "loser=Player-1" and in
/// "Loser: Player-1 Winner: Player-2". It is not in "sank the opponent: Player-1 wins".
bool is_value(std::span<const Token> tokens) {
  constexpr std::array keys{Meaning::Other, Meaning::Player, Meaning::Aim, Meaning::LooseWin,
                            Meaning::Game};
  const auto follows_a_key = [&](std::size_t at) {
    return at < tokens.size() && has_any(tokens[at].gap, ":=");
  };
  if (!follows_a_key(0) || follows_a_key(1)) return false;
  return tokens[0].gap == "=" || ends_its_clause(tokens) ||
         (follows_a_key(2) && std::ranges::count(keys, tokens[1].meaning) > 0);
}

/// Gives the player at the start of `tokens` a role. `before` is the word that leads up to it.
void mark_role(Meaning before, std::span<Token> tokens) {
  const auto is_label = [](Meaning word) {
    return word == Meaning::Loser || word == Meaning::Opponent;
  };
  Token& player = tokens[0];
  const Meaning after = tokens.size() > 1 ? tokens[1].meaning : Meaning::Other;
  if (player.role == Role::Owner) return;
  if ((is_label(before) && is_value(tokens)) || (is_label(after) && is_value(tokens.subspan(1)))) {
    player.role = Role::OtherSide;
  } else if (before == Meaning::By) {
    player.role = Role::Agent;
  } else if (before == Meaning::Aim || before == Meaning::Against || after == Meaning::Passive ||
             player.gap.find("->") != std::string::npos) {
    player.role = Role::Object;
  }
}

/// Negates the first verb that the negation at the start of `tokens` covers in its clause.
void negate(std::span<Token> tokens) {
  const Meaning negation = tokens.front().meaning;
  // "No" goes with the next word, or with a hit a little further on: "no ship was hit".
  const std::size_t reach = std::min<std::size_t>(tokens.size(), negation == Meaning::No ? 4 : 12);
  for (std::size_t i = 1; i < reach && tokens[i].clause == tokens.front().clause; ++i) {
    const Meaning meaning = tokens[i].meaning;
    const bool new_subject = is_name(tokens[i]) && negation != Meaning::Nobody;
    if (new_subject || meaning == Meaning::OtherVerb ||
        (is_number(tokens[i]) && negation == Meaning::No))
      return;
    const bool hit = meaning == Meaning::Hit || meaning == Meaning::Hits;
    const bool win = is_win(tokens[i]);
    constexpr std::array others{Meaning::Miss, Meaning::Misses, Meaning::Draw, Meaning::LooseDraw,
                                Meaning::Win,  Meaning::Lost,   Meaning::Loser};
    if (!hit && !win && std::ranges::count(others, meaning) == 0) continue;
    tokens[i].negated = hit || negation == Meaning::Not || (negation == Meaning::No ? i == 1 : win);
    return;
  }
}

/// Whether the first token negates the word before it, as in "Hit? No", "draw = false" and
/// "hit=0 sunk=0". It does not in "hit: 0 ships left".
bool denies_word_before(std::span<const Token> tokens) {
  const bool alone = ends_its_clause(tokens);
  if (tokens[0].meaning == Meaning::Zero) {
    const bool before_a_key = tokens.size() > 2 && has_any(tokens[2].gap, ":=");
    const bool assigned = tokens[0].gap == "=";
    return has_any(tokens[0].gap, ":=") && (alone || before_a_key || assigned);
  }
  return tokens[0].meaning == Meaning::False ||
         (tokens[0].meaning == Meaning::No && alone && has_any(tokens[0].gap, ":=?"));
}

/// Makes a line's Wording from its words, by the FNV-1a hash.
class WordingHash {
 public:
  void add(Meaning meaning, WordsAhead words) {
    // Cells and numbers are alike, since a counter such as t9 looks like a cell and t10 does not.
    const bool varies = meaning == Meaning::Cell || std::ranges::any_of(words[0].lower, is_digit);
    if (meaning == Meaning::Player) {
      mix("@");
    } else if (!varies) {
      for (const Word& word : words) mix(word.lower);
    } else if (!after_a_value_) {
      mix("#");  // A list of values is worded the same however long it is.
    }
    after_a_value_ = varies;
  }

  [[nodiscard]] Wording wording() const { return Wording{hash_}; }

 private:
  void mix(std::string_view text) {
    constexpr std::uint64_t prime = 0x100000001B3;
    for (const char c : text) hash_ = (hash_ ^ static_cast<unsigned char>(c)) * prime;
  }

  std::uint64_t hash_ = 0xCBF29CE484222325;
  bool after_a_value_ = false;
};

}  // namespace

TokenLine tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  WordingHash hash;
  tokens.reserve(line.size() / 2 + 1);  // The most there can be. Growing would double the memory.
  std::size_t clause = 0;
  for (WordReader words(line); !words.at_end();) {
    Match match = match_any(words.previous(),
                            tokens.empty() ? Meaning::Other : tokens.back().meaning, words.ahead());
    match.token.gap = words.ahead().front().gap;
    if (ends_clause(match.token.gap) || match.token.meaning == Meaning::NewClause) ++clause;
    match.token.clause = clause;
    hash.add(match.token.meaning, words.ahead().first(match.length));
    tokens.push_back(std::move(match.token));
    words.skip(match.length);
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::span<Token> rest = std::span(tokens).subspan(i);
    const Meaning meaning = tokens[i].meaning;
    if (meaning == Meaning::Not || meaning == Meaning::No || meaning == Meaning::Nobody)
      negate(rest);
    if (i > 0 && denies_word_before(rest)) tokens[i - 1].negated = true;
    if (is_name(tokens[i])) {
      const bool joined = i > 0 && !has_any(tokens[i].gap, ".,;!?");
      mark_role(joined ? tokens[i - 1].meaning : Meaning::Other, rest);
    }
  }
  return {std::move(tokens), hash.wording()};
}

}  // namespace battleship

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/types.h"
#include "judge/vocabulary.h"

namespace battleship {

/// Plain is `Player-1` or `C3`. Varied is `Player A`, `Player One`, `C-3` or `('C', 3)`.
enum class Spelling : std::uint8_t { Plain, Varied };

/// The part that a player's name plays in its clause.
enum class Role : std::uint8_t {
  Subject,
  /// "Player-1's fleet"
  Owner,
  /// "fires at Player-1"
  Object,
  /// "won by Player-1"
  Agent,
  /// "loser=Player-1", "Defender: Player-1" and "Player-1: loser"
  OtherSide,
};

/// The outcome that is hidden in a word like `battlePeace`, where a line end is missing.
enum class Hidden : std::uint8_t { Nothing, Win, Draw, WinAndDraw };

struct Token {
  Meaning meaning = Meaning::Other;
  bool negated = false;
  /// Whether the last word ends in "s". It hints that a word which the vocabulary lacks is a verb,
  /// such as "targets" or "bombards".
  bool ends_in_s = false;
  Hidden hidden = Hidden::Nothing;
  Spelling spelling = Spelling::Plain;
  Player player = Player::One;
  Role role = Role::Subject;
  Cell cell{};
  std::size_t clause = 0;
  /// The spaces and punctuation before it.
  std::string gap{};
};

inline bool has_any(std::string_view gap, std::string_view marks) {
  return gap.find_first_of(marks) != std::string_view::npos;
}

inline bool is_name(const Token& token) {
  return token.meaning == Meaning::Player || token.meaning == Meaning::UnsetPlayer;
}

inline bool is_number(const Token& token) {
  return token.meaning == Meaning::Number || token.meaning == Meaning::Zero;
}

inline bool is_win(const Token& token) {
  return token.meaning == Meaning::Won || token.meaning == Meaning::Wins ||
         token.meaning == Meaning::LooseWin;
}

inline bool is_affirmed(const Token& token) { return !token.negated; }
inline bool is_plain(const Token& token) { return token.spelling == Spelling::Plain; }
inline bool is_subject(const Token& token) { return token.role == Role::Subject; }

/// A 64-bit hash of a line's words. Lines that differ only in players, cells, numbers, case and
/// punctuation have the same wording.
enum class Wording : std::uint64_t {};

struct TokenLine {
  /// Each has its clause, and is negated if a negation covers it.
  std::vector<Token> tokens;
  Wording wording{};
};

TokenLine tokens_of(std::string_view line);

}  // namespace battleship

#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/tokens.h"

namespace battleship {

/// Some of a sentence's tokens, in order. Comparing two pointers tells which token comes first.
using Choice = std::vector<const Token*>;

template <class Test>
Choice only(Choice choice, Test test) {
  std::erase_if(choice, [&](const Token* token) { return !test(*token); });
  return choice;
}

/// Those that pass the test, or all of them if none does.
template <class Test>
Choice preferring(Choice choice, Test test) {
  if (std::ranges::none_of(choice, [&](const Token* token) { return test(*token); })) return choice;
  return only(std::move(choice), test);
}

/// Whether there is a token, and all have the same `part`, such as their player or their cell.
template <class Part>
bool agree_on(const Choice& choice, Part part) {
  return !choice.empty() && std::ranges::all_of(choice, [&](const Token* token) {
    return std::invoke(part, *token) == std::invoke(part, *choice[0]);
  });
}

/// One line's tokens, and those of them that may be a shot's player, cell and result.
struct Sentence : TokenLine {
  explicit Sentence(std::string_view line) : TokenLine(tokens_of(line)) {
    const auto may_act = [](const Token& player) { return player.role != Role::OtherSide; };
    players = preferring(only(with(Meaning::Player), may_act), is_plain);
    // In "hit ship Q1 at C3", Q1 is a ship's name.
    cells = preferring(preferring(with(Meaning::Cell), is_plain),
                       [&](const Token& cell) { return before(cell).meaning != Meaning::Ship; });
    const auto has_no_count = [&](const Token& token) { return !has_count(token); };
    results = preferring(with(Meaning::Hit, Meaning::Miss), has_no_count);
    if (results.empty()) results = only(with(Meaning::Hits, Meaning::Misses), has_no_count);
    // "Opponent: Player-1, A1, miss" has nobody else who could have fired.
    if (players.empty() && !cells.empty() && !results.empty()) players = with(Meaning::Player);
  }
  Sentence(const Sentence&) = delete;
  Sentence& operator=(const Sentence&) = delete;

  template <class... Meanings>
  [[nodiscard]] Choice with(Meanings... meanings) const {
    Choice chosen;
    for (const Token& token : tokens) {
      if (((token.meaning == meanings) || ...)) chosen.push_back(&token);
    }
    return chosen;
  }

  template <class... Meanings>
  [[nodiscard]] bool has(Meanings... meanings) const {
    return std::ranges::any_of(
        tokens, [&](const Token& token) { return ((token.meaning == meanings) || ...); });
  }

  [[nodiscard]] const Token& before(const Token& token) const {
    return &token == &tokens.front() ? edge : *(&token - 1);
  }
  [[nodiscard]] const Token& after(const Token& token) const {
    return &token == &tokens.back() || &token == &edge ? edge : *(&token + 1);
  }

  /// True of "3 hits" and "hits: 3", but not of "hits. 3 missiles left".
  [[nodiscard]] bool has_count(const Token& token) const {
    return (is_number(before(token)) && before(token).clause == token.clause) ||
           (is_number(after(token)) && !has_any(after(token).gap, ".,;!("));
  }

  Choice players;
  Choice cells;
  Choice results;
  /// Stands for what lies before the first token and after the last.
  Token edge;
};

}  // namespace battleship

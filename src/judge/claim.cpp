#include "judge/claim.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "text/names.h"

namespace battleship {
namespace {

using Word = std::string_view;
using Words = std::span<const Word>;
using Kind = Claim::Kind;

/// In lower case, with a space for each colour code.
std::string plain_text(std::string_view line) {
  std::string text;
  text.reserve(line.size());
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line.substr(at).starts_with("\x1B[")) {
      at = std::min(line.find_first_not_of("0123456789;?", at + 2), line.size());
      text += ' ';
    } else {
      text += to_lower(line[at]);
    }
  }
  return text;
}

/// Whether the text starts with an English word that only looks like a win or a draw.
bool starts_with_lookalike(std::string_view text) {
  constexpr std::array<Word, 5> lookalikes{"won't", "won\xE2\x80\x99t", "wonder", "withdraw",
                                           "sortie"};
  return std::ranges::any_of(lookalikes, [&](Word word) { return text.starts_with(word); });
}

/// Runs of letters and digits. "player" is a word wherever it stands.
std::vector<Word> split(std::string_view text) {
  constexpr Word player = "player";
  std::vector<Word> words;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && is_alphanumeric(text[length]) &&
           !text.substr(length).starts_with(player)) {
      ++length;
    }
    if (text.starts_with(player)) length = player.size();
    if (length > 0 && !starts_with_lookalike(text)) words.push_back(text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return words;
}

// Each of these asks about the start of some words.
bool starts(Words words, Word first, Word second) {
  return words.size() > 1 && words[0] == first && words[1] == second;
}
bool is_player(Words words) { return starts(words, "player", "1") || starts(words, "player", "2"); }
bool is_fires(Words words) { return words[0] == "fires"; }
bool is_cell(Words words) { return cell_named(words[0]).has_value(); }
bool is_hit(Words words) { return words[0] == "hit"; }
bool is_miss(Words words) { return words[0] == "miss" || words[0] == "missed"; }
bool is_result(Words words) { return is_hit(words) || is_miss(words); }
bool is_skip(Words words) { return starts(words, "no", "more"); }
bool is_win(Words words) { return words[0] == "won" || words[0] == "wins"; }

constexpr std::array<Word, 4> draw_names{"draw", "drawn", "tie", "peace"};

bool is_draw(Words words) {
  return std::ranges::count(draw_names, words[0]) > 0 || starts(words, "no", "winner");
}

// A win and a draw with no line end between them: "won the battlePeace", "wonThe game is a tie".
bool ends_as_draw(Words words) {
  return std::ranges::any_of(draw_names, [&](Word name) { return words[0].ends_with(name); }) ||
         (words[0].ends_with("no") && words.size() > 1 && words[1] == "winner");
}
bool starts_as_win(Words words) {
  return words[0].starts_with("won") || words[0].starts_with("wins");
}

using Test = bool (*)(Words);

/// The words from the first match on. Empty if there is none.
Words from(Words words, Test test) {
  while (!words.empty() && !test(words)) words = words.subspan(1);
  return words;
}

Words before(Words words, Test test) {
  return words.first(words.size() - from(words, test).size());
}
bool has(Words words, Test test) { return !from(words, test).empty(); }

int count(Words words, Test test) {
  int matches = 0;
  for (; !(words = from(words, test)).empty(); words = words.subspan(1)) ++matches;
  return matches;
}

/// The words from the verb's subject on: the last player before it, or else the line's first.
/// A prompt that was left without a line end may name another player earlier.
Words from_subject(Words words, Test verb) {
  const std::size_t from_verb = from(words, verb).size();
  Words subject = from(words, is_player);
  for (Words next = subject; from_verb > 0 && next.size() > from_verb;) {
    subject = next;
    next = from(next.subspan(1), is_player);
  }
  return subject;
}

Player player_at(Words subject) { return subject[1] == "1" ? Player::One : Player::Two; }

Claim read_shot(Words words) {
  const Words subject = from_subject(words, is_fires);
  // The rest of the line counts only for what the shooter's own clause leaves out.
  const Words results = has(subject, is_result) ? subject : words;
  Words cells = before(subject, is_result);
  if (!has(cells, is_cell)) cells = has(subject, is_cell) ? subject : words;
  cells = from(cells, is_cell);

  const auto differs = [&](Word word) { return cell_named(word) && word != cells.front(); };
  const std::optional<Cell> target = cells.empty() ? std::nullopt : cell_named(cells.front());
  if (!target || std::ranges::any_of(cells, differs) ||
      has(results, is_hit) == has(results, is_miss)) {
    return {Kind::UnreadableShot};
  }
  return {Kind::Shot, player_at(subject), *target,
          has(results, is_hit) ? ShotResult::Hit : ShotResult::Miss};
}

}  // namespace

std::optional<Claim> read_claim(std::string_view line, DrawWords draw_words) {
  const std::string text = plain_text(line);
  const std::vector<Word> words = split(text);
  const bool draw = draw_words == DrawWords::Count && has(words, is_draw);
  if (!has(words, is_player)) return draw ? std::optional(Claim{Kind::Draw}) : std::nullopt;

  const int wins = count(words, is_win);
  const int skips = count(words, is_skip);
  if (has(words, starts_as_win) && has(words, ends_as_draw)) return Claim{Kind::WinAndDraw};
  if (has(words, is_fires) || (has(words, is_cell) && has(words, is_result))) {
    const bool several = count(words, is_fires) > 1 || wins > 0 || skips > 0 || draw;
    return several ? Claim{Kind::SeveralEvents} : read_shot(words);
  }
  if (draw) return Claim{Kind::Draw};
  if (wins > 1 || (wins == 0 && skips > 1)) return Claim{Kind::SeveralEvents};
  if (wins > 0) return Claim{Kind::Win, player_at(from_subject(words, is_win))};
  if (skips > 0) return Claim{Kind::Skip, player_at(from_subject(words, is_skip))};
  return std::nullopt;
}

Claim claim_of(const Event& event) {
  if (const auto* shot = std::get_if<Shot>(&event)) {
    return {Kind::Shot, shot->player, shot->target, result_of(shot->impact)};
  }
  if (const auto* skip = std::get_if<OutOfMissiles>(&event)) return {Kind::Skip, skip->player};
  if (const auto* victory = std::get_if<Victory>(&event)) return {Kind::Win, victory->player};
  return {Kind::Draw};
}

}  // namespace battleship

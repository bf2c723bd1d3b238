#include "judge/reading.h"

#include "judge/sentence.h"

namespace battleship {

bool resembles(std::string_view text, const Claim& claim) {
  const Sentence line(text);
  if (claim.kind == Claim::Kind::Shot)
    return agree_on(line.cells, &Token::cell) && line.cells[0]->cell == claim.target;
  if (is_result(claim)) return !line.players.empty();
  return std::ranges::count(line.players, claim.player, &Token::player) > 0;
}

bool is_nearly_a_shot(std::string_view text) {
  const Sentence line(text);
  if (line.results.empty()) return line.has(Meaning::Fires, Meaning::Shoots) && !line.cells.empty();
  return line.has(Meaning::Player, Meaning::Cell, Meaning::Number, Meaning::Zero);
}

std::string missing_from_shot(std::string_view text) {
  const Sentence line(text);
  std::string lack = line.players.empty() ? ", no player" : "";
  if (line.cells.empty()) lack += ", no cell";
  if (line.results.empty()) lack += ", no hit or miss";
  return lack.empty() ? "its cell or its result is unclear" : "found" + lack.substr(1);
}

bool is_nearly_a_skip(std::string_view text) { return Sentence(text).has(Meaning::Skip); }

std::optional<Player> implied_winner(std::string_view text) {
  const Sentence line(text);
  const Choice players = line.with(Meaning::Player);
  const bool wins = line.has(Meaning::Win);
  if (!agree_on(players, &Token::player) || (!wins && !line.has(Meaning::Lost, Meaning::Loser)))
    return std::nullopt;
  return wins && !line.has(Meaning::Not) ? players[0]->player : opponent(players[0]->player);
}

}  // namespace battleship

#include "judge/scorecard.h"

#include <sstream>

#include "battleship/notation.h"
#include "battleship/parser.h"
#include "input/answers.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {

std::vector<NamedGame> named_games() {
  return {
#include "scorecard_games.inc"
  };
}

std::string_view name_of(Form form) {
  if (form == Form::Plain) return "the plain form";
  return form == Form::FourLines ? "the bare form with four lines a ship"
                                 : "the labelled form with four lines a ship";
}

std::optional<std::string> written_in(Form form, const GameConfig& game) {
  std::ostringstream out;
  if (form == Form::Plain) {
    write_game(out, game);
    return out.str();
  }
  if (game.fleet.size() != 2) return std::nullopt;
  const auto add = [&](Field field, const std::string& value) {
    out << (form == Form::Labelled ? label_of(field) + ' ' : "") << value << '\n';
  };
  add({FieldKind::Area}, std::to_string(game.area.width) + ' ' + row_letter(game.area.height - 1));
  for (std::size_t i = 0; i < game.fleet.size(); ++i) {
    const auto [type, size] = game.fleet[i];
    add({FieldKind::Type, i + 1}, {letter_of(type)});
    add({FieldKind::Dimension, i + 1},
        std::to_string(size.width) + ' ' + std::to_string(size.height));
    for (const Player player : both_players) {
      add({FieldKind::Position, i + 1, player}, to_string(game.positions[player][i]));
    }
  }
  for (const Player player : both_players) add(targets_of(player), names_of(game.targets[player]));
  return out.str();
}

}  // namespace battleship

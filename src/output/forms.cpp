#include "output/forms.h"

#include <ostream>

#include "battleship/notation.h"
#include "battleship/turn_engine.h"
#include "input/answers.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

bool has_labels(Form form) { return form == Form::Labelled || form == Form::LabelledWithCount; }
bool has_count(Form form) { return form != Form::Bare && form != Form::Labelled; }

std::string text_in(Form form, const GameConfig& game, std::string_view no_targets) {
  std::string text;
  const auto add = [&](Field field, std::string_view value, char end = '\n') {
    if (has_labels(form)) text += label_of(field) + ' ';
    text.append(value) += end;
  };
  const char within_ship = form == Form::Plain ? ' ' : '\n';
  add({FieldKind::Area}, std::to_string(game.area.width) + ' ' + row_letter(game.area.height - 1));
  if (has_count(form)) add({FieldKind::Count}, std::to_string(game.fleet.size()));
  for (std::size_t i = 0; i < game.fleet.size(); ++i) {
    const auto [type, size] = game.fleet[i];
    add({FieldKind::Type, i + 1}, std::string{letter_of(type)}, within_ship);
    add({FieldKind::Dimension, i + 1},
        std::to_string(size.width) + ' ' + std::to_string(size.height), within_ship);
    add({FieldKind::Position, i + 1, Player::One}, to_string(game.positions.one[i]), within_ship);
    add({FieldKind::Position, i + 1, Player::Two}, to_string(game.positions.two[i]));
  }
  for (const Player player : both_players) {
    const std::string names = names_of(game.targets[player]);
    add(targets_of(player), names.empty() ? no_targets : names);
  }
  return text;
}

}  // namespace

std::string name_of(Form form) {
  if (form == Form::Plain) return "plain form";
  return std::string(has_labels(form) ? "labelled form" : "bare form") +
         (has_count(form) ? " with a count" : "");
}

std::optional<std::string> written_in(Form form, const GameConfig& game) {
  if (!has_count(form) && game.fleet.size() != 2) return std::nullopt;
  return text_in(form, game, "");
}

void write_game(std::ostream& out, const GameConfig& game) {
  const TurnEngine only_if_legal(game);  // Throws if the game breaks a rule.
  out << text_in(Form::Plain, game, "-");
}

}  // namespace battleship

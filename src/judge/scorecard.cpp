#include "judge/scorecard.h"

#include <array>
#include <map>
#include <sstream>
#include <utility>

#include "battleship/notation.h"
#include "battleship/parser.h"
#include "input/answers.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

/// The turn rules first, then the cells, the shapes and the limits.
constexpr auto contents = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"classic", "the exercise's own game"},
    {"player-1-wins", "hits keep the turn; spare missiles stay unfired"},
    {"player-2-wins", "a miss passes the turn, and Player-2 can win"},
    {"player-1-runs-out", "Player-1 has no missile, and skips each turn"},
    {"player-2-runs-out", "Player-2 has no missile, and skips each turn"},
    {"last-missile-hits", "a hit with a player's last missile"},
    {"last-missile-wins", "a win with the winner's last missile"},
    {"no-missile-left-wins", "a win with the game's last missile is no draw"},
    {"draw", "no missiles left, and both fleets afloat"},
    {"own-positions", "each player's ships lie at their own positions"},
    {"q-cell", "a Q cell takes two hits"},
    {"destroyed-cell", "a shot at a destroyed cell misses"},
    {"destroyed-q-cell", "a third shot at a Q cell misses"},
    {"wide-ship", "a ship 3 wide and 1 high"},
    {"tall-ship", "a ship 1 wide and 3 high"},
    {"block-ship", "a ship 2 wide and 2 high"},
    {"one-ship", "a fleet of one ship"},
    {"three-ships", "a fleet of three ships"},
    {"widest-area", "an area 9 columns wide"},
    {"tallest-area", "an area with rows A to Z"},
    {"full-area", "ships on every cell of the area"},
});

}  // namespace

std::vector<NamedGame> named_games() {
  const std::map<std::string_view, std::string_view> texts{
#include "scorecard_games.inc"
  };
  std::vector<NamedGame> games;
  games.reserve(contents.size());
  for (const auto& [name, about] : contents) {
    games.push_back({std::string(name), std::string(about), parse_game(texts.at(name)).config});
  }
  return games;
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

#include "play/saved_game.h"

#include <algorithm>
#include <sstream>

#include "battleship/notation.h"
#include "input/diagnostic.h"
#include "input/game_file.h"
#include "rules/fleet.h"
#include "rules/replay.h"
#include "setup/random_game.h"
#include "text/line_reader.h"

namespace battleship {
namespace {

constexpr std::string_view settings_mark = "# play:";
constexpr PerPlayer<std::string_view> seat_keys{"player1", "player2"};
constexpr PerPlayer<std::string_view> missile_keys{"missiles1", "missiles2"};

std::string settings_of(const SavedGame& game) {
  std::string line(settings_mark);
  const auto add = [&](std::string_view key, std::string_view value) {
    line.append(" ").append(key).append("=").append(value);
  };
  for (const Player player : both_players) {
    add(seat_keys[player], name_of(game.seats[player]));
    if (game.missiles[player]) add(missile_keys[player], std::to_string(*game.missiles[player]));
  }
  add("seed", std::to_string(game.seed));
  return line;
}

/// False if the word is no setting.
bool read_setting(std::string_view word, SavedGame& game) {
  const std::size_t equals = word.find('=');
  const std::string_view key = word.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : word.substr(equals + 1);
  const std::optional<std::uint64_t> number = number_in(value);
  const auto seat = std::ranges::find(seat_names, value) - seat_names.begin();
  for (const Player player : both_players) {
    if (key == seat_keys[player] && seat < std::ssize(seat_names)) {
      game.seats[player] = static_cast<Seat>(seat);
      return true;
    }
    if (key == missile_keys[player] && number && *number <= most_missiles) {
      game.missiles[player] = static_cast<std::size_t>(*number);
      return true;
    }
  }
  if (key != "seed" || !number) return false;
  game.seed = *number;
  return true;
}

/// False if the file records none.
bool read_settings(std::string_view text, SavedGame& game) {
  std::istringstream in{std::string(text)};
  LineReader lines(in);
  std::optional<Snippet> line = lines.next();
  while (line && !line->text().starts_with(settings_mark)) line = lines.next();
  if (!line) return false;
  for (Snippet rest = line->part(settings_mark.size()); !rest.blank();) {
    const Snippet word = rest.take_word();
    if (!read_setting(word.text(), game)) {
      refuse(word, cite(word.text()) + " is no setting of a saved game; correct it, or remove it");
    }
  }
  return true;
}

/// If a replay stops short of some target, the player who is then to move.
std::optional<Player> holds_up_replay(const SavedGame& game) {
  TurnEngine engine = starting_engine(game);
  const PerPlayer<std::size_t> fired = replay(engine, game.config, [](const Event&) {});
  const auto all_fired = [&](Player player) {
    return fired[player] == game.config.targets[player].size();
  };
  if (std::ranges::all_of(both_players, all_fired)) return std::nullopt;
  return engine.to_move();
}

}  // namespace

TurnEngine starting_engine(const SavedGame& game) {
  constexpr std::size_t plenty = SIZE_MAX;
  return {{deploy(game.config, Player::One), deploy(game.config, Player::Two)},
          {game.missiles.one.value_or(plenty), game.missiles.two.value_or(plenty)}};
}

std::string text_of(const SavedGame& game, Ending ending) {
  std::ostringstream out;
  if (ending == Ending::Unfinished) out << unfinished_mark << '\n' << settings_of(game) << '\n';
  write_game(out, game.config);
  return out.str();
}

SavedGame read_saved_game(std::string_view text, std::uint64_t seed) {
  GameFile file = read_game_file(text);
  if (!file.unfinished) {
    refuse({}, "this is no unfinished game, which starts with '" + std::string(unfinished_mark) +
                   "'; to see how it went, leave out 'play'");
  }
  if (file.unread_rest) throw InputError(*file.unread_rest);
  SavedGame game{std::move(file.config)};
  game.seed = seed;
  if (!read_settings(text, game)) {
    // No limit is on record, but a player whom the other outlasted must have run out.
    if (const std::optional<Player> unarmed = holds_up_replay(game)) {
      game.missiles[*unarmed] = game.config.targets[*unarmed].size();
    }
  }
  if (holds_up_replay(game)) {
    refuse({}, "this game cannot be resumed, as some of its targets could not have been fired yet");
  }
  return game;
}

}  // namespace battleship

#include "play/saved_game.h"

#include <algorithm>
#include <sstream>

#include "battleship/notation.h"
#include "input/diagnostic.h"
#include "input/game_file.h"
#include "input/markup.h"
#include "rules/fleet.h"
#include "rules/replay.h"
#include "setup/random_game.h"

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

/// What a `# play:` line records.
struct Settings {
  PerPlayer<std::optional<Seat>> seats;
  PerPlayer<std::optional<std::size_t>> missiles;
  std::optional<std::uint64_t> seed;
};

/// False if the word is no setting.
bool read_setting(std::string_view word, Settings& settings) {
  const std::size_t equals = word.find('=');
  const std::string_view key = word.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : word.substr(equals + 1);
  const std::optional<std::uint64_t> number = number_in(value);
  const auto seat = std::ranges::find(seat_names, value) - seat_names.begin();
  for (const Player player : both_players) {
    if (key == seat_keys[player] && seat < std::ssize(seat_names)) {
      settings.seats[player] = static_cast<Seat>(seat);
      return true;
    }
    if (key == missile_keys[player] && number && *number <= most_missiles) {
      settings.missiles[player] = static_cast<std::size_t>(*number);
      return true;
    }
  }
  if (key != "seed" || !number) return false;
  settings.seed = number;
  return true;
}

/// Whether the comment is a line of settings, unlike a user's `# play: again on Monday`.
bool holds_settings(Snippet comment) {
  if (!comment.text().starts_with(settings_mark)) return false;
  const Snippet words = content_of(comment.part(settings_mark.size()));
  return words.blank() || words.text().find('=') != std::string_view::npos;
}

Settings read_settings(Snippet comment) {
  Settings settings;
  for (Snippet rest = content_of(comment.part(settings_mark.size())); !rest.blank();) {
    const Snippet word = rest.take_word();
    if (!read_setting(word.text(), settings)) {
      refuse(word, cite(word.text()) + " is no setting of a saved game; correct it, or remove it");
    }
  }
  return settings;
}

/// Sorts a line's comment into the save's own and the user's.
void read_comment(const ParsedLine& line, std::optional<Settings>& settings, Comments& users) {
  Snippet comment = comment_in(line.text);
  const auto is_the_settings = [&] { return !settings && holds_settings(comment); };
  const bool stands_alone = !line.field && line.dropped.empty();
  const bool is_the_saves_own = line.marks_game_unfinished || (stands_alone && is_the_settings());
  if (!is_the_saves_own) return users.keep_from(line);
  // After a comment of the save's own, a further # starts another comment.
  while (is_unfinished_mark(comment) || is_the_settings()) {
    if (is_the_settings()) settings = read_settings(comment);
    comment = comment_in(comment.part(1));
  }
  users.keep_on_top(comment.text());
}

/// For a game without the unfinished mark.
std::string why_not_resumable(const GameConfig& game) {
  const std::string advice = "leave out 'play' to see the game's transcript";
  if (const std::optional<Player> winner = winner_of(game))
    return "this game is over, as " + to_string(*winner) + " has won; " + advice;
  return "only a game with the line '" + std::string(unfinished_mark) +
         "' before its area can be resumed; add that line, or " + advice;
}

/// If a replay stops with some targets unfired, the player who is then to move.
std::optional<Player> who_stalls_replay(const SavedGame& game) {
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
  write_game(out, game.config);
  std::string text;
  if (ending == Ending::Unfinished)
    text = std::string(unfinished_mark) + '\n' + settings_of(game) + '\n';
  game.comments.append_game(text, out.str());
  return text;
}

ResumedGame read_saved_game(std::string_view text, PerPlayer<std::optional<Seat>> seats,
                            std::uint64_t seed) {
  SavedGame game;
  std::optional<Settings> line;
  // The mark counts here even if a player has won. `kill -9` just after the winning shot leaves
  // such a save, and resuming it tells the win and takes the mark off.
  bool marked = false;
  GameFile file = read_game_file(text, [&](const ParsedLine& parsed) {
    if (parsed.marks_game_unfinished) marked = true;
    read_comment(parsed, line, game.comments);
  });
  if (!marked) refuse({}, why_not_resumable(file.config));
  if (file.unread_rest) throw InputError(*file.unread_rest);
  const Settings settings = line.value_or(Settings{});
  game.config = std::move(file.config);
  game.missiles = settings.missiles;
  game.seed = settings.seed.value_or(seed);
  // A file with no settings line records no missile limit. But if one player fired on while the
  // other was due to move, that other must have run out.
  if (const std::optional<Player> unarmed = line ? std::nullopt : who_stalls_replay(game))
    game.missiles[*unarmed] = game.config.targets[*unarmed].size();
  if (who_stalls_replay(game)) {
    refuse({}, "this game cannot be resumed, as some of its targets could not have been fired yet");
  }
  std::vector<std::string> defaults;
  for (const Player player : both_players) {
    const std::optional<Seat> seat = seats[player] ? seats[player] : settings.seats[player];
    game.seats[player] = seat.value_or(game.seats[player]);
    std::string facts = seat ? "" : " is " + std::string(name_of(game.seats[player]));
    if (!line)
      facts += std::string(seat ? "" : " and") +
               (game.missiles[player] ? " has no missile left" : " has no limit on missiles");
    if (!facts.empty()) defaults.push_back(to_string(player) + facts);
  }
  if (!settings.seed) defaults.emplace_back("The seed is a new one");
  return {std::move(game), std::move(defaults)};
}

}  // namespace battleship

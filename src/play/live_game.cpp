#include "play/live_game.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include "battleship/transcript.h"
#include "computer/match.h"
#include "input/messages.h"
#include "platform/files.h"
#include "play/placing.h"
#include "rules/replay.h"
#include "text/names.h"

namespace battleship {
namespace {

/// A human's hints come from the hard level.
Level level_of(Seat seat) {
  if (seat == Seat::Easy) return Level::Easy;
  return seat == Seat::Medium ? Level::Medium : Level::Hard;
}

ComputerPlayer computer_for(const SavedGame& game, Player player) {
  return seeded_computer(level_of(game.seats[player]), game.config, game.seed, player);
}

Ending ending_of(const TurnEngine& engine) {
  return engine.finished() ? Ending::Finished : Ending::Unfinished;
}

/// A file's name as it was typed, without the spaces and any quotes around it.
std::string path_in(std::string_view text) {
  text = without_outer_spaces(text);
  const bool quoted = text.size() > 1 && text.front() == text.back() &&
                      (text.front() == '"' || text.front() == '\'');
  return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

/// As in a shell, a path's first part may be `~`. Throws Failure if there is no home folder.
std::string with_home_folder(const std::string& path) {
  if (!path.starts_with('~') || *platform::path_of(path).begin() != "~") return path;
  const std::string home = platform::home_folder();
  if (home.empty()) throw Failure("no home folder is set for ~ to stand for; give the whole path");
  return home + path.substr(1);
}

}  // namespace

LiveGame::LiveGame(SavedGame game, std::optional<SeenFile> origin, const Console& console)
    : game_(std::move(game)),
      console_(console),
      dialogue_(console),
      view_(game_, console),
      computers_{computer_for(game_, Player::One), computer_for(game_, Player::Two)} {
  if (origin) earlier_files_.push_back(std::move(*origin));
}

bool LiveGame::save_to(const std::string& path) {
  SaveFile file(path, console_.err);
  if (!may_replace(file.seen())) return false;
  if (file_) earlier_files_.push_back(file_->seen());
  file_ = std::move(file);
  return true;
}

/// A file with content needs a yes, unless it is this game's own and nobody has changed it.
bool LiveGame::may_replace(const SeenFile& file) {
  // A pipe has no contents, and must not be compared: MSVC would open it, and so use it up.
  if (file.contents.empty()) return true;
  const auto is_as_it_was = [&](const SeenFile& own) { return is_unchanged(file, own); };
  const bool is_own =
      (file_ && is_as_it_was(file_->seen())) || std::ranges::any_of(earlier_files_, is_as_it_was);
  if (is_own) return true;

  const bool unfinished = holds_unfinished_game(file);
  const std::string fact =
      printable(file.path) + (unfinished ? " holds an unfinished game" : " is not empty");
  if (console_.keyboard) return dialogue_.confirm(fact + ". Replace it?");
  throw Failure(fact + ", and there is no terminal to ask at.\nRemove the file, or name another." +
                (unfinished ? " To resume that game: " + resume_command(file) : ""));
}

bool LiveGame::place_fleets() {
  const Secrecy secrecy = humans_in(game_) == 2 ? Secrecy::Hidden : Secrecy::Open;
  const auto place = [&](Player player) {
    if (game_.seats[player] != Seat::Human) return true;
    const std::optional<Layout> layout = ask_for_layout(dialogue_, game_, player, secrecy);
    if (layout) game_.config.positions[player] = *layout;
    return layout.has_value();
  };
  return place(Player::One) && place(Player::Two);
}

Ending LiveGame::fight() {
  TurnEngine engine = starting_engine(game_);
  try {
    play_on(engine);
  } catch (...) {
    if (file_) file_->close(game_, ending_of(engine));
    throw;
  }
  if (engine.finished()) view_.show_result(engine);
  if (file_) file_->close(game_, ending_of(engine));
  return ending_of(engine);
}

void LiveGame::play_on(TurnEngine& engine) {
  replay(engine, game_.config, [&](const Event& event) { note(engine, event); });
  const auto next_target = [&](Player shooter) {
    return game_.seats[shooter] == Seat::Human ? ask_for_target(engine)
                                               : computers_[shooter].choose_target();
  };
  // Each shot is saved before it is printed, since a write to a pipe may block, or end the program.
  if (file_) file_->update(game_, ending_of(engine));
  console_.out.flush();
  run_turns(engine, next_target, [&](const Event& event) {
    if (const Shot* const shot = std::get_if<Shot>(&event))
      game_.config.targets[shot->player].push_back(shot->target);
    if (file_ && !std::holds_alternative<OutOfMissiles>(event))
      file_->update(game_, ending_of(engine));
    note(engine, event);
    console_.out.flush();
  });
}

void LiveGame::note(const TurnEngine& engine, const Event& event) {
  if (const Shot* const shot = std::get_if<Shot>(&event))
    computers_[shot->player].record(shot->target, result_of(shot->impact));
  view_.note(engine, event);
  console_.out << to_string(event) << '\n';
}

std::optional<Cell> LiveGame::ask_for_target(const TurnEngine& engine) {
  const Player shooter = engine.to_move();
  view_.show_turn(engine, std::exchange(legend_, Legend::None));
  const std::string prompt = to_string(shooter) + ", your target (or hint, save, help, quit):";
  while (const std::optional<Snippet> answer = dialogue_.ask(prompt, Secrecy::Open, quitting())) {
    Snippet rest = *answer;
    if (equals_ignoring_case(rest.take_word().text(), "save")) {
      start_saving(rest);
    } else if (says(*answer, "board")) {
      view_.show_turn(engine, Legend::Whole);
    } else if (request_in(*answer) == Request::Back) {
      console_.err << "A shot cannot be taken back.\n";
    } else if (says(*answer, "hint")) {
      console_.err << "Hint: try " << to_string(computers_[shooter].choose_target()) << ".\n";
    } else if (const std::optional<std::string> fault = fault_in(only_word(*answer), shooter)) {
      console_.err << *fault << ".\n";
    } else {
      return cell_named(only_word(*answer));
    }
  }
  return std::nullopt;
}

/// A q may be half of a cell's name, so it must not lose a game by itself.
Quitting LiveGame::quitting() const {
  const bool has_begun = !game_.config.targets.one.empty() || !game_.config.targets.two.empty();
  return console_.keyboard && has_begun && !is_being_saved() ? Quitting::NeedsAYes
                                                             : Quitting::AtOnce;
}

std::optional<std::string> LiveGame::fault_in(std::string_view target, Player shooter) const {
  const std::optional<Cell> cell = cell_named(target);
  if (!cell) return messages::not_a_cell(target);
  const Size area = game_.config.area;
  if (!contains(area, *cell))
    return to_string(*cell) + " is outside the area (" + extent_of(area) + ')';
  const ShotChart& chart = view_.chart_of(shooter);
  if (!chart.spent(*cell)) return std::nullopt;
  return to_string(*cell) + " is spent: you have already " +
         (chart.at(*cell) == Sighting::HitTwice ? "hit it twice" : "missed there");
}

void LiveGame::start_saving(Snippet name) {
  const std::string path = path_in(name.text());
  if (path.empty() || path == "-") {
    console_.err << (is_being_saved() ? "The game is being saved as " + file_->name() + ".\n"
                                      : "Give a file to save in, as in: save game.txt\n");
    return;
  }
  try {
    if (save_to(with_home_folder(path))) {
      file_->update(game_, Ending::Unfinished);
    } else {
      console_.err << "It is left as it was.\n";
    }
  } catch (const Failure& failure) {
    console_.err << "error: " << failure.what() << '\n';
  }
}

}  // namespace battleship

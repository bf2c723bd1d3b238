#include "play/live_game.h"

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include "battleship/transcript.h"
#include "computer/match.h"
#include "platform/platform.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

/// Each kind of ship once, with its number if there are several.
std::string describe(const std::vector<Ship>& fleet) {
  std::vector<std::string> items{"Each fleet (type, width x height):"};
  for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
    if (std::ranges::find(fleet, *ship) != ship) continue;
    const auto count = std::ranges::count(fleet, *ship);
    items.push_back((count > 1 ? std::to_string(count) + " of " : "") + name_of(*ship));
  }
  return wrapped(items, "  ");
}

}  // namespace

LiveGame::LiveGame(GameConfig game, const GameOptions& options, PerPlayer<Seat> seats,
                   const Console& console)
    : game_(std::move(game)),
      options_(options),
      seats_(seats),
      console_(console),
      dialogue_(console),
      computers_{seeded_computer(seats.one.level, game_, options.seed, Player::One),
                 seeded_computer(seats.two.level, game_, options.seed, Player::Two)} {}

std::string LiveGame::title_of(Player player) const {
  constexpr std::array levels{" (easy computer)", " (medium computer)", " (hard computer)"};
  if (!human(player))
    return to_string(player) + levels.at(static_cast<std::size_t>(seats_[player].level));
  return to_string(player) + (two_humans() ? "" : " (you)");
}

void LiveGame::introduce() const {
  console_.err << "Battleship: " << title_of(Player::One) << " against " << title_of(Player::Two)
               << ".\n";
  if (human(Player::One) || human(Player::Two)) {
    console_.err << "Place your fleet, then destroy the other one. A P cell takes one hit, a Q "
                    "cell\ntwo, and a hit earns another shot. Type help or quit at any prompt.\n";
  }
  console_.err << describe(game_.fleet);
}

bool LiveGame::place_fleets() {
  std::optional<platform::HiddenTyping> hidden;
  if (two_humans() && console_.keyboard) hidden.emplace();
  introduce();
  for (const Player player : both_players) {
    if (!human(player)) continue;
    if (two_humans()) {
      console_.err << '\n' << to_string(player) << ", place your fleet. Your typing is hidden.\n";
    }
    Random random = random_for(options_.seed, Purpose::Completion, player);
    const std::optional<Layout> layout = dialogue_.ask_for_layout(
        game_, player, two_humans() ? Secrecy::Hidden : Secrecy::Open, random);
    if (!layout) return false;
    game_.positions[player] = *layout;
  }
  return true;
}

Ending LiveGame::fight() {
  // Nobody fires at a spent cell, so two missiles for each cell are always enough.
  constexpr std::size_t plenty = 2 * max_cells;
  TurnEngine engine(
      {deploy(game_, Player::One), deploy(game_, Player::Two)},
      {options_.missiles.one.value_or(plenty), options_.missiles.two.value_or(plenty)});
  run_turns(
      engine, [&](Player shooter) { return next_target(engine, shooter); },
      [&](const Event& event) { record(engine, event); });
  if (!engine.finished()) return Ending::Unfinished;

  console_.err << '\n';
  draw_fleets(console_.err, engine, tallies_, console_.colour);
  for (const Player player : both_players) {
    console_.err << title_of(player) << ": " << score_of(tallies_[player])
                 << (engine.winner() == player ? ", and the victory\n" : "\n");
  }
  return Ending::Finished;
}

std::optional<Cell> LiveGame::next_target(const TurnEngine& engine, Player shooter) {
  if (platform::interrupted()) return std::nullopt;
  if (!human(shooter)) return computers_[shooter].choose_target();

  console_.err << '\n';
  draw_boards(console_.err,
              {board_for(engine, shooter, Player::One), board_for(engine, shooter, Player::Two)},
              console_.colour);
  if (options_.missiles[shooter]) {
    console_.err << "Missiles left: " << engine.missiles_left(shooter) << " for you, "
                 << engine.missiles_left(opponent(shooter)) << " for "
                 << to_string(opponent(shooter)) << ".\n";
  }
  return dialogue_.ask_for_target(shooter, game_.area, tallies_[shooter].chart,
                                  computers_[shooter]);
}

Board LiveGame::board_for(const TurnEngine& engine, Player viewer, Player owner) const {
  const ShotChart& shots = tallies_[opponent(owner)].chart;
  const std::string title = to_string(owner) + "'s area" + (owner == viewer ? "" : ": fire here");
  Board board = owner == viewer && !two_humans()
                    ? owners_view("Your fleet", engine.area(owner), shots)
                    : shooters_view(title, game_.area, shots);
  board.latest_shots = latest_shots_[opponent(owner)];
  return board;
}

void LiveGame::record(const TurnEngine& engine, const Event& event) {
  add_to(tallies_, event);
  const Shot* const shot = std::get_if<Shot>(&event);
  if (shot != nullptr) {
    game_.targets[shot->player].push_back(shot->target);
    computers_[shot->player].record(shot->target, result_of(shot->impact));
    if (!turn_continues_) latest_shots_[shot->player].clear();
    latest_shots_[shot->player].push_back(shot->target);
  }
  turn_continues_ = shot != nullptr && engine.to_move() == shot->player;
  console_.out << to_string(event) << '\n';
  console_.out.flush();
}

}  // namespace battleship

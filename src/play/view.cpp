#include "play/view.h"

#include <algorithm>
#include <ostream>

#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {

std::string View::title_of(Player player) const {
  const Seat seat = game_.seats[player];
  if (seat == Seat::Human) return to_string(player) + (humans_in(game_) == 2 ? "" : " (you)");
  return to_string(player) + " (" + std::string(name_of(seat)) + " computer)";
}

void View::introduce() const {
  console_.err << "Battleship: " << title_of(Player::One) << " against " << title_of(Player::Two)
               << ".\n";
  if (humans_in(game_) > 0) {
    console_.err << "Destroy the other fleet. A P cell takes one hit, a Q cell two, and a hit "
                    "earns\nanother shot. Type help or quit at any prompt.\n";
  }
  console_.err << fleet_line(game_.config.fleet);
}

void View::note(const TurnEngine& engine, const Event& event) {
  add_to(tallies_, event);
  const Shot* const shot = std::get_if<Shot>(&event);
  if (const auto* const skip = std::get_if<OutOfMissiles>(&event);
      skip != nullptr && !turn_continues_) {
    latest_[skip->player].clear();
  }
  if (shot != nullptr) {
    if (!turn_continues_) latest_[shot->player].clear();
    latest_[shot->player].push_back(*shot);
  }
  turn_continues_ = shot != nullptr && engine.to_move() == shot->player;
}

Board View::board_of(const TurnEngine& engine, Player owner) const {
  const bool own = owner == engine.to_move();
  const ShotChart& shots = chart_of(opponent(owner));
  Board board = own && humans_in(game_) == 1
                    ? owners_view("Your fleet", engine.area(owner), shots)
                    : shooters_view(to_string(owner) + "'s area" + (own ? "" : ": fire here"),
                                    game_.config.area, shots);
  for (const Shot& shot : latest_[opponent(owner)]) board.latest_shots.push_back(shot.target);
  return board;
}

std::string View::latest_of(Player player) const {
  constexpr std::size_t most_shown = 6;
  const std::vector<Shot>& shots = latest_[player];
  if (shots.empty()) return {};
  const std::size_t first = shots.size() - std::min(shots.size(), most_shown);
  std::string text = to_string(player) + " fired: " + (first > 0 ? "... " : "");
  for (std::size_t i = first; i < shots.size(); ++i) {
    text += to_string(shots[i].target) +
            (result_of(shots[i].impact) == ShotResult::Hit ? " hit" : " miss") +
            (i + 1 < shots.size() ? ", " : "\n");
  }
  return text;
}

std::string View::status_of(const TurnEngine& engine, Player player) const {
  const std::size_t hits = tallies_[player].hits;
  std::string text = title_of(player) + ": " + std::to_string(hits) + " of " +
                     plural(hits + hits_left(engine.area(opponent(player))), "hit");
  if (game_.missiles[player])
    text += ", " + plural(engine.missiles_left(player), "missile") + " left";
  return text;
}

void View::show_turn(const TurnEngine& engine, Legend legend) const {
  console_.err << '\n';
  draw_boards(console_.err, {board_of(engine, Player::One), board_of(engine, Player::Two)},
              console_.colour, legend);
  // The players' latest turns are printed in the order in which they happened.
  const Player last = turn_continues_ ? engine.to_move() : opponent(engine.to_move());
  console_.err << latest_of(opponent(last)) << latest_of(last) << fleet_line(game_.config.fleet)
               << wrapped({status_of(engine, Player::One), status_of(engine, Player::Two)}, "   ");
}

void View::show_result(const TurnEngine& engine) const {
  console_.err << '\n';
  draw_fleets(console_.err, engine, tallies_, console_.colour);
  for (const Player player : both_players) {
    console_.err << title_of(player) << ": " << score_of(tallies_[player])
                 << (engine.winner() == player ? ", and the victory\n" : "\n");
  }
}

}  // namespace battleship

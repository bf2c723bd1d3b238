// Mean shots that each level takes to destroy a uniformly placed fleet, and its time for a move.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>

#include "battleship/setup.h"
#include "computer/match.h"
#include "rules/fleet.h"
#include "rules/geometry.h"

namespace {

using namespace battleship;

/// The levels are tuned on seeds below this one, and measured on those from it on.
constexpr std::uint64_t first_seed = 1'000'000;

class Scorecard {
 public:
  explicit Scorecard(Level level) : level_(level) {}

  /// Player-1's computer destroys Player-2's fleet.
  void play(const GameConfig& game) {
    ComputerPlayer computer = seeded_computer(level_, game, first_seed + games_++, Player::One);
    BattleArea area = deploy(game, Player::Two);
    double shots = 0;
    for (; area.live_cells() > 0; shots += 1) {
      const auto start = std::chrono::steady_clock::now();
      const Cell target = computer.choose_target();
      const std::chrono::duration<double, std::milli> time =
          std::chrono::steady_clock::now() - start;
      milliseconds_ += time.count();
      slowest_ = std::max(slowest_, time.count());
      computer.record(target, result_of(area.fire(target)));
    }
    shots_ += shots;
    squares_ += shots * shots;
  }

  void print(const char* title) const {
    constexpr std::array levels{"easy", "medium", "hard"};
    const auto games = static_cast<double>(games_);
    const double mean = shots_ / games;
    const double error = std::sqrt((squares_ / games - mean * mean) / (games - 1));
    std::cout << std::fixed << std::setprecision(2) << title << ", "
              << levels.at(static_cast<std::size_t>(level_)) << ", " << games_ << " games: " << mean
              << " +- " << error << " shots; a move " << milliseconds_ / shots_ << " ms, slowest "
              << slowest_ << " ms" << std::endl;
  }

 private:
  Level level_;
  std::uint64_t games_ = 0;
  double shots_ = 0;
  double squares_ = 0;
  double milliseconds_ = 0;
  double slowest_ = 0;
};

void measure(const char* title, const std::vector<GameConfig>& games) {
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    Scorecard scorecard(level);
    for (const GameConfig& game : games) scorecard.play(game);
    scorecard.print(title);
  }
}

std::vector<GameConfig> random_games(Size area, const std::vector<Ship>& ships, int copies,
                                     std::uint64_t count) {
  std::vector<Ship> fleet;
  for (int copy = 0; copy < copies; ++copy) fleet.insert(fleet.end(), ships.begin(), ships.end());
  std::vector<GameConfig> games;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    games.push_back(standard_game({area, fleet, {}, seed}));
  }
  return games;
}

/// Each layout several times, since ties go to chance.
std::vector<GameConfig> every_classic_layout(std::size_t times) {
  const std::vector<Ship> fleet{{ShipType::Q, {1, 1}}, {ShipType::P, {2, 1}}};
  std::vector<GameConfig> games;
  for (const Cell q : cells_of({5, 5})) {
    BattleArea area({5, 5});
    area.place(fleet[0], q);
    for (const Cell p : cells_of({5, 5})) {
      if (!area.can_place(fleet[1], p)) continue;
      games.insert(games.end(), times, {area.size(), fleet, {{q, p}, {q, p}}, {}});
    }
  }
  return games;
}

}  // namespace

int main() {
  try {
    const std::vector<Ship> singles{{ShipType::P, {1, 1}}, {ShipType::Q, {1, 1}}};
    measure("classic fleet", every_classic_layout(100));
    measure("standard fleet", random_games(standard_area, standard_fleet(), 1, 4000));
    measure("standard fleet twice on 9Z", random_games(largest_area, standard_fleet(), 2, 400));
    measure("standard fleet ten times on 9Z", random_games(largest_area, standard_fleet(), 10, 5));
    measure("234 ships on 9Z", random_games(largest_area, singles, 117, 5));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

#include "battleship/computer_player.h"

#include <gmock/gmock.h>

#include <map>

#include "rules/fleet.h"
#include "rules/geometry.h"
#include "setup/random_game.h"
#include "support/games.h"

namespace battleship::test {
namespace {

constexpr Ship p1{ShipType::P, {1, 1}};
constexpr Ship p2{ShipType::P, {2, 1}};
constexpr Ship q1{ShipType::Q, {1, 1}};

/// Destroys Player-2's fleet, and fails at a shot outside the area or at a spent cell.
std::vector<Cell> shots_to_win(Level level, const GameConfig& game, std::uint64_t seed) {
  ComputerPlayer computer(level, game.area, game.fleet, seed);
  BattleArea area = deploy(game, Player::Two);
  std::map<std::string, int> shots_worth_firing;
  for (const Cell cell : cells_of(game.area)) shots_worth_firing[to_string(cell)] = 2;
  std::vector<Cell> shots;
  while (area.live_cells() > 0) {
    const Cell target = shots.emplace_back(computer.choose_target());
    int& worth = shots_worth_firing[to_string(target)];
    if (worth == 0) {
      ADD_FAILURE() << "a wasted shot at " << to_string(target) << " in\n" << plain_form(game);
      break;
    }
    const ShotResult result = result_of(area.fire(target));
    worth = result == ShotResult::Hit ? worth - 1 : 0;
    computer.record(target, result);
  }
  return shots;
}

GameConfig standard(std::uint64_t seed) { return standard_game({{}, {}, {}, seed}); }

class EveryLevel : public testing::TestWithParam<Level> {};

std::string level_name(const testing::TestParamInfo<Level>& level) {
  return std::array{"Easy", "Medium", "Hard"}.at(level.index);
}

INSTANTIATE_TEST_SUITE_P(ComputerPlayer, EveryLevel,
                         testing::Values(Level::Easy, Level::Medium, Level::Hard), level_name);

TEST_P(EveryLevel, FinishesAnyFleetAndNeverFiresAtASpentCell) {
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    EXPECT_FALSE(shots_to_win(GetParam(), any_game(seed), seed).empty());
  }
}

TEST_P(EveryLevel, NeedsOneShotForEachOf234PShips) {
  const std::vector<Cell> everywhere = cells_of(largest_area);
  const GameConfig game{largest_area, std::vector(234, p1), {everywhere, everywhere}, {}};
  EXPECT_EQ(shots_to_win(GetParam(), game, 1).size(), 234U);
}

TEST_P(EveryLevel, ASeedRepeats) {
  EXPECT_EQ(shots_to_win(GetParam(), standard(1), 5), shots_to_win(GetParam(), standard(1), 5));
  EXPECT_NE(shots_to_win(GetParam(), standard(1), 5), shots_to_win(GetParam(), standard(1), 6));
}

TEST_P(EveryLevel, StillChoosesAfterResultsThatNoLayoutExplains) {
  ComputerPlayer computer(GetParam(), {3, 1}, {p2}, 1);
  computer.record(cell("A2"), ShotResult::Miss);
  EXPECT_THAT(computer.choose_target(), testing::AnyOfArray(cells("A1 A3")));
}

TEST(ComputerPlayer, EachLevelBeatsTheOneBelow) {
  std::map<Level, std::size_t> shots;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
      shots[level] += shots_to_win(level, standard(seed), seed).size();
    }
  }
  EXPECT_LT(shots[Level::Hard], shots[Level::Medium]);
  EXPECT_LT(shots[Level::Medium], shots[Level::Easy]);
}

TEST(ComputerPlayer, HardDoesNotFireAgainAtACellThatMustBeP) {
  // Only A1 and A2 have room for the P ship, so the Q ship is at A4.
  ComputerPlayer computer(Level::Hard, {4, 1}, {q1, p2}, 1);
  computer.record(cell("A3"), ShotResult::Miss);
  for (const Cell target : cells("A1 A2 A4")) computer.record(target, ShotResult::Hit);
  EXPECT_EQ(computer.choose_target(), cell("A4"));
}

TEST(ComputerPlayer, HardTakesASureHitBeforeAGamble) {
  // The long ship covers A3 and A4 wherever it lies, while the small one could be in four cells.
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const ComputerPlayer computer(Level::Hard, {6, 1}, {{ShipType::P, {4, 1}}, p1}, seed);
    EXPECT_THAT(computer.choose_target(), testing::AnyOfArray(cells("A3 A4")));
  }
}

TEST(ComputerPlayer, MisuseThrows) {
  EXPECT_THROW(ComputerPlayer(Level::Easy, {10, 1}, {p1}, 1), std::invalid_argument);
  EXPECT_THROW(ComputerPlayer(Level::Easy, {1, 1}, {}, 1), std::invalid_argument);
  EXPECT_THROW(ComputerPlayer(Level::Easy, {1, 1}, {p2}, 1), std::invalid_argument);
  ComputerPlayer computer(Level::Hard, {1, 1}, {p1}, 1);
  EXPECT_THROW(computer.record(cell("B1"), ShotResult::Hit), std::invalid_argument);
  computer.record(cell("A1"), ShotResult::Miss);
  EXPECT_THROW(computer.record(cell("A1"), ShotResult::Hit), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(computer.choose_target()), std::logic_error);
}

}  // namespace
}  // namespace battleship::test

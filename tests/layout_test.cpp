#include "setup/layout.h"

#include <gtest/gtest.h>

#include <map>

#include "battleship/turn_engine.h"
#include "rules/geometry.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using Result = std::variant<Layout, NoLayout>;

std::vector<Ship> ships(std::initializer_list<std::pair<std::size_t, Size>> groups) {
  std::vector<Ship> fleet;
  for (const auto& [count, size] : groups) fleet.insert(fleet.end(), count, {ShipType::P, size});
  return fleet;
}

Result place(Size area, const std::vector<Ship>& fleet, const Layout& start = {},
             std::uint64_t seed = 1) {
  Random random(seed);
  return random_layout(area, fleet, random, start);
}

void expect_placed(Size area, const std::vector<Ship>& fleet) {
  const Result result = place(area, fleet);
  ASSERT_TRUE(std::holds_alternative<Layout>(result))
      << plain_form({area, {}, {}, {}}) << fleet.size();
  const GameConfig game{area, fleet, {std::get<Layout>(result), std::get<Layout>(result)}, {}};
  EXPECT_NO_THROW(TurnEngine{game});
}

TEST(Placement, IsUniformOverWholeLayouts) {
  // There are six layouts. Placing one ship after the other would favour those with A2 or A3.
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    const Layout layout = std::get<Layout>(place({5, 1}, ships({{2, {2, 1}}}), {}, seed));
    ++counts[to_string(layout[0]) + to_string(layout[1])];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [layout, count] : counts) EXPECT_NEAR(count, 1000, 120) << layout;
}

TEST(Placement, ServesCrowdedAreas) {
  expect_placed(largest_area, ships({{117, {1, 2}}}));
  expect_placed(largest_area, ships({{234, {1, 1}}}));
  expect_placed(largest_area, ships({{104, {2, 1}}, {13, {1, 2}}}));
  expect_placed(largest_area, ships({{19, {2, 3}}, {19, {3, 2}}}));
  expect_placed({5, 5}, ships({{2, {3, 2}}, {2, {2, 3}}, {1, {1, 1}}}));
}

TEST(Placement, PlacesTheFleetOfAnyLegalGame) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const GameConfig game = any_game(seed);
    expect_placed(game.area, game.fleet);
  }
}

TEST(Placement, CrowdedLayoutsVaryWithTheSeed) {
  const std::vector<Ship> fleet = ships({{40, {2, 2}}});
  EXPECT_NE(place(largest_area, fleet, {}, 1), place(largest_area, fleet, {}, 2));
  EXPECT_EQ(place(largest_area, fleet, {}, 1), place(largest_area, fleet, {}, 1));
}

TEST(Placement, ProvesThatAFleetDoesNotFit) {
  const Result impossible = NoLayout::Impossible;
  EXPECT_EQ(place({3, 3}, ships({{1, {4, 1}}})), impossible);
  EXPECT_EQ(place({3, 3}, ships({{10, {1, 1}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{1, {9, 1}}, {1, {1, 26}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{53, {2, 2}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{27, {5, 1}}})), impossible);
}

TEST(Placement, GivesUpOnAFleetThatItCanNeitherPlaceNorRuleOut) {
  // The two long ships must cross, which the search does not see among so many small ones.
  const std::vector<Ship> fleet = ships({{1, {9, 1}}, {1, {1, 26}}, {30, {1, 2}}, {30, {2, 1}}});
  EXPECT_EQ(place(largest_area, fleet), Result(NoLayout::NotFound));
}

TEST(Placement, KeepsTheShipsAlreadyPlaced) {
  const std::vector<Ship> fleet = ships({{1, {1, 1}}, {1, {2, 1}}});
  EXPECT_EQ(place({3, 1}, fleet, cells("A3")), Result(cells("A3 A1")));
  EXPECT_EQ(place({3, 1}, fleet, cells("A2")), Result(NoLayout::Impossible));
}

}  // namespace
}  // namespace battleship::test

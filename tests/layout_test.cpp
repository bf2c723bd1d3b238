#include "setup/layout.h"

#include <gtest/gtest.h>

#include <map>

#include "battleship/turn_engine.h"
#include "rules/geometry.h"
#include "support/games.h"

namespace battleship::test {
namespace {

std::vector<Ship> ships(std::initializer_list<std::pair<std::size_t, Size>> groups) {
  std::vector<Ship> fleet;
  for (const auto& [count, size] : groups) fleet.insert(fleet.end(), count, {ShipType::P, size});
  return fleet;
}

Placement place(Size area, const std::vector<Ship>& fleet, const Layout& start = {},
                std::uint64_t seed = 1) {
  Random random(seed);
  return place_at_random(area, fleet, random, start);
}

void expect_placed(Size area, const std::vector<Ship>& fleet) {
  const Placement result = place(area, fleet);
  ASSERT_EQ(result.fit, Fit::Found) << area.width << 'x' << area.height << ", " << fleet.size();
  const GameConfig game{area, fleet, {result.layout, result.layout}, {}};
  EXPECT_NO_THROW(TurnEngine{game});
}

TEST(Placement, IsUniformOverWholeLayouts) {
  // There are six layouts. Placing one ship after the other would favour those with A2 or A3.
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    const Layout layout = place({5, 1}, ships({{2, {2, 1}}}), {}, seed).layout;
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
  const Placement impossible{Fit::Impossible};
  EXPECT_EQ(place({3, 3}, ships({{1, {4, 1}}})), impossible);
  EXPECT_EQ(place({3, 3}, ships({{10, {1, 1}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{1, {9, 1}}, {1, {1, 26}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{53, {2, 2}}})), impossible);
  EXPECT_EQ(place(largest_area, ships({{27, {5, 1}}})), impossible);
}

TEST(Placement, GivesUpOnAFleetThatItCanNeitherPlaceNorRuleOut) {
  // The two long ships must cross, which the search does not see among so many small ones.
  const std::vector<Ship> fleet = ships({{1, {9, 1}}, {1, {1, 26}}, {30, {1, 2}}, {30, {2, 1}}});
  EXPECT_EQ(place(largest_area, fleet).fit, Fit::SearchGaveUp);
}

TEST(Placement, KeepsTheShipsAlreadyPlaced) {
  const std::vector<Ship> fleet = ships({{1, {1, 1}}, {1, {2, 1}}});
  EXPECT_EQ(place({3, 1}, fleet, cells("A3")).layout, cells("A3 A1"));
  EXPECT_EQ(place({3, 1}, fleet, cells("A2")).fit, Fit::Impossible);
}

}  // namespace
}  // namespace battleship::test

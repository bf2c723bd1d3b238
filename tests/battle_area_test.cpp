#include "battleship/battle_area.h"

#include <gtest/gtest.h>

#include <climits>

#include "support/games.h"

namespace battleship::test {
namespace {

constexpr Ship tall_p{ShipType::P, {1, 3}};
constexpr Ship block_q{ShipType::Q, {2, 2}};

TEST(Cell, RunsFromA1ToZ9) {
  EXPECT_EQ(to_string(Cell(0, 0)), "A1");
  EXPECT_EQ(to_string(Cell(3, 1)), "D2");
  EXPECT_EQ(to_string(Cell(25, 8)), "Z9");
  EXPECT_THROW(Cell(26, 0), std::out_of_range);
  EXPECT_THROW(Cell(0, 9), std::out_of_range);
  EXPECT_THROW(Cell(-1, 0), std::out_of_range);
  EXPECT_THROW(Cell(256, 0), std::out_of_range);
}

TEST(BattleArea, RefusesAnIllegalSize) {
  for (const Size size : {Size{0, 1}, Size{1, 0}, Size{10, 1}, Size{1, 27}, Size{-1, -1}}) {
    EXPECT_THROW(BattleArea{size}, std::invalid_argument);
  }
}

TEST(BattleArea, APCellTakesOneHitAndAQCellTwo) {
  BattleArea area({4, 4});
  area.place(tall_p, cell("B1"));
  area.place(block_q, cell("A2"));
  EXPECT_EQ(area.live_cells(), 7);
  EXPECT_EQ(area.fire(cell("D1")), Impact::Destroyed);
  EXPECT_EQ(area.fire(cell("D1")), Impact::AlreadyDestroyed);
  EXPECT_EQ(area.fire(cell("B3")), Impact::Damaged);
  EXPECT_EQ(area.live_cells(), 6);
  EXPECT_EQ(area.fire(cell("B3")), Impact::Destroyed);
  EXPECT_EQ(area.fire(cell("B3")), Impact::AlreadyDestroyed);
  EXPECT_EQ(area.live_cells(), 5);
}

TEST(BattleArea, AShotPastTheRightEdgeDoesNotWrapToTheNextRow) {
  BattleArea area({4, 4});
  area.place(tall_p, cell("B1"));
  EXPECT_EQ(area.fire(cell("A5")), Impact::OutsideArea);
  EXPECT_EQ(area.fire(cell("E1")), Impact::OutsideArea);
  EXPECT_EQ(area.fire(cell("A1")), Impact::Water);
  EXPECT_FALSE(area.at(cell("A5")));
}

TEST(BattleArea, ShipsMayTouchButNotOverlapOrOverhang) {
  BattleArea area({4, 4});
  area.place(block_q, cell("B2"));
  EXPECT_TRUE(area.can_place(tall_p, cell("B4")));
  EXPECT_FALSE(area.can_place(tall_p, cell("A3")));
  EXPECT_FALSE(area.can_place(tall_p, cell("C1")));
  EXPECT_FALSE(area.can_place({ShipType::P, {0, 1}}, cell("A1")));
  EXPECT_FALSE(area.can_place({ShipType::P, {INT_MAX, INT_MAX}}, cell("D4")));
}

TEST(BattleArea, ARefusedShipChangesNothing) {
  BattleArea area({4, 4});
  area.place(block_q, cell("B2"));
  EXPECT_THROW(area.place(tall_p, cell("A2")), std::invalid_argument);
  EXPECT_FALSE(area.at(cell("A2")));
  EXPECT_EQ(area.live_cells(), 4);
}

}  // namespace
}  // namespace battleship::test

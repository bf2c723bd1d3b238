#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "battleship/notation.h"
#include "battleship/parser.h"
#include "battleship/setup.h"
#include "battleship/turn_engine.h"
#include "rules/geometry.h"
#include "support/games.h"

// The public names that a bot needs beside the engine.
namespace battleship::test {
namespace {

TEST(Library, ParseCellReadsExactlyTheNamesOfCells) {
  for (const Cell any : cells_of(largest_area)) EXPECT_EQ(parse_cell(to_string(any)), any);
  EXPECT_EQ(parse_cell("d4"), Cell(3, 3));
  for (const char* name : {"", "A", "A0", "A10", "1A", " A1", "A1 ", "[1"}) {
    EXPECT_EQ(parse_cell(name), std::nullopt) << name;
  }
}

TEST(Library, CellsSortInReadingOrder) {
  const std::set<Cell> sorted{cell("B1"), cell("A9"), cell("A2")};
  EXPECT_THAT(sorted, testing::ElementsAreArray(cells("A2 A9 B1")));
}

TEST(Library, AWrittenGameReadsBackWhateverTheStreamsFlags) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    std::stringstream file;
    write_game(file << std::hex << std::showpos, any_game(seed));
    ASSERT_EQ(parse_game(file).config, any_game(seed));
  }
}

TEST(Library, WriteGameWritesADashForNoMissilesAndNothingForAnIllegalGame) {
  GameConfig game = parse_game(classic_ships + "\nA1").config;
  std::ostringstream out;
  write_game(out, game);
  game.positions.two.pop_back();
  EXPECT_THROW(write_game(out, game), std::invalid_argument);
  EXPECT_EQ(out.str(), classic_ships + "-\nA1\n");
}

// Users rely on this staying the same in every release: never update it.
TEST(Library, RandomLayoutsArePinned) {
  EXPECT_EQ(random_layout(standard_area, standard_fleet(), 1), cells("H3 B7 G5 B2 B4"));
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::string words = "generate --area 9I --fleet P5x1,P1x4,Q3x1,P1x3,Q2x2 --seed ";
    EXPECT_EQ(random_layout(standard_area, standard_fleet(), seed),
              parse_game(run_cli(words + std::to_string(seed)).out).config.positions.one);
  }
}

TEST(Library, RandomLayoutTellsNoRoomFromMisuse) {
  EXPECT_EQ(random_layout({4, 4}, standard_fleet(), 1), std::nullopt);
  EXPECT_EQ(random_layout({4, 4}, {{ShipType::P, {0, 1}}}, 1), std::nullopt);
  EXPECT_THROW(random_layout({10, 4}, standard_fleet(), 1), std::invalid_argument);
}

TEST(Library, TheWinnerIsKnownFromTheLastHitOn) {
  TurnEngine engine(parse_game("2 A\nP 1 1 A1 A1\nA2\nA1").config);
  engine.fire(cell("A2"));
  EXPECT_EQ(engine.winner(), std::nullopt);
  engine.fire(cell("A1"));
  EXPECT_EQ(engine.winner(), Player::Two);
  engine.advance();
  EXPECT_EQ(engine.winner(), Player::Two);
  EXPECT_EQ(referee(parse_game(classic_ships + "-\n-").config, [](const Event&) {}).winner(),
            std::nullopt);
}

TEST(Library, PerPlayerNumbersStartAtZero) {
  constexpr PerPlayer<std::size_t> counts;
  EXPECT_THAT(counts, testing::FieldsAre(0U, 0U));
}

}  // namespace
}  // namespace battleship::test

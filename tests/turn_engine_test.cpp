#include "battleship/turn_engine.h"

#include <gmock/gmock.h>

#include <map>

#include "battleship/parser.h"
#include "support/games.h"
#include "support/naive_referee.h"

namespace battleship::test {
namespace {

using testing::ElementsAre;
using enum Player;

/// Player-1's ship is at A1 and A2, and Player-2's at B1 and B2.
GameConfig duel(const std::string& first, const std::string& second) {
  return {
      {3, 3}, {{ShipType::P, {2, 1}}}, {cells("A1"), cells("B1")}, {cells(first), cells(second)}};
}

std::vector<Event> events_of(const GameConfig& game) {
  std::vector<Event> events;
  referee(game, [&](const Event& event) { events.push_back(event); });
  return events;
}

Event hit(Player player, const char* target) {
  return Shot{player, cell(target), Impact::Destroyed};
}
Event miss(Player player, const char* target) { return Shot{player, cell(target), Impact::Water}; }

TEST(TurnEngine, AHitKeepsTheTurnAndSpareMissilesAreNeverFired) {
  EXPECT_THAT(events_of(duel("C1 C2", "A1 A2 A3")),
              ElementsAre(miss(One, "C1"), hit(Two, "A1"), hit(Two, "A2"), Victory{Two}));
}

TEST(TurnEngine, AWinWithTheLastMissileOfTheGameIsNoDraw) {
  EXPECT_THAT(events_of(duel("B1 B2", "")),
              ElementsAre(hit(One, "B1"), hit(One, "B2"), Victory{One}));
}

TEST(TurnEngine, EveryTurnWithoutAMissileIsSkippedButNotBeforeADraw) {
  EXPECT_THAT(events_of(duel("B1", "C1 C2")),
              ElementsAre(hit(One, "B1"), OutOfMissiles{One}, miss(Two, "C1"), OutOfMissiles{One},
                          miss(Two, "C2"), Draw{}));
  EXPECT_THAT(events_of(duel("", "")), ElementsAre(Draw{}));
}

TEST(TurnEngine, ACallOutOfTurnThrowsAndChangesNothing) {
  TurnEngine engine(duel("C1", ""));
  EXPECT_THROW(engine.advance(), std::logic_error);
  EXPECT_EQ(engine.missiles_left(One), 1U);
  engine.fire(cell("C1"));
  EXPECT_THROW(engine.fire(cell("A1")), std::logic_error);
  EXPECT_EQ(engine.area(One).live_cells(), 2);
  EXPECT_EQ(engine.advance(), Event(Draw{}));
  EXPECT_TRUE(engine.finished());
  EXPECT_THROW(engine.advance(), std::logic_error);
}

TEST(TurnEngine, RefusesAnIllegalGame) {
  GameConfig game = duel("", "");
  game.positions.two = cells("B3");
  EXPECT_THROW(TurnEngine{game}, std::invalid_argument);
  game.positions.two.clear();
  EXPECT_THROW(TurnEngine{game}, std::invalid_argument);
  EXPECT_THROW(TurnEngine{GameConfig()}, std::invalid_argument);
}

TEST(TurnEngine, ASourceMayStopAndTheGameGoOnLater) {
  TurnEngine engine(duel("B1 B2", ""));
  std::vector<Event> events;
  const auto sink = [&](const Event& event) { events.push_back(event); };
  run_turns(
      engine, [&](Player) { return events.empty() ? std::optional(cell("B1")) : std::nullopt; },
      sink);
  EXPECT_FALSE(engine.finished());
  run_turns(
      engine, [](Player) { return cell("B2"); }, sink);
  EXPECT_THAT(events, ElementsAre(hit(One, "B1"), hit(One, "B2"), Victory{One}));
}

TEST(TurnEngine, AgreesWithTheNaiveRefereeOnRandomGames) {
  std::map<std::string, int> endings;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const std::string game = plain_form(any_game(seed));
    const std::string transcript = transcript_of(game);
    ASSERT_EQ(transcript, naive_referee(game)) << game;
    ++endings[lines_of(transcript).back()];
  }
  EXPECT_THAT(endings, testing::Each(testing::Pair(testing::_, testing::Gt(300))));
  EXPECT_EQ(endings.size(), 3U);
}

TEST(TurnEngine, RefereesAShipOnEveryCellOfTheLargestArea) {
  GameConfig game{largest_area, {}, {}, {}};
  for (int index = 0; index < 234; ++index) {
    game.fleet.push_back({ShipType::P, {1, 1}});
    game.positions.one.emplace_back(index / 9, index % 9);
  }
  game.targets.one = game.positions.two = game.positions.one;
  const std::vector<Event> events = events_of(parse_game(plain_form(game)).config);
  EXPECT_EQ(events.size(), 235U);
  EXPECT_EQ(events.back(), Event(Victory{One}));
}

}  // namespace
}  // namespace battleship::test

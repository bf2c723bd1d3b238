#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "battleship/parser.h"
#include "battleship/setup.h"
#include "battleship/turn_engine.h"
#include "rules/fleet.h"
#include "rules/geometry.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::SizeIs;

std::string generate(const std::string& options, int seed) {
  const Outcome outcome = run_cli("generate " + options + " --seed " + std::to_string(seed));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  return outcome.out;
}

GameConfig generated(const std::string& options, int seed = 1) {
  return parse_game(generate(options, seed)).config;
}

/// FNV-1a over the games of a run of seeds.
std::uint64_t digest(const std::string& options, int last_seed, int first_seed = 1) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (int seed = first_seed; seed <= last_seed; ++seed) {
    for (const char byte : generate(options, seed)) {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
  }
  return hash;
}

// Users rely on these staying the same in every release: never update them.
TEST(Generate, SeedsArePinned) {
  EXPECT_EQ(generate("", 4),
            "1 C\n2\nP 1 1 C1 B1\nQ 1 1 B1 C1\nB1 C1 C1 C1 B1 A1\nC1 B1 B1 C1 B1\n");
  EXPECT_EQ(generate("--area 5E --fleet Q1x1,P2x1 --missiles 4,10", 1),
            "5 E\n2\nQ 1 1 C1 E4\nP 2 1 B1 C3\nC4 C4 C3 B5\nC1 B1 C1 C2 B2 D1 A5 E4 A2 A5\n");
  EXPECT_EQ(digest("", 500), 13801233383310785399U);
  EXPECT_EQ(digest("--area 3C --missiles 20", 100), 17547532257452883620U);
  EXPECT_EQ(digest("--fleet P5x1,Q1x9,P2x2", 100), 16189689387641446446U);
  EXPECT_EQ(digest("--area 9Z --fleet " + repeated("P2x3,Q3x2,", 17), 3), 14460527598095777273U);
}

// Seed 1 needs most of the packer's attempts. With seed 3 it fails for Player-2, who then gets
// Player-1's layout.
TEST(Generate, SeedsArePinnedWhereTheSearchStruggles) {
  const std::string options = "--area 9Z --fleet " + repeated("P2x3,P3x2,", 19);
  EXPECT_EQ(digest(options, 1), 6821833402646411754U);
  EXPECT_EQ(digest(options, 3, 3), 16540977639715612069U);
}

// These may change when a level improves, but are the same under every compiler.
TEST(Generate, LevelsArePinned) {
  EXPECT_EQ(digest("--level easy", 5), 9772020191400466756U);
  EXPECT_EQ(digest("--level medium", 5), 8079264794462078178U);
  EXPECT_EQ(digest("--level hard", 2), 9213530143323101434U);
}

TEST(Generate, UsesOnlyWhatTheExerciseDefines) {
  for (int seed = 0; seed < 1000; ++seed) {
    const std::string text = generate("", seed);
    const ParsedGame game = parse_game(text);
    ASSERT_FALSE(game.warning) << text;
    ASSERT_EQ(text, plain_form(game.config));
    ASSERT_THAT(lines_of(text), testing::Each(testing::Not("")));
  }
}

void note_events(const GameConfig& game, std::set<std::string>& seen) {
  PerPlayer<std::size_t> left{game.targets.one.size(), game.targets.two.size()};
  referee(game, [&](const Event& event) {
    if (const auto* win = std::get_if<Victory>(&event)) seen.insert(to_string(win->player));
    if (std::holds_alternative<Draw>(event)) seen.insert("draw");
    if (std::holds_alternative<OutOfMissiles>(event)) seen.insert("out");
    if (const auto* shot = std::get_if<Shot>(&event)) {
      const bool last = --left[shot->player] == 0;
      if (last && result_of(shot->impact) == ShotResult::Hit) seen.insert("last hits");
      if (shot->impact == Impact::AlreadyDestroyed) seen.insert("repeat");
    }
  });
}

TEST(Generate, AHundredSeedsCoverTheCorners) {
  for (int start = 1; start < 1000; start += 100) {
    std::set<std::string> seen;
    for (int seed = start; seed < start + 100; ++seed) {
      const GameConfig game = generated("", seed);
      if (game.area == largest_area) seen.insert("largest");
      if (game.fleet.size() == 1) seen.insert("one ship");
      if (game.fleet.size() >= 5) seen.insert("many");
      const Size size = game.fleet.front().size;
      if (size.width != size.height) seen.insert(size.width > size.height ? "wide" : "tall");
      note_events(game, seen);
    }
    EXPECT_THAT(seen, testing::UnorderedElementsAre("Player-1", "Player-2", "draw", "one ship",
                                                    "many", "tall", "wide", "largest", "repeat",
                                                    "out", "last hits"));
  }
}

TEST(Generate, FindsAFleetForEveryArea) {
  for (const Cell corner : cells_of(largest_area)) {
    EXPECT_EQ(generated("--area " + to_string(corner), corner.row()).area,
              (Size{corner.column() + 1, corner.row() + 1}));
  }
}

TEST(Generate, TakesAnAreaWithAnX) {
  EXPECT_EQ(generate("--area 9x9", 1), generate("--area 9I", 1));
}

TEST(Generate, FindsAnAreaForAFleet) {
  for (int seed = 0; seed < 50; ++seed) {
    EXPECT_THAT(generated("--fleet p8x1,Q1X20", seed).fleet,
                testing::ElementsAre(Ship{ShipType::P, {8, 1}}, Ship{ShipType::Q, {1, 20}}));
  }
  EXPECT_THAT(generated("--fleet " + repeated("P1x2,", 117)).fleet, SizeIs(117));
}

TEST(Generate, SaysWhenTheSearchGivesUp) {
  const Outcome outcome =
      run_cli("generate --seed 1 --fleet P9x1,P1x26," + repeated("P1x2,P2x1,", 30));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("the search found no layout for the fleet"));
}

TEST(Generate, GivesExactlyTheMissilesAskedFor) {
  EXPECT_THAT(generated("--missiles 500").targets, testing::FieldsAre(SizeIs(500), SizeIs(500)));
  EXPECT_THAT(generated("--missiles 0,3").targets, testing::FieldsAre(SizeIs(0), SizeIs(3)));
  EXPECT_THAT(generated("--missiles 3,0").targets, testing::FieldsAre(SizeIs(3), SizeIs(0)));
  EXPECT_EQ(generate("--area 1A --fleet P1x1 --missiles 0", 1), "1 A\n1\nP 1 1 A1 A1\n\n\n");
}

TEST(Generate, ALevelsListEndsWithTheShotThatDestroysTheFleet) {
  const GameConfig game = generated("--level medium --missiles 1000");
  EXPECT_EQ(game.area, standard_area);
  EXPECT_EQ(game.fleet, generated("--fleet P5x1,P1x4,Q3x1,P1x3,Q2x2").fleet);
  for (const Player player : both_players) {
    BattleArea area = deploy(game, opponent(player));
    for (const Cell target : game.targets[player]) {
      EXPECT_GT(area.live_cells(), 0);
      area.fire(target);
    }
    EXPECT_EQ(area.live_cells(), 0);
  }
  EXPECT_THAT(generated("--level medium --missiles 7,0").targets,
              testing::FieldsAre(SizeIs(7), SizeIs(0)));
}

TEST(Generate, ALevelsGameIsTheOneThatTwoSuchComputersPlay) {
  EXPECT_EQ(transcript_of(generate("--level medium", 9)),
            run_cli("play --player1 medium --seed 9").out);
}

}  // namespace
}  // namespace battleship::test

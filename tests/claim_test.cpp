#include "judge/claim.h"

#include <gtest/gtest.h>

#include "support/games.h"

namespace battleship::test {
namespace {

using Kind = Claim::Kind;

void expect_claim(const std::optional<Claim>& claim, std::initializer_list<const char*> lines) {
  for (const char* line : lines) EXPECT_EQ(read_claim(line), claim) << line;
}

TEST(Claim, Shots) {
  expect_claim(Claim{Kind::Shot, Player::Two, cell("B2"), ShotResult::Hit},
               {"Player-2 fires a missile with target B2 which got hit", "PLAYER 2: b2 HIT!",
                "[12:00:01] INFO player2\tfires at (B2) -> hit", "Player-2 hit B2",
                "B2 was hit by Player\u00A02", "\x1B[1;32mPlayer-2\x1B[0m B2 \x1B[31mhit\x1B[0m",
                "Targets of Player 1 (like A1): Player-2 fires at B2 which hit",
                "Player-2 fires at Player-1's B2 and scores a hit on ship Q1",
                "Enter targetsPlayer-2 fires a missile with target B2 which hit"});
  expect_claim(Claim{Kind::Shot, Player::One, cell("Z9"), ShotResult::Miss},
               {"Player-1 fires a missile with target Z9 which missed", "Player1 z9 miss"});
}

TEST(Claim, SkipsWinsAndDraws) {
  expect_claim(Claim{Kind::Skip, Player::One},
               {"Player-1 has no more missiles left", "No  more missiles for player 1"});
  expect_claim(
      Claim{Kind::Win, Player::Two},
      {"Player-2 won the battle", "** PLAYER2 WINS **", "Player-2 won, and the fleets withdraw",
       "Player-1 lost, so Player-2 won", "Player-1 has no more ships. Player-2 won the battle"});
  expect_claim(Claim{Kind::Draw},
               {"The battle ended in a draw", "Match Drawn", "A wonderful draw for Player-1",
                "It's a TIE!", "Peace declared", "There is no winner",
                "Player-1 and Player-2 have no more missiles: a draw"});
}

TEST(Claim, OtherLinesAreNoEvents) {
  expect_claim(std::nullopt, {"", "Welcome to Battleship", "Missile targets for player A: A1 B2",
                              "Player-1's targets: A1 B2", "Player-1 has 4 missiles", "A | . x . |",
                              "Drawing the entities", "Player-12 won", "Player 1 won't see this"});
}

TEST(Claim, AShotThatCannotBeReadIsNotPassedOver) {
  expect_claim(Claim{Kind::UnreadableShot},
               {"Player-1 fires a missile with target A10 which got miss",
                "Player-1 fires a missile with target A1 which got null",
                "Player-1 fires a missile with target  which got hit",
                "Player-1 fires a missile with target A1 B2 which got hit",
                "Player-1 fires a missile with target A1 which got hit miss"});
}

TEST(Claim, AWinAndADrawEvenRunTogether) {
  expect_claim(Claim{Kind::WinAndDraw},
               {"Player-1 won the battle. It is a draw", "Player-2 won the battlePeace Declared",
                "Player-2 won the battleNo winner", "Match drawnPlayer-1 wins", "PLAYER1 WONDRAW",
                "Player-1 wonThe battle ended in a draw"});
}

TEST(Claim, NoEventHidesBehindAnother) {
  expect_claim(Claim{Kind::SeveralEvents},
               {"Player-1 fires at A1 which hitPlayer-1 fires at A1 which hit",
                "Player-1 fires at A1 which hit Player-1 won", "Player-1 won Player-2 won"});
}

}  // namespace
}  // namespace battleship::test

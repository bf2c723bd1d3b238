#include <gmock/gmock.h>

#include "battleship/parser.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string friends = "play --seed 1 --player2 human --area 5E --fleet Q1x1,P2x1";
const std::string classic_positions = "A1\nD4\nB2\nC3\n";

TEST(Play, TwoHumansPlayTheClassicGame) {
  const Outcome outcome =
      run_cli(friends + " --missiles 4,10",
              classic_positions + "A1\nA1\nB2\nB2\nB2\nB3\nB3\nA1\nD1\nE1\nD4\nD4\nD5\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, transcript_of(classic));
  EXPECT_THAT(outcome.err, HasSubstr("Missiles left: 4 for you, 10 for Player-2.\n"));
  EXPECT_THAT(outcome.err, testing::EndsWith("Player-1's fleet                  Player-2's fleet\n"
                                             "   1  2  3  4  5                     1  2  3  4  5\n"
                                             "A  #  .  .  .  .                  A  o  .  .  .  .\n"
                                             "B  .  o  o  .  .                  B  .  #  o  .  .\n"
                                             "C  .  .  .  .  .                  C  .  .  P  P  .\n"
                                             "D  o  .  .  #  #                  D  .  .  .  .  .\n"
                                             "E  o  .  .  .  .                  E  .  .  .  .  .\n"
                                             ". no shot   o miss   # destroyed   P takes one hit\n"
                                             "Player-1: 4 shots, 2 hits\n"
                                             "Player-2: 9 shots, 4 hits, and the victory\n"));
}

TEST(Play, TheBoardsMarkEachSidesLatestTurn) {
  EXPECT_THAT(run_cli(friends, classic_positions + "E5\nE1\nB2\nB2\nC3\nA1\nD4\n").err,
              HasSubstr("Player-1's area: fire here        Player-2's area\n"
                        "   1  2  3  4  5                     1  2  3  4  5\n"
                        "A  .  .  .  .  .                  A [o] .  .  .  .\n"
                        "B  .  .  .  .  .                  B  . [#] .  .  .\n"
                        "C  .  .  .  .  .                  C  .  . [x] .  .\n"
                        "D  .  .  . [x] .                  D  .  .  .  .  .\n"
                        "E  o  .  .  .  .                  E  .  .  .  .  o\n"
                        ". no shot   o miss   x hit once   # destroyed   [ ] latest shots\n"));
}

TEST(Play, ASlipCostsNothing) {
  const Outcome outcome =
      run_cli(friends + " --missiles 4,1",
              classic_positions + "A1\nE5\n\nB22\nB2 B3\nF1\nA1\nhelp\n b2 \nB2\nB2\nC3\n");
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "A1 B2 B2 C3\nE5"));
  for (const char* message :
       {"B22 is not a cell;", "'B2 B3' is not a cell;", "F1 is outside the area (A1 to E5).\n",
        "A1 is spent: you have already missed there.\n", "quit     leave the game\n",
        "B2 is spent: you have already hit it twice.\n"}) {
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Play, ABadPositionIsAskedAgainAndADeadEndStartsOver) {
  Scratch scratch;
  const Outcome outcome =
      run_cli("play --seed 1 --area 3A --fleet P1x1,P2x1 --save " + scratch.path("game"),
              "A2\nA3\nA3\nA2\nhint\nA1\nquit\n");
  for (const char* message :
       {"There is no room left for the remaining ships. Start again from ship 1.\n",
        "ship 2 overhangs the area's right edge", "ship 2 overlaps ship 1 at A3.\n",
        "hint is not a cell", "A  P  P  P"}) {
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_EQ(parse_game(scratch.read("game")).config.positions.one, cells("A3 A1"));
}

TEST(Play, RandomPlacesAllThatRemain) {
  Scratch scratch;
  run_cli("play --seed 1 --save " + scratch.path("game"), "I5\nRANDOM\n");
  const GameConfig game = parse_game(scratch.read("game")).config;
  EXPECT_EQ(game.area, (Size{9, 9}));
  EXPECT_EQ(game.positions.one.size(), 5U);
  EXPECT_EQ(game.positions.one.front(), cell("I5"));
}

TEST(Play, TheHintIsWhereHardWouldFire) {
  const std::string transcript = run_cli("play --seed 3 --player1 hard").out;
  std::string answers = "random\n";
  std::vector<std::string> hints;
  for (const std::string& line : lines_of(transcript)) {
    if (!line.starts_with("Player-1 fires")) continue;
    const std::string target = line.substr(line.find("target ") + 7, 2);
    answers += "hint\n" + target + '\n';
    hints.push_back("Hint: try " + target + '.');
  }
  const Outcome outcome = run_cli("play --seed 3", answers);
  EXPECT_EQ(outcome.out, transcript);
  std::vector<std::string> shown = lines_of(outcome.err);
  std::erase_if(shown, [](const std::string& line) { return !line.starts_with("Hint"); });
  EXPECT_EQ(shown, hints);
}

TEST(Play, TheScreenDoesNotDependOnTheComputersFleet) {
  // With one ship that is not hit, two seeds differ only in what is hidden.
  const auto play = [](int seed, const Scratch& scratch) {
    return run_cli("play --fleet P1x1 --missiles 9,0 --seed " + std::to_string(seed) + " --save " +
                       scratch.path("game"),
                   "E5\nA1\nA2\nquit\n")
        .err;
  };
  const Scratch scratch;
  const std::string screen = play(1, scratch);
  const std::string game = scratch.read("game");
  EXPECT_EQ(play(2, scratch), screen);
  EXPECT_NE(scratch.read("game"), game);
}

TEST(Play, FitsEightyColumnsOnTheLargestArea) {
  const Outcome outcome =
      run_cli("play --seed 1 --area 9Z --missiles 5 --fleet " + repeated("P1x1,", 200) + "Q1x12",
              "help\nrandom\nhint\nA1\nA2\nA3\nA4\nA5\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(lines_of(outcome.err), Each(testing::SizeIs(testing::Le(80U))));
}

TEST(Play, ADrawnSeedIsPrintedAndRepeatsTheGame) {
  const Outcome outcome = run_cli("play --player1 easy");
  ASSERT_THAT(outcome.err, StartsWith("Seed: "));
  const Outcome again =
      run_cli("play --player1 easy --seed " + lines_of(outcome.err).front().substr(6));
  EXPECT_EQ(again.out, outcome.out);
  EXPECT_THAT(again.err, Not(HasSubstr("Seed")));
}

TEST(Save, ReplaysToTheSameTranscript) {
  const Scratch scratch;
  const std::string path = scratch.path("game");
  for (const std::string missiles : {"", " --missiles 0", " --missiles 0,40", " --missiles 5,9"}) {
    for (int seed = 0; seed < 30; ++seed) {
      std::string words = "play --player1 easy --area 4D --fleet Q1x1,P2x1 --save " + path;
      const Outcome outcome = run_cli(words += missiles + " --seed " + std::to_string(seed));
      ASSERT_EQ(outcome.status, 0);
      ASSERT_EQ(run_cli(path).out, outcome.out) << words;
    }
  }
}

TEST(Save, AnUnfinishedGameKeepsEveryShot) {
  for (const std::string ending : {"quit\nB2\n", ""}) {
    const Scratch scratch;
    const Outcome outcome = run_cli(friends + " --save " + scratch.path("game"),
                                    classic_positions + "B2\nA1\n" += ending);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(scratch.read("game"), "# unfinished\n" + classic_ships + "B2 A1\n-\n");
  }
}

TEST(Save, AGameLeftDuringPlacementTouchesNoFile) {
  Scratch scratch;
  EXPECT_EQ(run_cli(friends + " --save " + scratch.write("old", classic), "A1\nD4\nB2\n").status,
            1);
  EXPECT_EQ(scratch.read("old"), classic);
  EXPECT_EQ(run_cli(friends + " --save " + scratch.path("new"), "quit\n").status, 1);
  EXPECT_FALSE(scratch.has("new"));
}

TEST(Save, AnUnwritablePathIsRefusedBeforePlay) {
  const Scratch scratch;
  const std::string path = scratch.path("no/game");
  const Outcome outcome = run_cli("play --seed 1 --player1 easy --save " + path);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err,
            "battleship: error: cannot write " + path + ": No such file or directory\n");
}

TEST(Save, AGameThatCannotBeSavedAfterAllIsShown) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  const Outcome outcome = run_cli(friends + " --save /dev/full", classic_positions + "B2\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              testing::EndsWith(classic_ships + "B2\n-\nbattleship: error: cannot write "
                                                "/dev/full: No space left on device\n"));
}

TEST(Save, AFailedTranscriptLosesNoShot) {
  Scratch scratch;
  scratch.write("answers", classic_positions + "B2\nB2\n");
  EXPECT_EQ(shell(scratch, "battleship " + friends + " --save game < answers 1< answers").status,
            1);
  EXPECT_EQ(scratch.read("game"), "# unfinished\n" + classic_ships + "B2\n-\n");
}

}  // namespace
}  // namespace battleship::test

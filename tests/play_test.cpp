#include <gmock/gmock.h>

#include <algorithm>

#include "battleship/parser.h"
#include "rules/geometry.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Play, TwoHumansPlayTheClassicGame) {
  const Outcome outcome =
      run_cli(friends + " --missiles 4,10",
              classic_positions + "A1\nA1\nB2\nB2\nB2\nB3\nB3\nA1\nD1\nE1\nD4\nD4\nD5\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, transcript_of(classic));
  EXPECT_THAT(
      outcome.err,
      HasSubstr(
          "Player-1: 0 of 4 hits, 4 missiles left\nPlayer-2: 0 of 4 hits, 10 missiles left\n"));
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

TEST(Play, TypingIsNotCalledHiddenWhereTheInputIsAPipe) {
  EXPECT_THAT(run_cli(friends, classic_positions).err,
              testing::AllOf(HasSubstr("the other player looks away"), Not(HasSubstr("hidden"))));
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
                        "Player-1 fired: B2 hit, B2 hit, C3 hit, A1 miss\n"
                        "Player-2 fired: D4 hit\n"
                        "Each fleet (type, width x height):  Q1x1  P2x1\n"
                        "Player-1: 3 of 4 hits   Player-2: 1 of 4 hits\n"
                        "Player-2, your target"));
}

TEST(Play, ASlipCostsNothing) {
  const Outcome outcome =
      run_cli(friends + " --missiles 4,1",
              classic_positions + "A1\nE5\n\nB22\nB2 B3\nF1\nA1\nhelp\n b2 \nB2\nB2\nC3\n");
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "A1 B2 B2 C3\nE5"));
  for (const char* message :
       {"B22 is not a cell;", "'B2 B3' is not a cell;", "F1 is outside the area (A1 to E5).\n",
        "A1 is spent: you have already missed there.\n", "quit        leave the game",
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
  const auto play = [](int seed, Scratch& scratch) {
    return run_cli("play --fleet P1x1 --missiles 9,0 --seed " + std::to_string(seed) + " --save " +
                       scratch.write("game", ""),
                   "E5\nA1\nA2\nquit\n")
        .err;
  };
  Scratch scratch;
  const std::string screen = play(1, scratch);
  const auto hidden_fleet = [&] { return parse_game(scratch.read("game")).config.positions.two; };
  const std::vector<Cell> first_fleet = hidden_fleet();
  EXPECT_EQ(play(2, scratch), screen);
  EXPECT_NE(hidden_fleet(), first_fleet);
}

TEST(Play, FitsEightyColumnsOnTheLargestArea) {
  const Outcome outcome =
      run_cli("play --seed 1 --area 9Z --missiles 5 --fleet " + repeated("P1x1,", 200) + "Q1x12",
              "help\nrandom\nhint\nA1\nA2\nA3\nA4\nA5\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(lines_of(outcome.err), Each(testing::SizeIs(testing::Le(80U))));
}

TEST(Play, ADrawnSeedIsPrintedOnlyAfterTheResultAndRepeatsTheGame) {
  const Outcome outcome = run_cli("play --player1 easy");
  const std::string last_line = lines_of(outcome.err).back();
  ASSERT_THAT(last_line, StartsWith("Seed: "));
  const Outcome again = run_cli("play --player1 easy --seed " + last_line.substr(6));
  EXPECT_EQ(again.out, outcome.out);
  EXPECT_EQ(again.err + last_line + '\n', outcome.err);
  EXPECT_THAT(run_cli("play", "random\nA1\nquit\n").err, Not(HasSubstr("Seed")));
}

TEST(Play, TheLayoutsDifferWhereGenerateCopiesOne) {
  Scratch scratch;
  const std::string options =
      " --area 9Z --missiles 0 --fleet " + repeated("P2x3,P3x2,", 19) + " --seed ";
  for (const std::string seed : {"1", "3"}) {
    EXPECT_EQ(
        run_cli("play --save " + scratch.write("game", "") + options + seed, "random\n").status, 0);
    const auto played = parse_game(scratch.read("game")).config.positions;
    const auto generated = parse_game(run_cli("generate" + options + seed).out).config.positions;
    EXPECT_NE(played.one, played.two);
    EXPECT_EQ(played.one, generated.one);
    EXPECT_EQ(played.two == generated.two, seed == "1");
  }
}

TEST(Play, UndoTakesBackOneShipAtATime) {
  const Scratch scratch;
  const Outcome outcome =
      run_cli("play --area 3C --fleet P1x1,P1x1,P1x1 --save " + scratch.path("game"),
              "undo\nA1\nA2\nundo\nUNDO\nA2\nA1\nC3\n");
  EXPECT_THAT(outcome.err, HasSubstr("There is no ship to take back.\n"));
  EXPECT_EQ(parse_game(scratch.read("game")).config.positions.one, cells("A2 A1 C3"));
}

TEST(Play, ShortWordsLeaveAndHelp) {
  for (const std::string word : {"q", "exit", "Quit"}) {
    const Outcome outcome = run_cli(friends, classic_positions + "?\n" + word + "\nA1\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("save FILE"));
  }
}

TEST(Play, TheLegendComesOnceAndWithBoard) {
  const auto legends = [](const std::string& answers) {
    const std::vector<std::string> lines =
        lines_of(run_cli(friends, classic_positions + answers).err);
    return std::ranges::count_if(
        lines, [](const std::string& line) { return line.starts_with(". no shot   o miss"); });
  };
  EXPECT_EQ(legends("E1\nE2\nE3\n"), 1);
  EXPECT_EQ(legends("E1\nboard\nE3\n"), 2);
}

TEST(Play, EveryTurnOnTheStandardAreaFitsTheScreen) {
  std::string answers = "random\n";
  for (const Cell cell : cells_of({9, 9})) answers += to_string(cell) + '\n';
  const std::vector<std::string> lines =
      lines_of(run_cli("play --seed 2 --player2 hard --missiles 99", answers).err);
  EXPECT_THAT(lines, Each(testing::SizeIs(testing::Le(79U))));
  int turns = 0;
  for (std::size_t top = 0, i = 0; i < lines.size(); ++i) {
    if (lines[i].ends_with("fire here")) top = i;
    if (!lines[i].starts_with("Player-1, your target")) continue;
    EXPECT_LT(i - top, 20U);
    ++turns;
  }
  EXPECT_GT(turns, 10);
}

TEST(Play, ATallAreaIsFoldedWhilePlacing) {
  EXPECT_THAT(run_cli("play --area 2Z --fleet P1x2,P1x1", "M2\n").err,
              HasSubstr("\nM  .  P                           Z  .  .\n"));
}

}  // namespace
}  // namespace battleship::test

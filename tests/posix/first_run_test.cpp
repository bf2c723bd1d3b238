#include <gmock/gmock.h>

#include "posix/process.h"
#include "support/games.h"

// What `check` advises when it stops at its first games.
namespace battleship::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string one_failed =
    "\n\n0 games passed, 1 failed, " + named_total_less(1) + " not tried.\n";
const std::string recipes =
    "\nIf it works in another way, see the recipes in 'battleship help check'.";

class FirstRun : public testing::Test {
 protected:
  /// The report on a shell script, which must fit on one screen.
  std::string report(const std::string& script, const std::string& options = "") {
    scratch.write("solution", script);
    const Outcome outcome = shell(scratch, "battleship check " + options + " -- sh solution");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(lines_of(outcome.out), testing::SizeIs(testing::Le(50U)));
    return outcome.out;
  }

  Scratch scratch;
};

TEST_F(FirstRun, ShotsOnOneLineAreShots) {
  EXPECT_THAT(report("battleship | tr -d '\\n'"),
              AllOf(HasSubstr("each event needs a line of its own"), Not(HasSubstr("no shot")),
                    EndsWith(recipes + one_failed)));
  EXPECT_THAT(report("cat > game; grep -q Type game && battleship game | tr '\\n' ' '"),
              HasSubstr("The games were given in the labelled form"));
}

TEST_F(FirstRun, EachPlayersShotsOnOneLineAreNoGameOfItsOwn) {
  EXPECT_THAT(report("battleship > out; for n in 1 2; do grep \"r-$n fires\" out | tr '\\n' ' '; "
                     "echo; done"),
              AllOf(HasSubstr("\n  puts two events on one line "), Not(HasSubstr("of its own.")),
                    EndsWith(one_failed)));
}

TEST_F(FirstRun, ABannerIsNoShotOnEitherStream) {
  for (const std::string stream : {"", " >&2"}) {
    scratch.write("solution", "echo 'Player 1 starts. Type the cells to hit, such as A1'" + stream +
                                  "; cat > game; grep -qx '[PQ]' game && battleship game");
    EXPECT_THAT(shell(scratch, "battleship check --games 0 -- sh solution").out,
                AllOf(HasSubstr("in the bare form"), EndsWith(" 0 failed, 6 skipped.\n")));
  }
}

TEST_F(FirstRun, AnAnswerThatLooksLikePlayGetsTheWordsAndNothingAboutDelivery) {
  for (const std::string filter :
       {"sed s/Player-/P/", "tail -n 1", "sed '/won/d; s/target ../target (0,0)/'"}) {
    EXPECT_THAT(report("battleship | " + filter),
                AllOf(HasSubstr("\nclassic: unreadable\n"), HasSubstr("\n  every form: "),
                      EndsWith("its cell, and 'hit' or 'miss'." + recipes + one_failed),
                      Not(HasSubstr("input")), Not(HasSubstr("rule"))));
  }
}

TEST_F(FirstRun, ANameThatCannotBeReadBehindAPromptBlamesNoRule) {
  const std::string prompted = "printf 'Missile targets for player B: '; battleship | ";
  EXPECT_THAT(report(prompted + "sed s/Player-/User-/"),
              AllOf(HasSubstr("\nclassic: unreadable\n"),
                    HasSubstr("read as:   an unreadable shot: its only player may be a prompt's, "
                              "and if not, Player-1 starts\n"),
                    EndsWith("its cell, and 'hit' or 'miss'." + recipes + one_failed),
                    Not(HasSubstr("rule"))));
  EXPECT_THAT(report(prompted + "sed 1s/Player-1/Player-2/", "--only classic"),
              HasSubstr("\n  lets Player-2 start "));
}

TEST_F(FirstRun, TheAnswerShownIsTheFirstThatLooksLikePlay) {
  EXPECT_THAT(report("cat > game; grep -q Number game || { test_helper count 1 99; test_helper "
                     "count 1 99 >&2; exit 1; }\n"
                     "battleship game | sed s/Player-/P/; test_helper count 1 99 >&2"),
              AllOf(HasSubstr("read as:   no event: found no player\n"),
                    HasSubstr("The game:\nEnter area boundaries: 5 E\nNumber of"),
                    HasSubstr("\nA shot needs")));
}

TEST_F(FirstRun, AnErrorThatQuotesTheGameHasReadItAndShowsOneTrace) {
  const std::string out = report(
      "read line; (echo Traceback; test_helper repeat '  at frame' | head -n 40; echo "
      "\"ValueError: '$line'\") >&2"
      "; exit 1");
  EXPECT_THAT(out, AllOf(HasSubstr("bare form with a count: crashes: ValueError: '5 E'\n"),
                         HasSubstr("count: crashes: ValueError: 'Enter area boundaries: 5 E'\n"),
                         HasSubstr("It reads its input, but no answer held a shot." + recipes),
                         Not(HasSubstr("three ways")), EndsWith(recipes + one_failed)));
  EXPECT_EQ(out.find("Traceback"), out.rfind("Traceback"));
}

TEST_F(FirstRun, ACrashInEveryFormIsToldTheWordsOnlyIfAnAnswerLooksLikePlay) {
  const std::string echo = "cat > game; head -n 1 game >&2; ";
  for (const std::string crash : {"exit 1", "kill -KILL $$"}) {
    EXPECT_THAT(report(echo + crash),
                AllOf(EndsWith("but no answer held a shot." + recipes + one_failed),
                      Not(HasSubstr("shot needs"))));
    // It ends cleanly in one form.
    EXPECT_THAT(report(echo + "grep -q Number game || " + crash),
                HasSubstr("but no answer held a shot.\nA shot needs"));
    EXPECT_THAT(report(echo + "battleship game | sed s/Player-/P/; " + crash),
                AllOf(HasSubstr("\nclassic: crashed\n"), HasSubstr("\nA shot needs")));
  }
}

TEST_F(FirstRun, AnEchoOfTheGameIsNotPlay) {
  EXPECT_THAT(report("cat"), HasSubstr("It reads its input, but no answer held a shot"));
}

TEST_F(FirstRun, TheSameAnswerButForNumbersGetsTheThreeWaysAndNoBlame) {
  for (const std::string answer : {"usage: main FILE", "Player-1 won"}) {
    EXPECT_THAT(report("echo process $$; echo " + answer),
                AllOf(HasSubstr("\n  every form: prints no shot: " + answer + '\n'),
                      HasSubstr("\n  " + answer + '\n'), HasSubstr("same answer to every input"),
                      HasSubstr("java Main {}"), HasSubstr("overwrites your input.txt"),
                      EndsWith(recipes + one_failed), Not(HasSubstr("shot needs")),
                      Not(HasSubstr("he rule"))));
  }
}

TEST_F(FirstRun, TheSameAnswerIsToldOfTheWholeArgumentAndOfLostInput) {
  scratch.write("solution", R"(for word; do file=${word#--input=}; done; battleship "$file")");
  const std::string check = "battleship check --games 0 -- sh solution ";
  EXPECT_THAT(shell(scratch, check + "--input={}").out,
              AllOf(HasSubstr("It gave the same answer to every input.\n"),
                    HasSubstr("{} must be a whole argument: --input {} works"),
                    HasSubstr("may lose input that comes all at once, as with readline\nin Node"),
                    EndsWith("in Java. A recipe covers that." + recipes + one_failed)));
  EXPECT_EQ(shell(scratch, check + "--input {}").status, 0);
  EXPECT_THAT(report("cat"), AllOf(Not(HasSubstr("whole argument")), Not(HasSubstr("lose input"))));
}

TEST_F(FirstRun, TheRecipesAreMentionedOnlyIfClassicFailsAndNoGamePasses) {
  EXPECT_THAT(report("battleship; echo Draw; echo Draw", "--only classic"), HasSubstr(recipes));
  EXPECT_THAT(report("battleship; echo Draw; echo Draw", "--only draw"), Not(HasSubstr("recipes")));
  EXPECT_THAT(report("battleship | grep -v won", "--only classic --only draw"),
              AllOf(EndsWith("\n1 game passed, 1 failed.\n"), Not(HasSubstr("recipes"))));
}

TEST_F(FirstRun, AGameThatIsOverBeforePlayerTwoFiresDoesNotCostThePointerToTheRecipes) {
  const std::string noisy = R"(battleship | awk '
      hitter && !/won/ { print "Hit! " hitter " fires again" }
      { print; hitter = /got hit/ ? $1 : "" }')";
  scratch.write("solution", noisy);
  EXPECT_THAT(
      shell(scratch, "battleship check -- sh solution").out,
      AllOf(HasSubstr("\nok    first-shot-wins "), HasSubstr(recipes + "\n\n1 game passed, ")));
  // A line that tells Player-1's shot again is no shot of Player-2's.
  const std::string games = "--only classic first-shot-wins";
  EXPECT_THAT(
      report(noisy + " | sed '/B2 which got hit/{p; s/.*/Player-2 reports a hit on B2/;}'", games),
      EndsWith(recipes + "\n\n1 game passed, 1 failed.\n"));
  EXPECT_THAT(report("battleship | sed 's/2 won/1 won/'", games + " player-1-wins"),
              AllOf(EndsWith("\n2 games passed, 1 failed.\n"), Not(HasSubstr("recipes"))));
}

TEST_F(FirstRun, ARefusalThatNamesTheCellIsNoUnreadableShot) {
  EXPECT_THAT(report("echo Error: cell A1 is taken"),
              AllOf(HasSubstr("every form: prints no shot: Error: cell A1 is taken\n"),
                    Not(HasSubstr("it says"))));
}

TEST_F(FirstRun, TheGamesFileHasANameOfOneLengthSoALongErrorIsCutInOnePlace) {
  // The name's length is printed in letters, since numbers never make answers differ.
  const std::string out =
      shell(scratch,
            "battleship check --only classic " + repeated("--only draw ", 30) +
                R"(-- sh -c 'echo "$0" | sed s/[0-9]/x/g >&2; battleship "$0"; exit 1' {})")
          .out;
  EXPECT_THAT(out, HasSubstr("\n                                31 games, from classic on\n"));
  EXPECT_THAT(shell(scratch, "battleship check -- sh -c 'echo " + repeated("abc ", 50) +
                                 R"("$0" )" + repeated("defg ", 20) + "' {}")
                  .out,
              HasSubstr("It gave the same answer to every input."));
}

TEST_F(FirstRun, TheGamesFileHasAnAbsolutePathThatMakesNoAnswerDiffer) {
  const std::string out = shell(scratch, "mkdir tmp; TMPDIR=tmp battleship check -- echo {}").out;
  EXPECT_THAT(out, HasSubstr("\n  every form: "));
  EXPECT_EQ(shell(scratch,
                  R"(TMPDIR=tmp battleship check --only draw -- sh -c 'cd /; battleship "$0"' {})")
                .status,
            0);
}

TEST_F(FirstRun, AProgramThatPlaysAGameOfItsOwnBreaksNoRule) {
  scratch.write("sample", classic);
  scratch.write("other", classic_ships + "E1\nE2\n");
  for (const std::string game : {"sample", "other"}) {
    for (const std::string options : {"", "--only tall-ship"}) {
      EXPECT_THAT(report("battleship " + game, options),
                  AllOf(HasSubstr("a game of its own"), HasSubstr("{}"),
                        HasSubstr("cat > input.txt"), Not(HasSubstr("he rule"))));
    }
  }
  EXPECT_THAT(report("battleship sample"),
              EndsWith("\n1 game passed, 1 failed, " + named_total_less(2) + " not tried.\n"));
  // A game that only happens to share its shots with classic did arrive.
  EXPECT_THAT(report("battleship | sed 's/Player-2 won/Player-1 won/'", "--only sample"),
              HasSubstr("names the wrong winner"));
}

}  // namespace
}  // namespace battleship::test

#include <gmock/gmock.h>

#include "posix/process.h"
#include "support/games.h"
#include "text/strings.h"

// What `check` says of the many ways to fail that a line of shell can stand for.
namespace battleship::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Evidence : public testing::Test {
 protected:
  std::string report(const std::string& script, const std::string& options = "") {
    scratch.write("solution", script);
    return shell(scratch, "battleship check --games 0 " + options + " -- sh solution").out;
  }

  /// The report on a right solution, which in classic prints two events and then runs the script.
  std::string after_two_events(const std::string& script) {
    return report(
        "cat > game; grep -q 'A1 B2 B2 B3' game || exec battleship game\n"
        "battleship game | sed -n 1,2p; " +
        script);
  }

  Scratch scratch;
};

TEST_F(Evidence, AProgramThatPlaysAGameOfItsOwnBreaksNoRule) {
  scratch.write("sample", classic);
  scratch.write("other", classic_ships + "E1\nE2\n");
  for (const std::string game : {"sample", "other"}) {
    for (const std::string options : {"", "--only tall-ship"}) {
      EXPECT_THAT(report("battleship " + game, options),
                  AllOf(HasSubstr("a game of its own"), HasSubstr("{}"),
                        HasSubstr("cat > input.txt"), Not(HasSubstr("the rule"))));
    }
  }
  EXPECT_THAT(report("battleship sample"), EndsWith("\n1 game passed, 1 failed, 35 not tried.\n"));
  // A game that only happens to share its shots with classic did arrive.
  EXPECT_THAT(report("battleship | sed 's/Player-2 won/Player-1 won/'", "--only sample"),
              HasSubstr("names the wrong winner"));
}

TEST_F(Evidence, AnAnswerWithNoShotGetsTheThreeWaysAndNoBlame) {
  for (const std::string answer : {"usage: main FILE", "Player-1 won"}) {
    EXPECT_THAT(report("echo " + answer),
                AllOf(HasSubstr("the labelled form with a count:\n0 events"),
                      HasSubstr("\n  " + answer + '\n'), HasSubstr("java Main {}"),
                      Not(HasSubstr("shot needs")), Not(HasSubstr("the rule"))));
  }
}

TEST_F(Evidence, TheGamesFileHasOneAbsolutePath) {
  const std::string out = shell(scratch, "mkdir tmp; TMPDIR=tmp battleship check -- echo {}").out;
  EXPECT_THAT(out,
              testing::ContainsRegex("Given the plain form, [^:]*labelled form with a count:\n"));
  EXPECT_EQ(
      shell(scratch, "TMPDIR=tmp battleship check --only draw -- sh -c 'cd /; battleship $0' {}")
          .status,
      0);
}

TEST_F(Evidence, ACaughtErrorIsShownWithHowFarItGot) {
  EXPECT_THAT(
      after_two_events("echo Error: bad index; echo Bye"),
      HasSubstr(
          "\nclassic: wrong\n"
          "2 events were right. Next due: Player-2 fires a missile with target B2 which got miss\n"
          "It ended with exit status 0.\n"
          "Its stdout, where no event was read:\n  Error: bad index\n  Bye\nThe game:\n"));
}

TEST_F(Evidence, AStreamKeepsItsStartAndItsEndHoweverLongItIs) {
  const std::string trace =
      "echo Exception: first; yes '  at frame' | head -n 50000; echo last; printf '\\033[0m\\n'";
  for (const std::string stream : {"", " >&2"}) {
    const std::string out = after_two_events("(" + trace + ")" + stream + "; exit 1");
    EXPECT_THAT(out, AllOf(HasSubstr(":\n  Exception: first\n  at frame\n"), HasSubstr("\n  ...\n"),
                           HasSubstr("\n  at frame\n  last\nThe game:"),
                           HasSubstr("\n  crashes: Exception: first     classic\n")));
    EXPECT_LE(lines_of(out).size(), 75U);
  }
  const std::string both = after_two_events("seq 50; seq 51 99 >&2; exit 1");
  EXPECT_THAT(both, HasSubstr("Its stderr:\n  51\n  52\n  53\n  54\n  ...\n  97\n  98\n  99\n"
                              "Its stdout, where no event was read:\n  1\n  2\n  ...\n  50\n"));
  EXPECT_LE(lines_of(both).size(), 75U);
}

TEST_F(Evidence, ALongErrorKeepsItsEnd) {
  EXPECT_THAT(after_two_events("echo [ERROR] " + repeated("goal ", 200) + "index 5 of 5; exit 1"),
              testing::ContainsRegex("\n  .ERROR. goal [a-z .]* goal index 5 of 5\n"));
}

TEST_F(Evidence, ARightTranscriptIsCalledRightThoughAnEndlessQuestionFollows) {
  EXPECT_THAT(
      report("battleship; yes " + repeated("Play again. ", 99), "--only draw --timeout 1000"),
      AllOf(HasSubstr("\nThe whole transcript was right.\nIt was still printing"),
            HasSubstr("does not stop after a right transcript")));
}

TEST_F(Evidence, ATimeOutShowsItsStderr) {
  // The limit leaves a slow machine time to start a shell.
  EXPECT_THAT(report("echo Compiling >&2; sleep 1000", "--timeout 2"),
              HasSubstr("--timeout.\nIts stderr:\n  Compiling\n"));
}

TEST_F(Evidence, TimeSpentSuspendedDoesNotCount) {
  // The solution suspends the check for longer than the limit, and then still needs a moment.
  EXPECT_THAT(report("kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.2; battleship",
                     "--only classic --timeout 3"),
              EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST_F(Evidence, ASolutionThatStopsAndGoesOnHasNotCrashed) {
  EXPECT_THAT(report("(while sleep 0.3; do kill -CONT $$; done) & kill -STOP $$; battleship",
                     "--only classic"),
              EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST_F(Evidence, ALineInPlaceOfTheDrawIsQuotedAndNotCalledRight) {
  EXPECT_THAT(
      report("battleship | sed 's/.*in a draw/Player-1 lost the battle/'"),
      AllOf(
          HasSubstr(
              "ok    draw                  note: for a draw it says 'Player-1 lost the battle'\n"),
          Not(HasSubstr("right")), EndsWith("0 failed. 1 passed with a note.\n")));
}

TEST_F(Evidence, WordsAreUnreadableAnywhereInTheGameButAMissingEventIsWrong) {
  for (const auto& [edit, verdict] :
       {std::pair<std::string, std::string>{"3s/target /target/", "unreadable"},
        {"3s/miss$/miss2/", "unreadable"},
        {"s/has no more.*/passes/", "unreadable"},
        {"s/won the battle/is the champion/", "unreadable"},
        {"/won/d", "wrong"},
        {"s/.*won.*/match tied/", "wrong"}}) {
    EXPECT_THAT(report("battleship | sed '" + edit + '\'', "--only classic"),
                HasSubstr("\nclassic: " + verdict + '\n'))
        << edit;
  }
}

TEST_F(Evidence, TheCommandToRunAGameAgainDoesSo) {
  const std::string words = R"(sh -c 'battleship "$0" | sed "/it'\''s/d; /won/d"' {})";
  const std::string out = shell(scratch, "battleship check -- " + words).out;
  const std::size_t start = out.find("battleship check --only");
  const Outcome again = shell(scratch, out.substr(start, out.find('\n', start) - start));
  EXPECT_THAT(again.out,
              AllOf(HasSubstr("\n  17   Player-2 fires"), HasSubstr("leaves out the result"),
                    EndsWith("\n0 games passed, 1 failed.\n")));
}

TEST(ShellWord, ReachesAProgramUnchanged) {
  const Scratch scratch;
  if (shell(scratch, "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  for (const std::string word :
       {"a.txt", "", "a b", "$HOME", "say \"x\"", "it's", "it's $1", "`id`", "a\\b", "a\\\\b",
        "a\\", "~", "*", "a\nb", "a\x1B[Ab", "\u0438"}) {
    Scratch folder;
    folder.write("script", "printf %s " + shell_word(word));
    EXPECT_EQ(shell(folder, "bash script").out, word);
  }
}

}  // namespace
}  // namespace battleship::test

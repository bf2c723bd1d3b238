#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "judge/check.h"
#include "posix/process.h"
#include "rules/replay.h"
#include "support/games.h"
#include "support/time_limit.h"
#include "text/line_reader.h"
#include "text/strings.h"

// What `check` says of the many ways to fail that a line of shell can stand for.
namespace battleship::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const auto draws = static_cast<std::size_t>(std::ranges::count_if(
    named_games(), [](const NamedGame& game) { return !winner_of(game.config); }));

// Last lines of a report on all the named games.
const std::string all_passed = '\n' + named_total() + " games passed, 0 failed.\n";
const std::string draws_failed =
    '\n' + named_total_less(draws) + " games passed, " + std::to_string(draws) + " failed.\n";
const std::string draws_noted = " 0 failed. " + std::to_string(draws) + " passed with a note.\n";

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

TEST_F(Evidence, AWrongEventIsShownAmongItsNeighboursReadOrNot) {
  const std::string one = "Player-1 fires a missile with target ";
  const std::string two = "Player-2 fires a missile with target ";
  // A missing line.
  EXPECT_THAT(report("battleship | sed 4d", "--only classic"),
              HasSubstr("The transcript differs at line 5 (- expected, + printed).\n  " + two +
                        "B2 which got miss\n  " + one + "B2 which got hit\n- " + one +
                        "B2 which got hit (cell destroyed)\n+ " + one + "B3 which got miss\n  " +
                        two + "B3 which got miss\nRead as:  Player-1 misses at B3\nThe rule: "));
  // An extra line.
  EXPECT_THAT(
      report("battleship | sed 2p"),
      HasSubstr("\n  " + two + "A1 which got hit\n- " + two + "B2 which got miss (water)\n+ " +
                two + "A1 which got hit\n  " + two + "B2 which got miss\n"));
  // A misspelt name.
  EXPECT_THAT(report("battleship | sed 's/Player-1 has/Plyer-1 has/'"),
              HasSubstr("\n  Plyer-1 has no more missiles left to launch\n- Player-1 has no more"));
  // Players numbered from 0.
  EXPECT_THAT(report("battleship | sed 's/r-1/r-0/; s/r-2/r-1/'"),
              HasSubstr("printed).\n  Player-0 fires a missile with target A1 which got miss\n- " +
                        one + "A1 which got miss (water)\n+ " + one + "A1 which got hit\n  " + one +
                        "B2 which got miss\nRead as:"));
}

TEST_F(Evidence, AWrongShotThatMightBeARetellingIsShownAmongItsOwnNeighbours) {
  EXPECT_THAT(
      report("battleship | sed '15s/.*/Player-2 D4 hit/'", "--only classic"),
      HasSubstr("printed).\n  Player-1 has no more missiles left to launch\n"
                "  Player-2 fires a missile with target D4 which got hit\n"
                "- Player-2 fires a missile with target D4 which got miss (already destroyed)\n"
                "+ Player-2 D4 hit\n  Player-1 has no more missiles left to launch\nRead as:"));
}

TEST_F(Evidence, AWrongShotThatMightBeARetellingGetsThatReadingToo) {
  EXPECT_THAT(report("battleship | sed '15s/.*/Player-2 scores a hit on D4/'", "--only classic"),
              AllOf(HasSubstr("so this one misses\nOr else:  this line is a retelling of the last"),
                    HasSubstr("\n  hits a destroyed cell ")));
  EXPECT_THAT(report("battleship | sed '15s/miss$/hit/'", "--only classic"),
              AllOf(Not(HasSubstr("Or else")), HasSubstr("\n  hits a destroyed cell ")));
}

TEST_F(Evidence, NeighboursAreFoundHoweverMuchIsPrintedAroundThem) {
  EXPECT_THAT(
      after_two_events("test_helper count 1 9000; printf '\\033[0m\\n\\n'; echo Player-1 won; "
                       "test_helper count 1 9000"),
      HasSubstr("\n  8999\n  9000\n- Player-2 fires a missile with target B2 which got miss "
                "(water)\n+ Player-1 won\n  1\nRead as:"));
  EXPECT_THAT(
      report("battleship | sed '$d'; echo Player-1 lost; test_helper count 1 900", "--only draw"),
      HasSubstr("\n+ Player-1 lost\n  1\nRead as:  Player-2 wins\n"));
  EXPECT_THAT(after_two_events("echo match tied; echo Bye; echo Again"),
              HasSubstr("\n+ match tied\n  Bye\nRead as:  a draw\n"));
  EXPECT_THAT(
      after_two_events("test_helper count 1 900; echo match tied; test_helper count 901 1800"),
      HasSubstr("\n  899\n  900\n- Player-2 fires a missile with target B2 which got miss "
                "(water)\n+ match tied\n  901\nRead as:"));
  EXPECT_THAT(report("battleship; echo Draw"), HasSubstr("\n  Player-2 won the battle\n+ Draw\n"));
}

TEST_F(Evidence, EachWayToStopShortHasItsSymptom) {
  const auto expect_symptom = [&](const std::string& script, const std::string& symptom) {
    EXPECT_THAT(after_two_events(script), HasSubstr("\nWhat is wrong\n  " + symptom + ' '));
  };
  expect_symptom("true", "stops before the end");
  expect_symptom("test_helper repeat " + repeated("wait ", 99), "prints 1 MiB with no event");
  expect_symptom("echo Player-2 B2 splash", "prints an unreadable line");
  expect_symptom("battleship game | sed '1,2d; $d'", "leaves out the result");
  EXPECT_THAT(report("cat > game; grep -q '^9 ' game && echo Too wide >&2 || battleship game"),
              HasSubstr("\nWhat is wrong\n  prints nothing; stderr says 'Too wide'\n"));
}

TEST_F(Evidence, AnEarlyStopNamesTheErrorAndWhereItWasSaid) {
  for (const auto& [script, said] :
       {std::pair<std::string, std::string>{"echo NullPointerException >&2",
                                            "; stderr says 'NullPointerException'\n"},
        {"echo Error: cell B2 is taken; echo Bye", ": Error: cell B2 is taken\n"},
        {"echo Bye", "  "}})
    EXPECT_THAT(after_two_events(script), HasSubstr("\n  stops before the end" + said));
}

TEST_F(Evidence, AProgramThatEndsIsNeverToldThatItDoesNotStop) {
  EXPECT_THAT(
      report("battleship; echo 'Player-2 fires the final shot at D5'"),
      AllOf(HasSubstr(
                "\nLine 19 could not be read.\n  it says:   Player-2 fires the final shot at D5\n"),
            HasSubstr("\n  prints an unreadable line "), Not(HasSubstr("not stop"))));
  EXPECT_THAT(report("battleship; test_helper repeat " + repeated("Bye ", 25) + "| head -n 11000",
                     "--only draw"),
              HasSubstr("\n  prints 1 MiB with no event "));
}

TEST_F(Evidence, AHangAfterOtherGamesHavePassedMayHaveLostItsOutput) {
  expect_with_a_time_limit(
      [&](const std::string& limit) {
        return report("battleship > out; grep -q draw out && sleep 1000; cat out",
                      "--only classic draw --timeout " + limit);
      },
      AllOf(HasSubstr(".\nBeing stopped loses buffered output"),
            HasSubstr("\n  runs past the time limit      draw\n"), Not(HasSubstr("uild it")),
            Not(HasSubstr("recipes"))));
}

TEST_F(Evidence, StderrKeepsItsIndentation) {
  scratch.write("trace", "  File \"a.py\", line 3\n    grid[row]\n    ~~~~^^^^^\nIndexError: 5\n");
  EXPECT_THAT(after_two_events("cat trace >&2; exit 1"),
              HasSubstr("\n    File \"a.py\", line 3\n      grid[row]\n      ~~~~^^^^^\n  Index"));
}

TEST_F(Evidence, ACrashsSymptomKeepsTheErrorsNameAndMessage) {
  const std::string java =
      "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of "
      "bounds for length 5";
  const std::string dotnet = "System.IndexOutOfRangeException: Index was outside the bounds";
  for (const auto& [trace, cause] : {std::pair{java + "\n\tat Main.main(Main.java:7)\n", java},
                                     {"\nUnhandled Exception:\n" + dotnet + "\n  at Main\n",
                                      "Unhandled Exception: " + dotnet}}) {
    scratch.write("trace", trace);
    EXPECT_THAT(after_two_events("cat trace >&2; exit 1"),
                HasSubstr("\n  crashes: " + cause + '\n'));
  }
}

TEST_F(Evidence, TheColourResetOfTmuxHidesNoCauseAndIsNotQuoted) {
  scratch.write("trace", "\x1B[31mindex out of range\n\x1B[m\x0F");
  EXPECT_THAT(after_two_events("cat trace >&2; exit 1"),
              AllOf(HasSubstr("\n  crashes: index out of range "), Not(HasSubstr("\\x0F"))));
  EXPECT_THAT(report("battleship | sed 's/.*draw/\x1B[1mStalemate\x1B[m\x0F/'", "--only draw"),
              HasSubstr("note: for a draw it says 'Stalemate'\n"));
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
      "echo Exception: first; test_helper repeat '  at frame' | head -n 50000; echo last; printf "
      "'\\033[0m\\n'";
  for (const std::string stream : {"", " >&2"}) {
    const std::string out = after_two_events("(" + trace + ")" + stream + "; exit 1");
    EXPECT_THAT(out, AllOf(HasSubstr(":\n  Exception: first\n    at frame\n"),
                           HasSubstr("\n  ...\n"), HasSubstr("\n    at frame\n  last\nThe game:"),
                           HasSubstr("\n  crashes: Exception: first     classic\n")));
    EXPECT_LE(lines_of(out).size(), most_lines_for_one_failure());
  }
  const std::string both =
      after_two_events("test_helper count 1 50; test_helper count 51 99 >&2; exit 1");
  EXPECT_THAT(both, HasSubstr("Its stderr:\n  51\n  52\n  53\n  54\n  ...\n  97\n  98\n  99\n"
                              "Its stdout, where no event was read:\n  1\n  2\n  ...\n  50\n"));
  EXPECT_LE(lines_of(both).size(), most_lines_for_one_failure());
}

TEST_F(Evidence, ALongErrorKeepsItsEnd) {
  EXPECT_THAT(after_two_events("echo [ERROR] " + repeated("goal ", 200) + "index 5 of 5; exit 1"),
              testing::ContainsRegex("\n  .ERROR. goal [a-z .]* goal index 5 of 5\n"));
}

TEST_F(Evidence, ARightTranscriptIsCalledRightThoughAnEndlessQuestionFollows) {
  EXPECT_THAT(report("battleship; test_helper repeat " + repeated("Play again. ", 99),
                     "--only draw --timeout 1000"),
              AllOf(HasSubstr("\nThe whole transcript was right.\nIt was still printing"),
                    HasSubstr("does not stop after a right transcript")));
}

TEST_F(Evidence, ACrashAfterARightTranscriptFailsBehindAShellTooUnlessItIsIgnored) {
  scratch.write("dies", "battleship; echo Traceback >&2; kill -KILL $$");
  EXPECT_THAT(
      report("sh dies; exit $?", "--only draw"),
      AllOf(HasSubstr("\ndraw: crashed\n"), HasSubstr("\nThe whole transcript was right.\n"),
            HasSubstr("; stderr says '"), HasSubstr("sh -c './a.out; true'")));
  EXPECT_THAT(report("sh dies; true", "--only draw"), EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST_F(Evidence, ATimeOutShowsItsStderr) {
  expect_with_a_time_limit(
      [&](const std::string& limit) {
        return report("echo Compiling >&2; sleep 1000", "--timeout " + limit);
      },
      HasSubstr("than it printed.\nIts stderr:\n  Compiling\n"));
}

TEST_F(Evidence, TimeSpentSuspendedDoesNotCount) {
  // The solution suspends the check for the whole of the limit, and then still needs a moment.
  expect_with_a_time_limit(
      [&](const std::string& limit) {
        return report("kill -STOP $PPID; test_helper sleep " + limit +
                          "; kill -CONT $PPID; test_helper sleep 0.05; battleship",
                      "--only classic --timeout " + limit);
      },
      EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST_F(Evidence, ASolutionThatStopsAndGoesOnHasNotCrashed) {
  EXPECT_THAT(
      report("(while test_helper sleep 0.3; do kill -CONT $$; done) & kill -STOP $$; battleship",
             "--only classic"),
      EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST_F(Evidence, WhatStandsInPlaceOfTheDrawIsQuotedAndNotCalledRight) {
  for (const auto& [script, note] :
       {std::pair<std::string, std::string>{"battleship | sed 's/.*in a draw/Stalemate/'",
                                            "for a draw it says 'Stalemate'"},
        {"battleship | sed 's/.*in a draw/Player-1 has not lost/'",
         "for a draw it says 'Player-1 has not lost'"},
        {"battleship | sed 's/.*in a draw/GAME OVER/'", "for a draw it says 'GAME OVER'"},
        {"echo Invalid cells are misses; battleship | grep -v draw",
         "no line says that it is a draw"},
        {"battleship | grep -v draw; echo 'Done in 3 ms' >&2",
         "no line says that it is a draw; stderr says 'Done in 3 ms'"}}) {
    EXPECT_THAT(report(script), AllOf(HasSubstr("ok    draw                  note: " + note + '\n'),
                                      Not(HasSubstr("right")), EndsWith(draws_noted)));
  }
}

TEST_F(Evidence, AnErrorInPlaceOfTheDrawFailsHoweverMuchIsPrintedAroundIt) {
  const std::string no_draw = "battleship | grep -v draw; ";
  const std::string only_at_a_draw =
      "battleship > out; grep -v draw out; grep -q draw out || exit 0; ";
  for (const auto& [script, said] :
       {std::pair<std::string, std::string>{"echo Error: list index out of range",
                                            ": Error: list index out of range\n"},
        {"echo 'java.util.NoSuchElementException' >&2",
         "; stderr says 'java.util.NoSuchElementException'\n"}}) {
    EXPECT_THAT(report(no_draw + script), EndsWith(draws_noted));
    EXPECT_THAT(report(only_at_a_draw + script),
                AllOf(HasSubstr("\ndraw: wrong\n"), HasSubstr("\n  leaves out the result" + said),
                      EndsWith(draws_failed)));
  }
  const std::string many = "test_helper count 1 70000; ";
  const std::string padding = repeated("x", 400);
  for (const std::string stream : {"", " >&2"}) {
    const auto amid_chatter = [&](const std::string& start, const std::string& word) {
      return report(
          start + '(' + many + "echo " + padding + word + padding + "; " + many + ')' + stream,
          "--only draw");
    };
    EXPECT_THAT(amid_chatter(no_draw, "KeyError"), EndsWith("0 failed. 1 passed with a note.\n"));
    EXPECT_THAT(amid_chatter(only_at_a_draw, "KeyError"),
                EndsWith("\n0 games passed, 1 failed.\n"));
    EXPECT_THAT(amid_chatter(no_draw, "Key"), EndsWith("0 failed. 1 passed with a note.\n"));
    EXPECT_THAT(amid_chatter(only_at_a_draw, "Key"), EndsWith("0 failed. 1 passed with a note.\n"));
  }
  EXPECT_THAT(report("battleship; echo Error >&2", "--only draw"), EndsWith(" 0 failed.\n"));
}

/// A solution with no line for a draw, which prints the noise in every game.
class Noise : public Evidence {
 protected:
  std::string report_with(const std::string& noise, const std::string& at_a_draw) {
    return report("battleship > out; grep -v draw out; " + noise + "\nif grep -q draw out; then " +
                      at_a_draw + "\nfi",
                  "--only draw");
  }

  const std::string passes = "0 failed. 1 passed with a note.\n";
};

TEST_F(Noise, AnErrorThatClassicAlsoGotCountsForNothingOnEitherStream) {
  for (const std::string noise :
       {R"(echo "a.py:3: SyntaxWarning: invalid escape sequence '\d'")",
        "echo Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError",
        R"(printf '\033[31mERROR\033[0m StatusLogger, in process %s\n' $$)",
        R"(echo No errors in $(sed -n 's/.*target \(..\).*/\1,/p' out))"}) {
    for (const std::string stream : {"", " >&2"}) {
      EXPECT_THAT(report_with(noise + stream, "true"), EndsWith(passes)) << noise;
      EXPECT_THAT(report_with(noise + stream, "echo KeyError: 5"),
                  HasSubstr("\n  leaves out the result: KeyError: 5\n"));
      EXPECT_THAT(report_with(noise + stream, "printf 'KeyError: 5' >&2"),
                  HasSubstr("\n  leaves out the result; stderr says 'KeyError: 5'\n"));
    }
  }
  EXPECT_THAT(report_with("grep -q draw out || echo 0 errors", "echo 0 errors >&2"),
              EndsWith(passes));
  EXPECT_THAT(report_with("echo Error: \u0438 >&2", "echo Error: \u044F >&2"),
              EndsWith(" 1 failed.\n"));
}

TEST_F(Noise, DoesNotHideTheLastWordsOrTheCauseOfACrash) {
  const std::string noise = "echo ERROR StatusLogger >&2";
  EXPECT_THAT(report_with(noise, "echo index out of range >&2"),
              AllOf(HasSubstr("; stderr says 'index out of range'\n"), EndsWith(passes)));
  EXPECT_THAT(report_with(noise, "echo KeyError: 5 >&2; exit 1"),
              HasSubstr("\n  crashes: KeyError: 5 "));
}

TEST_F(Noise, TheSymptomQuotesTheNewErrorHoweverMuchIsPrintedAroundIt) {
  const std::string log = "test_helper repeat ERROR StatusLogger | head -n 20000; ";
  const std::string wide = repeated("x", 400);
  for (const auto& [error, quoted] :
       {std::pair<std::string, std::string>{R"(printf '  raise KeyError\nKeyError: 5\n')",
                                            "KeyError: 5"},
        {"echo '  KeyError: 5'", "KeyError: 5"},
        {R"(printf 'main panicked:\nbad index\n')", "main panicked: bad index"},
        {"echo " + wide + " KeyError: 5 " + wide, "x KeyError: 5 x"}}) {
    for (const std::string stream : {"", " >&2"}) {
      const std::string out =
          report_with('(' + log + ')' + stream, '(' + error + "; " + log + "echo done)" + stream);
      EXPECT_THAT(out.substr(out.find("What is wrong")),
                  AllOf(HasSubstr(quoted), Not(HasSubstr("raise")), EndsWith(" 1 failed.\n")));
    }
  }
}

TEST_F(Noise, AnErrorIsFoundWhereAnEndlessLineIsCut) {
  scratch.write("long", std::string(LineReader::longest_line - 2, '.'));
  EXPECT_THAT(report_with("cat long >&2", "echo error >&2"), EndsWith(" 1 failed.\n"));
  EXPECT_THAT(report_with("cat long >&2; echo error >&2", "true"), EndsWith(passes));
}

TEST_F(Noise, AnErrorForAFormThatItCannotReadIsNotUsual) {
  EXPECT_THAT(report("cat > game; if grep -q '^Q 1' game; then echo KeyError >&2; exit; fi\n"
                     "battleship game | sed 's/.*draw/KeyError/'",
                     "--only draw"),
              AllOf(HasSubstr("four lines a ship"), EndsWith(" 1 failed.\n")));
}

TEST_F(Evidence, ANameWithNoSpaceAfterItIsJudgedLikeAnyOther) {
  const std::string solution =
      R"(printf "Missile targets for player B: "; battleship | sed "s/^\(Player-.\) /\1/")";
  EXPECT_THAT(report(solution), EndsWith(all_passed));
  for (const auto& [edit, symptom] :
       {std::pair<std::string, std::string>{"1s/-1f/-2f/", "lets Player-2 start"},
        {"s/-2won/-1won/", "names the wrong winner"}}) {
    EXPECT_THAT(report(solution + " | sed " + edit, "--only classic"),
                HasSubstr("\nWhat is wrong\n  " + symptom + ' '));
  }
}

TEST_F(Evidence, AWinnerWhoseNameWasNeverSetIsWrong) {
  for (const std::string name : {"Player-0", "null", "Player-None"}) {
    EXPECT_THAT(report("battleship | sed 's/.*draw/" + name + " won the battle/'; echo Bye"),
                AllOf(HasSubstr("\ndraw: wrong\n"),
                      HasSubstr("\n+ " + name + " won the battle\n  Bye\nRead as:  a win, by some"),
                      HasSubstr("\n  calls a draw a win "), EndsWith(draws_failed)));
  }
}

TEST_F(Evidence, ADrawLineWithNoElseFails) {
  const auto after_the_draw = [&](const std::string& line) {
    return report("battleship > out; cat out; if grep -q draw out; then echo " + line + "; fi");
  };
  EXPECT_THAT(after_the_draw("Player-None won the battle"),
              AllOf(HasSubstr("\n  gives two results "), EndsWith(draws_failed)));
  EXPECT_THAT(after_the_draw("winner=null"), EndsWith(all_passed));
}

TEST_F(Evidence, AWinByAnEmptyNameFailsBesideTheDrawOrInItsPlace) {
  for (const std::string line : {" won the battle", "Player- won the battle"}) {
    scratch.write("line", line + '\n');
    EXPECT_THAT(report("battleship | sed '/draw/r line'"),
                AllOf(HasSubstr("\n  gives two results "), EndsWith(draws_failed)));
    EXPECT_THAT(report("battleship | sed 's/.*draw/" + line + "/'"),
                AllOf(HasSubstr("\n  calls a draw a win "), EndsWith(draws_failed)));
  }
  EXPECT_THAT(report(R"(battleship; printf 'Player  Hits  Wins\n wins: 0\nWinner: \n')"),
              EndsWith(all_passed));
}

TEST_F(Evidence, ANullThatIsNoWinnerNeitherFailsARightProgramNorHidesAWrongOne) {
  for (const std::string name : {"\\1 null", "Player{name=\\1, opponent=null}"}) {
    const std::string edit = "sed 's/\\(Player-.\\) won/" + name + " won/'";
    EXPECT_THAT(report("battleship | " + edit), EndsWith(all_passed));
    EXPECT_THAT(report("battleship | sed 's/2 won/1 won/' | " + edit, "--only classic"),
                HasSubstr("\n  names the wrong winner "));
  }
  for (const std::string state :
       {"Game{current=Player-1, winner=null}", R"({"turn":"Player-1","winner":null})"}) {
    scratch.write("state", state + '\n');
    const std::string with_state = "battleship | sed '/fires/r state'";
    EXPECT_THAT(report(with_state), EndsWith(all_passed));
    // It does not stand in for a result, even where the player that it names has won.
    for (const std::string game : {"player-1-wins", "draw"}) {
      EXPECT_THAT(report(with_state + " | sed '$d'", "--only " + game),
                  HasSubstr('\n' + game + ": unreadable\n"));
    }
  }
}

TEST_F(Evidence, ACleanExitWithNoResultIsToldTheWords) {
  for (const auto& [game, ending, verdict, words] :
       {std::array<std::string, 4>{"draw", "Winner is undecided", "unreadable", "a draw"},
        {"draw", "KeyError", "wrong", "a draw"},
        {"draw", "Player-1 lost", "wrong", "a draw"},
        {"classic", "Winner: 2", "unreadable", "a win"},
        {"classic", "GAME OVER", "wrong", "a win"},
        {"classic", "", "wrong", "a win"}}) {
    const std::string result = game == "draw" ? "draw" : "won";
    EXPECT_THAT(
        report("battleship | sed 's/.*" + result + ".*/" + ending + "/'", "--only " + game),
        AllOf(HasSubstr('\n' + game + ": " + verdict + '\n'), HasSubstr(words + " needs ")));
  }
  EXPECT_THAT(report("battleship | sed '$d'; exit 1", "--only classic"), Not(HasSubstr("needs")));
}

TEST_F(Evidence, ALoserInPlaceOfTheDrawIsWrong) {
  EXPECT_THAT(report("battleship | sed 's/.*in a draw/Player 1 lost the battle/'"),
              AllOf(HasSubstr("\ndraw: wrong\n"), HasSubstr("\n+ Player 1 lost the battle\n"),
                    HasSubstr("\n  calls a draw a win "), EndsWith(draws_failed)));
}

TEST_F(Evidence, OnePlayerInPlaceOfTheDrawIsUnreadable) {
  EXPECT_THAT(
      report("battleship | sed 's/.*in a draw/Player-2 is the champion/'"),
      AllOf(HasSubstr("\ndraw: unreadable\n"),
            HasSubstr("\n  it says:   Player-2 is the champion\n"), EndsWith(draws_failed)));
}

TEST_F(Evidence, AnUnreadableSkipThatMayBeLeftOutIsQuoted) {
  EXPECT_THAT(
      report("battleship | sed '/got hit/{n; s/Player-. has no more/null has no more/;}'",
             "--only last-missile-hits"),
      AllOf(HasSubstr("note: for a skip it says 'null has no more missiles left to launch'"),
            EndsWith("0 failed. 1 passed with a note.\n")));
}

TEST_F(Evidence, OnlyTheFirstOfVeryManyFailuresAndNotesAreKept) {
  EXPECT_THAT(report("battleship; echo Draw", repeated("--only classic ", 41)),
              AllOf(HasSubstr("41 games, from classic on\nOnly the first 40 failures are shown."),
                    EndsWith("\n0 games passed, 41 failed.\n")));
  const std::string out =
      report("battleship | grep -v draw; printf x >> n; cat n >&2", repeated("--only draw ", 12));
  EXPECT_THAT(out, EndsWith("0 failed. 12 passed with a note.\n"));
  EXPECT_EQ(lines_of(out.substr(out.find("Passed with a note"))).size(), 1 + 2 * 10 + 2U);
}

TEST_F(Evidence, ASymptomIsShownThoughOnlyTheLastOfManyFailuresHasIt) {
  const std::string last = named_games().back().name;
  scratch.write("last", plain_form(named_games().back().config));
  EXPECT_THAT(report("cat > game; cmp -s game last && exit 1; battleship game; exit 7"),
              AllOf(HasSubstr('\n' + last + ": crashed\n"), Not(HasSubstr("Only the first")),
                    EndsWith("\n0 games passed, " + named_total() + " failed.\n")));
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

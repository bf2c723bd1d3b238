#include <gmock/gmock.h>

#include <csignal>

#include "posix/process.h"
#include "support/games.h"

// What `check` leaves behind, and how it looks on a terminal.
namespace battleship::test {
namespace {

using testing::HasSubstr;

// Each process of the solution holds the pipe to `cat`, which therefore ends only when they all
// have.
TEST(CheckProcess, AChildThatHoldsThePipesNeitherDelaysTheVerdictNorSurvives) {
  const Scratch scratch;
  const Outcome outcome =
      shell(scratch,
            "mkdir tmp; TMPDIR=tmp battleship check --games 20 --timeout 1000 -- sh -c "
            "'sleep 1000 & battleship' 3>&1 | cat; ls -A tmp");
  EXPECT_THAT(outcome.out,
              testing::EndsWith('(' + named_total() + " named, 20 generated), 0 failed.\n"));
}

TEST(CheckProcess, AFileThatCannotBeRemovedDoesNotEndTheRun) {
  const Scratch scratch;
  const Outcome outcome = shell(scratch,
                                "mkdir tmp; TMPDIR=tmp battleship check --games 0 -- sh -c "
                                "'battleship \"$0\"; rm \"$0\"; mkdir \"$0\"' {}");
  EXPECT_THAT(outcome.out, testing::EndsWith('\n' + named_total() + " games passed, 0 failed.\n"));
}

TEST(CheckProcess, AFileNameInAnErrorDoesNotMakeTheAnswersDiffer) {
  const Scratch scratch;
  EXPECT_THAT(
      shell(scratch, R"(battleship check -- sh -c 'echo Error: unknown option "$0"' {})").out,
      HasSubstr("It gave the same answer to every input.\n"));
}

TEST(CheckProcess, AGameMayComeFromANamedPipe) {
  Scratch scratch;
  scratch.write("game", classic);
  EXPECT_THAT(
      shell(scratch, "mkfifo pipe; cat game > pipe & battleship check --only pipe -- battleship")
          .out,
      testing::EndsWith("\n1 game passed, 0 failed.\n"));
}

TEST(CheckProcess, ASignalLeavesNoFileAndNothingRunning) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Scratch scratch;
    scratch.write("solution",
                  "trap '' INT TERM HUP; exec 3> held; sleep 1000 & echo started >&4; wait");
    shell(scratch, "mkdir tmp; mkfifo held");
    Terminal reader(scratch, "cat held");
    Terminal terminal(scratch,
                      "env TMPDIR=tmp battleship check --timeout 1000 -- sh solution {} 4>&1");
    terminal.await("started");
    EXPECT_FALSE(std::filesystem::is_empty(scratch.path("tmp")));
    terminal.send_signal(signal);
    EXPECT_EQ(terminal.finish(), 128 + signal);
    EXPECT_EQ(reader.finish(), 0);
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path("tmp")));
  }
}

TEST(CheckProcess, ASolutionThatTouchesTheTerminalPassesAtOneToo) {
  Scratch scratch;
  scratch.write("solution", "(stty sane < /dev/tty; read key < /dev/tty); battleship");
  Terminal terminal(scratch, "battleship check --only draw -- sh solution");
  EXPECT_EQ(terminal.finish(), 0) << terminal.screen();
}

TEST(CheckProcess, CtrlZAndCtrlCReachItAtATerminal) {
  Scratch scratch;
  if (shell(scratch, "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  scratch.write("solution", "echo started >&4; sleep 1000");
  Terminal terminal(scratch, "env PS1=ready: HISTFILE= bash --norc --noediting -i");
  terminal.answer("ready:", "battleship check --timeout 1000 -- sh solution 4>&1");
  terminal.await("started");
  terminal.type("\x1A");
  terminal.await("Stopped");
  terminal.answer("ready:", "kill %1; fg; echo ended=$?");
  terminal.await("\nended=");
  terminal.answer("ready:", "battleship check --timeout 1000 -- sh solution 4>&1");
  terminal.await("started");
  terminal.type("\3");
  terminal.answer("ready:", "echo status=$?");
  terminal.await("status=130");
}

TEST(CheckProcess, ColourIsOnTheTerminalButNeverInStandardOutput) {
  const auto screen = [](const std::string& environment, const std::string& redirection) {
    const Scratch scratch;
    Terminal terminal(
        scratch, "env " + environment + " battleship check --games 0 battleship " + redirection);
    EXPECT_EQ(terminal.finish(), 0);
    return terminal.screen() + scratch.read("out");
  };
  EXPECT_THAT(screen("TERM=xterm", ""), HasSubstr("\x1B[32mok  \x1B[0m  classic"));
  const std::string plain = screen("TERM=xterm", "> out");
  EXPECT_THAT(plain, testing::Not(HasSubstr("\x1B")));
  EXPECT_EQ(screen("TERM=xterm", "2> /dev/null"), plain);
  EXPECT_EQ(screen("TERM=xterm NO_COLOR=1", ""), plain);
}

/// Runs `check` at a terminal, with a right solution that first runs the script at seed 3.
class Counter : public testing::Test {
 protected:
  /// All that was sent to the terminal.
  std::string sent(const std::string& script, const std::string& redirection = "") {
    scratch.write("seed-3", run_cli("generate --seed 3").out);
    scratch.write("solution", "#!/bin/sh\ncat > game; if cmp -s game seed-3; then " + script +
                                  "; fi; battleship game");
    shell(scratch, "chmod +x solution");
    Terminal terminal(scratch, "battleship check --games 4 -- ./solution " + redirection);
    terminal.finish();
    return terminal.bytes();
  }

  /// The counter as it is drawn for each of the first games, and then wiped.
  static std::string counted(int games) {
    std::string text;
    for (int done = 0; done < games; ++done)
      text += "      " + std::to_string(done) + " of 4 generated games done\r";
    return text + std::string(text.find('\r'), ' ') + '\r';
  }

  Scratch scratch;
};

TEST_F(Counter, IsGoneBeforeTheReport) {
  EXPECT_THAT(sent("true"), testing::AllOf(HasSubstr('\n' + counted(4) + "\r\n"),
                                           HasSubstr(" 4 generated), 0 failed.")));
}

TEST_F(Counter, IsGoneBeforeAFailureOrAnError) {
  EXPECT_THAT(sent("exit 1"), HasSubstr('\n' + counted(3) + "FAIL  seed-3 "));
  EXPECT_THAT(sent("rm solution"), HasSubstr('\n' + counted(4) + "battleship: error: cannot run"));
}

TEST_F(Counter, IsOnlyOnStandardErrorAndOnlyAtATerminal) {
  EXPECT_EQ(sent("true", "> out"), counted(4));
  EXPECT_THAT(scratch.read("out"), testing::Not(HasSubstr("games done")));
  EXPECT_THAT(sent("true", "2> err"), testing::Not(HasSubstr("games done")));
  EXPECT_EQ(scratch.read("err"), "");
}

}  // namespace
}  // namespace battleship::test

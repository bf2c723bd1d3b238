#include <gmock/gmock.h>

#include "posix/process.h"
#include "support/games.h"

// What only a real process shows: failed writes, closed pipes, endless input and memory limits.
namespace battleship::test {
namespace {

using testing::HasSubstr;

class Process : public testing::Test {
 protected:
  Process() { scratch_.write("game.txt", classic); }

  Outcome run(const std::string& command) { return shell(scratch_, command); }

  /// Empty where there can be none: macOS has no such limit, and AddressSanitizer reserves
  /// terabytes.
  std::string limit(int kib) {
    const std::string command = "ulimit -v " + std::to_string(kib) + " && ";
    return run(command + "battleship --version").status == 0 ? command : "";
  }

  void write(const std::string& name, const std::string& text) { scratch_.write(name, text); }

  void write_long_game(std::size_t missiles) {
    const std::string list = repeated("E1 ", missiles) + '\n';
    write("long.txt", classic_ships + list + list);
  }

 private:
  Scratch scratch_;
};

TEST_F(Process, AFailedWriteIsAnError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  write_long_game(100'000);
  for (const std::string words :
       {"game.txt", "long.txt", "--format explain game.txt", "--help", "generate --seed 1",
        "verify game.txt", "play --seed 1 --player1 easy"}) {
    const Outcome outcome = run("battleship " + words + " > /dev/full");
    EXPECT_EQ(outcome.status, 1) << words;
    EXPECT_THAT(outcome.err, testing::EndsWith("battleship: error: cannot write the output: " +
                                               message_for(std::errc::no_space_on_device)));
  }
}

TEST_F(Process, AClosedPipeEndsItQuietlyEvenIfTheSignalWasIgnored) {
  write_long_game(100'000);
  for (const std::string start : {"", "trap '' PIPE; "}) {
    const Outcome outcome = run(start + "battleship long.txt | head -n 1");
    EXPECT_EQ(outcome.out, "Player-1 fires a missile with target E1 which got miss\n");
    EXPECT_EQ(outcome.err, "");
  }
}

TEST_F(Process, EndlessInputIsRefused) {
  for (const std::string source : {"test_helper repeat A1", "cat /dev/zero"}) {
    const Outcome outcome = run(limit(524'288) + source + " | battleship");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.err, "<stdin>:1:1: error: the input is over 64 MiB, the limit for a game\n");
  }
}

TEST_F(Process, TenMillionMissilesEachFitIn256MiB) {
  const std::string start = limit(262'144);
  if (start.empty()) GTEST_SKIP() << "this build cannot run under a memory limit";
  write_long_game(10'000'000);
  EXPECT_EQ(run(start + "cat long.txt | battleship | tail -n 1").out,
            "The battle ended in a draw\n");
}

TEST_F(Process, ASaveOfShortCommentsIsResumedInTenTimesItsSize) {
  constexpr std::size_t size = 10'000'000;
  const std::string start = limit(10 * size / 1024);
  if (start.empty()) GTEST_SKIP() << "this build cannot run under a memory limit";
  const std::string heading = "# unfinished\n# play: player1=human player2=human seed=1\n";
  const std::string game = heading + repeated("#\n", size / 2) + classic_ships;
  write("save.txt", game + "-\n-\n");
  write("expected.txt", game + "E5\n-\n");
  EXPECT_THAT(run(start + "echo E5 | battleship play save.txt").err, HasSubstr("Saved as"));
  EXPECT_EQ(run("cmp save.txt expected.txt").status, 0);
}

TEST_F(Process, CheckKeepsOnlyWhatAReportCanShow) {
  // This limits address space, which is well above the memory in use.
  const std::string start = limit(102'400);
  if (start.empty()) GTEST_SKIP() << "this build cannot run under a memory limit";
  for (const std::string flood :
       {"test_helper repeat 0", R"(test_helper repeat 0 | tr "\n" " ")"}) {
    EXPECT_THAT(run(start + "battleship check " + repeated("--only draw ", 6) +
                    "-- sh -c 'battleship | head -n 1; " + flood + '\'')
                    .out,
                testing::EndsWith("\n0 games passed, 6 failed.\n"));
  }
}

TEST_F(Process, VerifyGivesAVerdictOnAProgramThatPrintsForever) {
  for (const std::string program :
       {"test_helper repeat y", "cat /dev/zero", "test_helper repeat ''",
        "test_helper repeat Player-1 has no more missiles",
        "(battleship game.txt; test_helper repeat Thanks for playing)"}) {
    const Outcome outcome = run(program + " | battleship verify game.txt");
    EXPECT_EQ(outcome.status, 3) << program;
    EXPECT_THAT(outcome.out, HasSubstr("differs at line"));
  }
}

TEST_F(Process, AFailedReadIsNotTheEndOfTheInput) {
  for (const std::string words : {"< .", "verify game.txt < .", "play < ."}) {
    const Outcome outcome = run("battleship " + words);
    EXPECT_EQ(outcome.status, 1) << words;
    EXPECT_THAT(outcome.err,
                HasSubstr("cannot read <stdin>: " + message_for(std::errc::is_a_directory)));
  }
}

TEST_F(Process, BashCompletesCommandsOptionsAndValues) {
  if (run("command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  const auto with_completion = [&](const std::string& script) {
    return run(R"(bash -c '. "$BATTLESHIP_SOURCE/src/cli/battleship.bash"; )" + script + '\'').out;
  };
  const auto completed = [&](const std::string& words) {
    return with_completion(
        "COMP_WORDS=(battleship " + words +
        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _battleship; echo ${COMPREPLY[*]}");
  };
  EXPECT_EQ(completed("g"), "game.txt generate\n");
  EXPECT_EQ(with_completion(
                "file=mine; COMP_WORDS=(battleship g); COMP_CWORD=1; _battleship; echo $file"),
            "mine\n");
  EXPECT_EQ(completed("play --s"), "--seed --save\n");
  EXPECT_EQ(completed("play --player2 = h"), "human hard\n");
  EXPECT_EQ(completed("--format j"), "json\n");
  EXPECT_EQ(completed("check -- python3 --g"), "\n");
}

TEST_F(Process, ScriptsKeepTheirLineEndsInACloneWithAutocrlf) {
  if (run("command -v git").status != 0) GTEST_SKIP() << "git is not installed";
  const Outcome outcome = run(R"(
    unset $(git rev-parse --local-env-vars)
    git init -q . && mkdir -p .ci src/cli samples/forms || exit
    files='.gitattributes .ci/run src/cli/battleship.bash samples/classic.in'
    for file in $files; do cp "$BATTLESHIP_SOURCE/$file" $file; done
    printf 'two\r\nends\n' > samples/forms/mixed.in
    git add -f $files samples && git -c core.autocrlf=true checkout-index -a --prefix=clone/ || exit
    for file in $files samples/forms/mixed.in; do cmp $file clone/$file || exit; done)");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

}  // namespace
}  // namespace battleship::test

#include <gmock/gmock.h>

#include "support/games.h"

namespace battleship::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expect_usage_error(const std::string& words, const std::string& message) {
  const Outcome outcome = run_cli(words, classic);
  EXPECT_EQ(outcome.status, 2) << words;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, StartsWith("battleship: error: " + message + "\nTry 'battleship "));
}

TEST(CommandLine, ReadsAFileOrStandardInput) {
  Scratch scratch;
  const std::string transcript = transcript_of(classic);
  EXPECT_EQ(run_cli(scratch.write("game.txt", classic)).out, transcript);
  EXPECT_EQ(run_cli("-", classic).out, transcript);
  EXPECT_EQ(run_cli("", classic).out, transcript);
}

TEST(CommandLine, AnErrorNamesTheFile) {
  Scratch scratch;
  const std::string path = scratch.write("game.txt", "0 A\n");
  EXPECT_THAT(run_cli(path).err, StartsWith(path + ":1:1: error: "));
}

TEST(CommandLine, AFileThatCannotBeReadIsAFailure) {
  const Scratch scratch;
  const Outcome missing = run_cli("-- --help");
  EXPECT_EQ(missing.status, 1);
  EXPECT_EQ(missing.err, "battleship: error: cannot open --help: " +
                             message_for(std::errc::no_such_file_or_directory));
  const Outcome directory = run_cli(scratch.path());
  EXPECT_EQ(directory.status, 1);
  EXPECT_EQ(directory.err, "battleship: error: cannot read " + scratch.path() + ": " +
                               message_for(std::errc::is_a_directory));
}

TEST(CommandLine, TakesAValueAfterASpaceOrAnEqualsSign) {
  for (const std::string words : {"--format json", "--format=json", "- --format JSON"}) {
    EXPECT_THAT(run_cli(words, classic).out, StartsWith(R"({"event":"shot")"));
  }
}

TEST(CommandLine, HelpStartsWithExamplesAndFitsEightyColumns) {
  for (const std::string command : {"", " play", " generate", " verify", " check"}) {
    const Outcome outcome = run_cli(command + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.out, run_cli(command + " -h").out);
    const std::vector<std::string> lines = lines_of(outcome.out);
    EXPECT_EQ(lines.at(2), "Examples:");
    EXPECT_THAT(lines.at(3), HasSubstr("battleship" + command));
    EXPECT_THAT(lines, testing::Each(testing::SizeIs(testing::Le(80U))));
  }
}

TEST(CommandLine, TheGameInTheHelpIsValid) {
  const std::string help = run_cli("--help").out;
  const std::size_t start = help.find("  5 E");
  EXPECT_EQ(run_cli("", help.substr(start, help.find("Exit status") - start)).status, 0);
}

TEST(CommandLine, Version) {
  EXPECT_EQ(run_cli("--version").out, "battleship " BATTLESHIP_VERSION "\n");
}

TEST(CommandLine, WrongUsage) {
  expect_usage_error("--colour", "unknown option '--colour'");
  expect_usage_error("--seed 1", "unknown option '--seed'");
  expect_usage_error("--format", "--format needs a value");
  expect_usage_error("--format xml",
                     "bad value 'xml' for --format: choose one of text, short, json, explain");
  expect_usage_error("a b", "unexpected argument 'b'");
  expect_usage_error("verify", "verify needs a game file");
  expect_usage_error("verify -", "the game and the transcript cannot both be standard input");
  expect_usage_error("generate --level human",
                     "bad value 'human' for --level: choose one of easy, medium, hard");
  expect_usage_error("play --player1 me",
                     "bad value 'me' for --player1: choose one of human, easy, medium, hard");
  expect_usage_error("play --save -",
                     "bad value '-' for --save: standard output carries the transcript");
}

TEST(CommandLine, PlayAndGenerateCheckTheirSharedOptionsAlike) {
  const auto expect_refused = [](const std::string& options, const std::string& message) {
    expect_usage_error("play " + options, message);
    expect_usage_error("generate " + options, message);
  };
  expect_refused("--area 10A",
                 "bad value '10A' for --area: 10 cannot be the area's width; the width is 1 to 9");
  expect_refused("--fleet=", "bad value '' for --fleet: give at least one ship, such as P5x1");
  expect_refused("--fleet R1x1",
                 "bad value 'R1x1' for --fleet: R is not a ship type; the type is P or Q");
  expect_refused("--fleet P1x1,P5",
                 "bad value 'P1x1,P5' for --fleet: P5 is not a ship; give type, width x height, "
                 "such as P5x1");
  for (const std::string count : {"-1", "1,", "1,2,3", "10000001", "many"}) {
    expect_refused(
        "--missiles " + count,
        "bad value '" + count + "' for --missiles: give N or N,M, each from 0 to 10000000");
  }
  expect_refused("--missiles 10,000",
                 "bad value '10,000' for --missiles: the comma parts the two players' counts; "
                 "write a large number without one");
  expect_refused("--area 5E,2",
                 "bad value '5E,2' for --area: give only a width and a height, such as 9I or 9x9");
  expect_refused("--seed 18446744073709551616",
                 "bad value '18446744073709551616' for --seed: give a whole number from 0 to "
                 "18446744073709551615");
  expect_refused("--seed 1 --area 3C --fleet P3x1,P1x3",
                 "the fleet does not fit the area; change --area or --fleet");
}

}  // namespace
}  // namespace battleship::test

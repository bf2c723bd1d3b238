#include <gmock/gmock.h>

#include <csignal>

#include "support/games.h"

namespace battleship::test {
namespace {

using testing::HasSubstr;

const std::string two_humans =
    "battleship play --seed 1 --player2 human --area 5E --fleet Q1x1,P2x1 --save game";
const std::string position_prompt = "or random: ";
const std::string target_prompt = "quit): ";
const std::vector<std::string> classic_positions{"A1", "D4", "B2", "C3"};

void answer_each(Terminal& terminal, const std::string& prompt,
                 const std::vector<std::string>& answers) {
  for (const std::string& answer : answers) terminal.answer(prompt, answer);
}

TEST(PlayOnATerminal, NothingOnScreenDependsOnAHiddenFleet) {
  // Both games have a typo and an overlap, then the same results: only the fleets differ.
  const auto screen_for = [](const std::vector<std::string>& positions) {
    const Scratch scratch;
    Terminal terminal(scratch, "env TERM=xterm " + two_humans);
    answer_each(terminal, position_prompt, positions);
    answer_each(terminal, target_prompt, {"E5", "A1", "E1", "hint", "B2", "quit"});
    EXPECT_EQ(terminal.finish(), 1);
    return terminal.screen();
  };
  const std::string screen = screen_for({"A1", "D44", "A1", "D4", "B2", "C3"});
  EXPECT_EQ(screen_for({"C2", "A11", "C1", "A1", "D1", "B2"}), screen);
  EXPECT_THAT(screen,
              HasSubstr("quit): B2\nPlayer-1 fires a missile with target B2 which got hit\n"));
}

TEST(PlayOnATerminal, EchoComesBackHoweverPlacementIsLeft) {
  for (const std::string keys : {"\3", "\4", "quit\r"}) {
    Scratch scratch;
    scratch.write("game", classic);
    Terminal terminal(scratch, two_humans);
    terminal.answer(position_prompt, "A1");
    terminal.await(position_prompt);
    EXPECT_FALSE(terminal.echoes());
    terminal.type(keys);
    EXPECT_EQ(terminal.finish(), 1);
    EXPECT_TRUE(terminal.echoes());
    EXPECT_EQ(scratch.read("game"), classic);
  }
}

TEST(PlayOnATerminal, EchoComesBackAfterAKill) {
  const Scratch scratch;
  Terminal terminal(scratch, two_humans);
  terminal.await(position_prompt);
  terminal.send_signal(SIGTERM);
  EXPECT_EQ(terminal.finish(), 128 + SIGTERM);
  EXPECT_TRUE(terminal.echoes());
}

TEST(PlayOnATerminal, NoSignalLosesAShot) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Scratch scratch;
    Terminal terminal(scratch, two_humans);
    answer_each(terminal, position_prompt, classic_positions);
    answer_each(terminal, target_prompt, {"A1", "A1"});
    terminal.await(target_prompt);
    EXPECT_TRUE(terminal.echoes());
    terminal.send_signal(signal);
    EXPECT_EQ(terminal.finish(), signal == SIGINT ? 1 : 128 + signal);
    EXPECT_EQ(scratch.read("game"), "# unfinished\n" + classic_ships + "A1\nA1\n");
  }
}

TEST(PlayOnATerminal, TheTranscriptIsWrittenAsItHappensAndHasNothingElse) {
  const Scratch scratch;
  Terminal terminal(scratch, "env TERM=xterm " + two_humans + " > out");
  answer_each(terminal, position_prompt, classic_positions);
  terminal.answer(target_prompt, "C3");
  terminal.await(target_prompt);
  EXPECT_EQ(scratch.read("out"), "Player-1 fires a missile with target C3 which got hit\n");
  terminal.type("C4\rB2\rB2\r");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_EQ(scratch.read("out"), transcript_of(scratch.read("game")));
}

TEST(PlayOnATerminal, ColourOnlyWhereItIsAllowed) {
  const auto coloured = [](const std::string& environment, const std::string& redirection) {
    const Scratch scratch;
    Terminal terminal(scratch,
                      "env " + environment + " battleship play --player1 easy" + redirection);
    EXPECT_EQ(terminal.finish(), 0);
    return (terminal.screen() + scratch.read("err")).find('\x1B') != std::string::npos;
  };
  EXPECT_TRUE(coloured("TERM=xterm", ""));
  EXPECT_TRUE(coloured("TERM=xterm NO_COLOR=", ""));
  EXPECT_FALSE(coloured("TERM=xterm NO_COLOR=1", ""));
  EXPECT_FALSE(coloured("TERM=dumb", ""));
  EXPECT_FALSE(coloured("TERM=xterm", " 2> err"));
}

}  // namespace
}  // namespace battleship::test

#include <gmock/gmock.h>

#include <csignal>

#include "posix/process.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::HasSubstr;

const std::string two_humans = "battleship " + friends + " --save game";
const std::string position_prompt = "or random: ";
const std::string hide_prompt = "(or undo): ";
const std::string target_prompt = "quit): ";

void answer_each(Terminal& terminal, const std::string& prompt,
                 const std::vector<std::string>& answers) {
  for (const std::string& answer : answers) terminal.answer(prompt, answer);
}

const std::string own_screen = "\x1B[?1049h";
const std::string usual_screen = "\x1B[1;2H\x1B[J\x1B[H\x1B[2K\x1B[?1049l";

/// What stays on a terminal, and in its scrollback.
std::string lasting_part(std::string shown) {
  for (std::size_t at = 0; (at = shown.find(own_screen)) != std::string::npos;) {
    shown.erase(at, shown.find(usual_screen, at) - at);
    shown.erase(at, usual_screen.size());
  }
  return shown;
}

TEST(PlayOnATerminal, NothingThatStaysOnScreenDependsOnAHiddenFleet) {
  for (const std::string kind : {"xterm", "dumb"}) {
    // Both games have a typo and an overlap, then the same results: only the fleets differ.
    const auto screen_for = [&](const std::vector<std::string>& one,
                                const std::vector<std::string>& two) {
      const Scratch scratch;
      Terminal terminal(scratch, "env NO_COLOR=1 TERM=" + kind + ' ' + two_humans);
      for (const auto& positions : {one, two}) {
        answer_each(terminal, position_prompt, positions);
        if (kind == "xterm") terminal.answer(hide_prompt, "");
      }
      answer_each(terminal, target_prompt, {"E5", "A1", "E1", "hint", "B2", "quit"});
      EXPECT_EQ(terminal.finish(), 1);
      return terminal.screen();
    };
    const std::string screen = screen_for({"A1", "D44", "A1", "D4"}, {"B2", "C3"});
    EXPECT_EQ(lasting_part(screen_for({"C2", "A11", "C1", "A1"}, {"D1", "B2"})),
              lasting_part(screen));
    EXPECT_THAT(lasting_part(screen),
                HasSubstr("quit): B2\nPlayer-1 fires a missile with target B2 which got hit\n"));
    EXPECT_EQ(screen.find("Your typing is hidden") != std::string::npos, kind == "dumb");
    EXPECT_EQ(screen.find("D  .  .  .  P  P") != std::string::npos, kind == "xterm");
  }
}

/// A real terminal program that has no alternate screen, and keeps what is erased from the first
/// cell.
struct Multiplexer {
  std::string name;
  std::string settings;
  /// Each is a shell command. The second writes the window and its scrollback to `all`.
  std::string start;
  std::string copy;
};

TEST(PlayOnATerminal, AFleetStaysOutOfTheScrollbackOfScreenAndTmuxAndTheUsersTextStaysIn) {
  for (const Multiplexer& program :
       {Multiplexer{"screen", "startup_message off\naltscreen off\n",
                    "screen -c settings sh session",
                    "screen -X hardcopy -h all; until [ -s all ]; do test_helper sleep 0.1; done"},
        Multiplexer{"tmux", "set -g alternate-screen off\n",
                    "tmux -S socket -f settings new sh session",
                    "tmux capture-pane -p -S - > all"}}) {
    Scratch scratch;
    if (shell(scratch, "command -v " + program.name).status != 0)
      GTEST_SKIP() << program.name << " is not installed";
    scratch.write("settings", program.settings);
    scratch.write("session", "echo My own text; " + two_humans + "; " + program.copy);
    shell(scratch, "mkdir -m 700 sockets");
    Terminal terminal(scratch, "env TERM=xterm SCREENDIR=sockets " + program.start);
    terminal.answer("random:", "A1\rD4\r\rB2\rC3\r\rquit");
    ASSERT_EQ(terminal.finish(), 0) << terminal.screen();
    EXPECT_THAT(
        scratch.read("all"),
        testing::AllOf(HasSubstr("My own text"), HasSubstr("your target"),
                       testing::Not(HasSubstr("Your fleet")), testing::Not(HasSubstr("D4"))))
        << program.name;
  }
}

TEST(PlayOnATerminal, AFinishedFleetCanBeUndoneAndAnAnswerAlsoHidesIt) {
  const Scratch scratch;
  Terminal terminal(scratch, "env TERM=xterm " + two_humans);
  terminal.answer(position_prompt, "random");
  terminal.answer(hide_prompt, "undo");
  terminal.await(position_prompt);
  terminal.type("A1\rD4\rB2\rC3\rE5\rquit\r");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_THAT(scratch.read("game"), testing::EndsWith(classic_ships + "E5\n-\n"));
}

TEST(PlayOnATerminal, TheTerminalComesBackHoweverPlacementIsLeft) {
  const std::vector<std::pair<std::string, int>> ways{
      {"\3", 128 + SIGINT}, {"\4", 1}, {"quit\r", 1}, {"", 128 + SIGTERM}};
  for (const std::string kind : {"xterm", "dumb"}) {
    for (const auto& [keys, status] : ways) {
      const Scratch scratch;
      // A shell outlives the game, and keeps the terminal.
      Terminal terminal(scratch, "env TERM=" + kind + " sh -c 'trap : INT TERM; " + two_humans +
                                     "; echo status $?.; read line'");
      terminal.answer(position_prompt, "E3");
      terminal.await(position_prompt);
      EXPECT_EQ(terminal.echoes(), kind == "xterm");
      keys.empty() ? terminal.send_signal(SIGTERM) : terminal.type(keys);
      terminal.await("status " + std::to_string(status) + '.');
      EXPECT_TRUE(terminal.echoes());
      EXPECT_EQ(terminal.screen().find(usual_screen) != std::string::npos, kind == "xterm");
      EXPECT_THAT(lasting_part(terminal.screen()), testing::Not(HasSubstr("E3")));
      EXPECT_FALSE(scratch.has("game"));
    }
  }
}

TEST(PlayOnATerminal, EverySignalKeepsItsMeaningAndLosesNoShot) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    const Scratch scratch;
    Terminal terminal(scratch, two_humans);
    answer_each(terminal, position_prompt, lines_of(classic_positions));
    answer_each(terminal, target_prompt, {"A1", "A1"});
    terminal.await(target_prompt);
    EXPECT_TRUE(terminal.echoes());
    terminal.send_signal(signal);
    EXPECT_EQ(terminal.finish(), 128 + signal);
    EXPECT_THAT(scratch.read("game"), testing::EndsWith(classic_ships + "A1\nA1\n"));
  }
}

TEST(PlayOnATerminal, AnIgnoredCtrlCStaysIgnored) {
  const Scratch scratch;
  Terminal terminal(scratch, "sh -c \"trap '' INT; exec " + two_humans + '"');
  for (const std::string answer : {"A1", "D4", "B2", "C3", "quit"}) {
    terminal.await(answer == "quit" ? target_prompt : position_prompt);
    terminal.send_signal(SIGINT);
    terminal.type(answer + '\r');
  }
  EXPECT_EQ(terminal.finish(), 1);
}

TEST(PlayOnATerminal, ASignalEndsAGameWhoseOutputIsBlocked) {
  Scratch scratch;
  // On macOS a terminal's first process cannot exit while the screen is stopped. So a shell comes
  // first, and reports the game's status through a pipe.
  scratch.write(
      "session",
      "exec 3>&2 2> /dev/null; trap : TERM; (exec battleship play 2>&3); echo $? > status");
  shell(scratch, "mkfifo status");
  Terminal terminal(scratch, "sh session");
  terminal.answer(position_prompt, "random");
  terminal.await(target_prompt);
  terminal.type("\023A1\r");  // Ctrl-S stops the screen.
  terminal.send_signal(SIGTERM);
  Terminal reader(scratch, "cat status");
  reader.finish();
  EXPECT_EQ(reader.screen(), std::to_string(128 + SIGTERM) + '\n');
}

TEST(PlayOnATerminal, TheTranscriptIsWrittenAsItHappensAndHasNothingElse) {
  const Scratch scratch;
  Terminal terminal(scratch, two_humans + " > out");
  answer_each(terminal, position_prompt, lines_of(classic_positions));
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

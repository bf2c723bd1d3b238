#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <climits>
#include <thread>

#include "posix/process.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::EndsWith;

const std::string area_prompt = "Enter area boundaries: ";
const std::string first_list_prompt = "Missile targets for player A: ";
const std::string second_list_prompt = "Missile targets for player B: ";

class TypedGame : public testing::Test {
 protected:
  /// Waits for the game to start by itself, and checks that standard output has nothing else.
  void expect_transcript_of(const std::string& game) {
    EXPECT_EQ(terminal.finish(), 0) << terminal.screen();
    EXPECT_EQ(scratch.read("out"), transcript_of(game));
  }

  Scratch scratch;
  Terminal terminal{scratch, "battleship > out"};
};

TEST_F(TypedGame, AsksForEachFieldWithItsLabel) {
  terminal.answer(area_prompt, "5 e");
  terminal.answer("Number of battleships: ", "1");
  terminal.answer("Type for battleship 1: ", "q");
  terminal.answer("Dimension for battleship 1: ", "1 1");
  terminal.answer("Location of battleship 1 for player A: ", "A1");
  terminal.answer("Location of battleship 1 for player B: ", "B2");
  terminal.answer(first_list_prompt, "B2 B2");
  terminal.answer(second_list_prompt, "-");
  expect_transcript_of("5 E\nQ 1 1 A1 B2\nB2 B2\n-");
  EXPECT_THAT(terminal.screen(),
              testing::StartsWith(
                  "Type a game, like 5 E (or help, back, quit). See --help, or 'battleship play'.\n"
                  "Enter area boundaries: 5 e\nNumber of battleships: 1\n"));
}

TEST_F(TypedGame, TakesAllSixLinesAtOnce) {
  terminal.await(area_prompt);
  terminal.type(classic);
  expect_transcript_of(classic);
}

TEST_F(TypedGame, TakesPastedLabelsAndAShipInPlaceOfTheCount) {
  terminal.answer(area_prompt, area_prompt + "5 E");
  terminal.answer("Number of battleships: ", "P 1 1 A1 B2");
  terminal.answer("Type for battleship 2: ", first_list_prompt + "B2 " + second_list_prompt + "A1");
  expect_transcript_of("5 E\nP 1 1 A1 B2\nB2\nA1");
}

TEST_F(TypedGame, AsksAgainForJustTheBadAnswer) {
  terminal.await(area_prompt);
  terminal.type("5 E\n2\nQ 1 1 A1 B2\n");
  terminal.answer("Type for battleship 2: ", "P 2 1 D4 B1");
  terminal.await("B1\nerror: Player-2's ship 2 overlaps ship 1 at B2\n");
  terminal.answer("Type for battleship 2: ", "P 2 1 D4 C3");
  terminal.answer(first_list_prompt, "");
  terminal.answer(first_list_prompt, "B2 B22");
  terminal.answer(first_list_prompt, "A1");
  terminal.answer(second_list_prompt, "D4");
  expect_transcript_of(classic_ships + "A1\nD4");
}

TEST_F(TypedGame, TheRestOfAPasteNeverAnswersTheWrongQuestion) {
  terminal.await(area_prompt);
  terminal.type(classic_ships + "A1 A0\nD4 D5\n");
  terminal.await("A0 is not a cell");
  terminal.answer(first_list_prompt, "A1");
  terminal.answer(second_list_prompt, "E5");
  expect_transcript_of(classic_ships + "A1\nE5");
}

TEST_F(TypedGame, ALineThatTheTerminalCutShortIsRefused) {
  terminal.await(area_prompt);
  terminal.type(classic_ships);
#ifdef __linux__
  terminal.answer(first_list_prompt, repeated("A1 ", 1400));
#else
  // Elsewhere a full line drops Enter too, so this is the longest that can be sent.
  terminal.answer(first_list_prompt, repeated("A1 ", MAX_CANON).substr(0, MAX_CANON - 1));
#endif
  terminal.await("error: the terminal may have cut this long line short; put the game in a file");
  terminal.answer(first_list_prompt, "-");
  terminal.answer(second_list_prompt, "-");
  expect_transcript_of(classic_ships + "-\n-");
}

TEST_F(TypedGame, CtrlDEndsItWithOneLine) {
  terminal.answer(area_prompt, "5 E");
  terminal.await("Number of battleships: ");
  terminal.type("\4");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_THAT(terminal.screen(),
              EndsWith("Number of battleships: \n"
                       "battleship: error: the input ended before the game was complete\n"));
  EXPECT_EQ(scratch.read("out"), "");
}

// The program gives no sign of having seen the pause. If it is slow, these only prove less.
void pause_after(Terminal& terminal, const std::string& paste) {
  terminal.await(area_prompt);
  terminal.type(paste);
  std::this_thread::sleep_for(std::chrono::milliseconds(400));
}

TEST_F(TypedGame, APasteGetsNoPromptsAndItsUnendedLineMayBeContinued) {
  const std::string paste = "```\n" + classic_ships + "A1 B2 B2 B3\nA1 B2 B3 ";
  pause_after(terminal, paste);
  terminal.type("A1 D1 E1 D4 D4 D5 D5\r");
  expect_transcript_of(classic);
  EXPECT_THAT(terminal.screen(), EndsWith(area_prompt + "```\n" + classic));
}

TEST_F(TypedGame, CtrlDDoesNotEndAnAnswer) {
  pause_after(terminal, classic_ships + "A1\nD4");
  terminal.type("\4\4");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_THAT(terminal.screen(),
              EndsWith("\nD4\nbattleship: error: the input ended before the game was complete\n"));
  EXPECT_EQ(scratch.read("out"), "");
}

TEST_F(TypedGame, AWrappedListIsRefusedAndBothListsAreAskedAgain) {
  terminal.await(area_prompt);
  terminal.type(classic_ships + "A1 B2 B2 B3\nA1 B2 B3 A1 D1\nE1 D4 D4 D5 D5");
  terminal.await("keep each list on one line");
  terminal.answer(first_list_prompt, "back");
  terminal.answer("Type for battleship 2: ", "P 2 1 D4 C3");
  terminal.answer(first_list_prompt, "A1");
  terminal.answer(second_list_prompt, "E5");
  expect_transcript_of(classic_ships + "A1\nE5");
}

TEST_F(TypedGame, AWrappedLabelledListIsNotKeptInPart) {
  terminal.await(area_prompt);
  terminal.type(classic_ships + first_list_prompt + "A1 B2\nB2 B3\n");
  terminal.await("keep each list on one line");
  terminal.answer(first_list_prompt, "A1");
  terminal.answer(second_list_prompt, "E5");
  expect_transcript_of(classic_ships + "A1\nE5");
}

TEST_F(TypedGame, BackLeadsToAWrongCount) {
  terminal.await(area_prompt);
  terminal.type("5 E\n3\nQ 1 1 A1 B2\nP 2 1 D4 C3\nA1\n");
  terminal.await("type back");
  terminal.answer("Type for battleship 3: ", "back");
  terminal.answer("Type for battleship 2: ", "BACK");
  terminal.answer("Type for battleship 1: ", "back");
  terminal.answer("Number of battleships: ", "help");
  terminal.await("For example: 2\n");
  terminal.answer("Number of battleships: ", "back");
  terminal.answer(area_prompt, "back");
  terminal.await("There is no answer to take back.\n");
  terminal.answer(area_prompt, "Board 5 E");
  terminal.await("was taken as a title");
  terminal.await(area_prompt);
  terminal.type(classic);
  expect_transcript_of(classic);
}

TEST(Paste, NoCommandThatPromptsLeavesAnyOfItForTheShell) {
  const std::string output = "Output:\n" + repeated(transcript_of(classic), 8) + "no line end";
  const std::vector<std::array<std::string, 3>> cases{
      {"battleship", area_prompt, classic + output},
      {"battleship", area_prompt, "quit\n" + output},
      {"battleship verify - /dev/null", area_prompt, classic + output},
      {"battleship play --missiles 1", "random", "random\nA1\n" + output},
      {"battleship play", "random", "quit\n" + output}};
  for (const auto& [command, prompt, paste] : cases) {
    const Scratch scratch;
    Terminal terminal(scratch, "sh -c '" + command + "; echo shell; head -n 1 > next'");
    terminal.await(prompt);
    terminal.paste(paste);
    terminal.answer("shell\n", "typed later");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_EQ(scratch.read("next"), "typed later\n") << command;
  }
}

TEST(PipedGame, ShowsOnATerminalExactlyWhatAPipeGets) {
  Scratch scratch;
  scratch.write("game.txt", classic);
  for (const std::string words : {"--format text", "--format explain"}) {
    Terminal terminal(scratch, "env TERM=xterm battleship " + words + " < game.txt");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_EQ(terminal.screen(), run_cli(words, classic).out);
  }
}

TEST_F(TypedGame, AfterAnErrorTheSecondListNeedsNoLabel) {
  terminal.await(area_prompt);
  terminal.type(classic_ships + first_list_prompt + "A1\n" + second_list_prompt + "A0\n");
  terminal.await("A0 is not a cell");
  // The error quotes the label too, but indented.
  terminal.answer('\n' + second_list_prompt, "E5");
  expect_transcript_of(classic_ships + "A1\nE5");
}

TEST_F(TypedGame, TextAfterTheListsOnTheirLineDoesNotStartTheGame) {
  terminal.await(area_prompt);
  terminal.type(classic_ships + first_list_prompt + "A1 " + second_list_prompt + "A2 " +
                second_list_prompt + "A3\n");
  terminal.await("text after Player-2's targets");
  terminal.answer(first_list_prompt, "A1");
  terminal.answer(second_list_prompt, "E5");
  expect_transcript_of(classic_ships + "A1\nE5");
}

}  // namespace
}  // namespace battleship::test

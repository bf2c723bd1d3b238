#include <gmock/gmock.h>

#include "support/games.h"

// The samples in refused/ pin the commonest errors. These are the rest.
namespace battleship::test {
namespace {

using namespace std::string_literals;

/// The whole report, of a game that must be refused with nothing on standard output.
std::string report_for(const std::string& game) {
  const Outcome outcome = run_cli("", game);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  return outcome.err;
}

void expect_error(const std::string& game, const std::string& place, const std::string& message) {
  const std::string report = report_for(game);
  EXPECT_EQ(report.substr(0, report.find('\n')), "<stdin>:" + place + ": error: " + message)
      << game;
}

TEST(Errors, TheArea) {
  expect_error("# nothing\n", "1:1", "there is no game; a game starts with its area, such as 5 E");
  expect_error("5\n", "1:1", "expected the area: a width and a height, such as 5 E");
  expect_error("Q 1 1 A1 B2\n", "1:1", "expected the area: a width and a height, such as 5 E");
  expect_error("0 E\n", "1:1", "0 cannot be the area's width; the width is 1 to 9");
  expect_error("5 27\n", "1:3", "27 cannot be the area's height; the height is A to Z, or 1 to 26");
  expect_error("5 AA\n", "1:3", "AA cannot be the area's height; the height is A to Z, or 1 to 26");
  expect_error("5 E 2\n", "1:5",
               "unexpected 2 after the area; remove it, or move it to the next line");
}

TEST(Errors, TheCount) {
  expect_error("5 E\n-1\n", "2:1", "'-1' is not a number of ships; give one in digits, such as 2");
  expect_error("5 E\n26\n", "2:1", "more ships than cells; this area holds at most 25");
  expect_error("5 E\nA1\nA1\n", "2:1", "a game needs at least one ship, such as P 2 1 A1 B2");
  expect_error("5 E\nNumber of battleships:\n", "2:23",
               "the number of ships is missing; give it, or leave out its label");
}

TEST(Errors, ATypeThatRunsIntoItsSizeLacksASpace) {
  const std::string lacks = " lacks a space after the ship's type; write ";
  const std::string start = "5 E\n2\nQ 1 1 A1 B2\n";
  expect_error(start + "P2x1 D4 C3\nA1\nA1\n", "4:1", "P2x1" + lacks + "P 2x1");
  expect_error(start + " q1 2 D4 C3\nA1\nA1\n", "4:2", "q1" + lacks + "q 1");
  expect_error("5 E\nQ1x1 A1 B2\nA1\nA1\n", "2:1", "Q1x1" + lacks + "Q 1x1");
  expect_error("5 E\nQ 1 1 A1 B2\nType for battleship 2: P2xB\n", "3:24", "P2xB" + lacks + "P 2xB");
  expect_error(start + "P2 D4 C3\nA1\n", "4:1",
               "2 ships announced, 1 given; add a ship, or correct the number");
}

TEST(Errors, WhereAListMayComeP2X1IsTwoTargets) {
  for (const std::string start : {"9 Z\n1\nQ 1 1 A1 B2\n", "9 Z\nQ 1 1 A1 B2\n"})
    EXPECT_EQ(transcript_of(start + "P2x1 D4\nQ1X1"), transcript_of(start + "P2 X1 D4\nQ1 X1"));
}

TEST(Errors, AWordInPlaceOfAListIsToldAboutTheDash) {
  const std::string advice = " is not a cell such as A1; write - for a player who has no missiles";
  expect_error(classic_ships + "none\nA1\n", "5:1", "none" + advice);
  expect_error(classic_ships + "A1\n0\n", "6:1", "0" + advice);
}

TEST(Errors, AShip) {
  expect_error("5 E\nP\n", "2:2", "ship 1's size is missing; give width and height, such as 2 1");
  expect_error("5 E\nP 1\n", "2:4",
               "the ship's height is missing; the height is at least 1 and at most 26, or A to Z");
  expect_error("5 E\nP 6 1 A1 A1\n", "2:3",
               "ship 1 would overhang the area's right edge anywhere; its width is at most 5");
  expect_error(
      "5 E\nP 1 3 D1 A1\n", "2:7",
      "Player-1's ship 1 overhangs the area's bottom edge; its top-left cell can be A1 to C5");
  for (const std::string cell : {"M1", "A9"}) {
    expect_error("5 E\nP 2 1 A1 " + cell, "2:10",
                 "Player-2's ship 1 is outside the area; its top-left cell can be A1 to E4");
  }
  expect_error("5 E\nP 2x A1 A1\n", "2:5",
               "the ship's height is missing; the height is at least 1 and at most 26, or A to Z");
  expect_error("5 E\nP 3 1 A1 B1\nQ 1 3 C1 A2\n", "3:10",
               "Player-2's ship 2 overlaps ship 1 at B2");
  expect_error("3 A\nP 1 1 A1 A2\nP\n2 1\n", "4:1",
               "Player-2's ship 2 would overlap an earlier ship anywhere; make it smaller");
  expect_error("5 E\nP 1 1 A1 A1 A2\n", "2:13",
               "unexpected A2 after Player-2's position; remove it, or move it to the next line");
}

TEST(Errors, ACellIsNeverReadAsSomethingShorter) {
  const std::string advice = " is not a cell; a cell is a row A to Z, then a column 1 to 9";
  for (const std::string word : {"A0", "A10", "B22", "1A", "AA1", "A", "A01"}) {
    expect_error(classic_ships + "A1\nB1 " += word, "6:4", word + advice);
    expect_error("5 E\nP 1 1 A1 " + word, "2:10", word + advice);
  }
  expect_error(classic_ships + "A1B22C3\nA1", "5:3", "B22" + advice);
}

TEST(Errors, TheLists) {
  expect_error(classic_ships, "4:12",
               "both players' targets are missing; write - for a player who has no missiles");
  expect_error(classic_ships + "A1 -\nA1", "5:4",
               "- means no missiles, so it stands alone; remove it or the targets");
  expect_error(classic_ships + "A1\nMissile targets for player B: A1", "6:1",
               "Player-1's list needs its label, as the other has one; put "
               "'Missile targets for player A:' on the line of its targets");
}

TEST(Errors, ALabelForAnotherFieldShipOrPlayer) {
  const std::string start = "this label is out of place; ";
  expect_error("5 E\n1\nType for battleship 2: P", "3:1",
               start + "ship 1's type is due, as 'Type for battleship 1:'");
  expect_error("5 E\nP\nType for battleship 1: P", "3:1",
               start + "ship 1's size is due, as 'Dimension for battleship 1:'");
  expect_error("5 E\nP\n1 1\nLocation of battleship 1 for player B: A1", "4:1",
               start + "Player-1's position is due, as 'Location of battleship 1 for player A:'");
}

TEST(Errors, OtherKindsOfFile) {
  for (const std::string& file :
       {R"({\rtf1\ansi 5 E)"s, "%PDF-1.7\n"s, "PK\3\4"s, "\0005\0 \0E"s}) {
    expect_error(file, "1:1", "this is not plain text; save the game as a text file in UTF-8");
  }
}

TEST(Errors, LinesAndColumnsAreThoseOfTheUsersFile) {
  const std::string text = "Title\r\n\r\n5 E\r# note\n\xE2\x80\xA2\tX 1 1 A1 A1";
  const std::string report =
      "<stdin>:5:3: error: X is not a ship type; the type is P or Q\n"
      "  \xE2\x80\xA2 X 1 1 A1 A1\n"
      "    ^\n";
  EXPECT_EQ(report_for(text), report);
  EXPECT_EQ(report_for(utf16(text, ByteOrder::Little)), report);
}

TEST(Errors, TheExcerptIsAWindowOnALongLine) {
  EXPECT_EQ(
      report_for(classic_ships + repeated("A1 ", 1000) + "A0 " + repeated("B1 ", 1000)),
      "<stdin>:5:3001: error: A0 is not a cell; a cell is a row A to Z, then a column 1 to 9\n"
      "  ..." +
          repeated("A1 ", 12) + "A0 " + repeated("B1 ", 10) + "...\n" + repeated(" ", 41) + "^~\n");
}

TEST(Errors, ControlBytesAreEscaped) {
  EXPECT_EQ(report_for("5 E\n1\n\x1B[2J 1 1 A1 A1\n"),
            "<stdin>:3:1: error: '\\x1B[2J' is not a ship type; the type is P or Q\n"
            "  \\x1B[2J 1 1 A1 A1\n"
            "  ^~~~~~~\n");
}

TEST(Errors, Utf16CutShortIsNotReadAsAShorterGame) {
  std::string bytes = utf16(classic_ships + "A1\nA1 B", ByteOrder::Little);
  bytes.pop_back();
  EXPECT_THAT(report_for(bytes), testing::StartsWith("<stdin>:6:4: error: "));
}

TEST(Errors, ABinaryFileNeedsNoSignatureOrZeroByte) {
  expect_error("ab\x01\x02\xF9\xFA\x03\x90", "1:3",
               "this is not plain text; save the game as a text file in UTF-8");
  EXPECT_EQ(run_cli("", "# \x01" + repeated("\xE9", 10) + '\n' + classic).status, 0);
}

TEST(Errors, DeleteC1ControlsAndDirectionMarksAreEscaped) {
  const std::string right_to_left{'\xE2', '\x80', '\xAE'};
  EXPECT_THAT(
      report_for("5 E\n1\nX # \x7F \xC2\x9B \xE2\x80\x8F \xC3\xA9 " + right_to_left),
      testing::HasSubstr("X # \\x7F \\xC2\\x9B \\xE2\\x80\\x8F \xC3\xA9 \\xE2\\x80\\xAE\n"));
  const std::string isolates{'\xE2', '\x81', '\xA6', '\xE2', '\x81', '\xA9'};
  EXPECT_THAT(report_for("5 E\n1\nX # " + isolates),
              testing::HasSubstr("X # \\xE2\\x81\\xA6\\xE2\\x81\\xA9\n"));
  EXPECT_THAT(report_for("5 E\n1\nX # \xD8\x9C"), testing::HasSubstr("X # \\xD8\\x9C\n"));
}

TEST(Errors, ATitleThatHoldsTheAreaIsBlamedOnlyIfNoAreaFollows) {
  const std::string message =
      "line 2 was taken as a title; a title before a value needs a colon, as in 'Area: 5 E'";
  for (const std::string title : {"Board 5 E", "Grid size 5x5 cells", "Area E5"}) {
    for (const std::string next : {"", "2", "Ships 2\nQ 1 1 A1 B2", "Type for battleship 1: Q"}) {
      expect_error("Input\n" + title + '\n' + next, "2:1", message);
    }
    expect_error(title + "\n0 E", "2:1", "0 cannot be the area's width; the width is 1 to 9");
    EXPECT_EQ(run_cli("", title + '\n' + classic).status, 0);
  }
  expect_error("Test case 3\n2\n", "2:1", "expected the area: a width and a height, such as 5 E");
  expect_error("5 x 5", "1:1",
               "write the area as 5 E, 5 5 or 5x5; an x that stands apart is the height X");
}

TEST(Errors, ALabelThatIsUnknownOrLacksItsColon) {
  expect_error(
      "5 E\nShips: 2", "2:1",
      "the label 'Ships:' is unknown; the number of ships is due, as 'Number of battleships:'");
  expect_error("5 E\nShip 1: Q 1 1 A1 A1", "2:1",
               "the label 'Ship 1:' is unknown; ship 1's type is due, as 'Type for battleship 1:'");
  expect_error("5 E\nQ 1 1 A1 A1\nPlayer 1: A1 B2", "3:1",
               "the label 'Player 1:' is unknown; Player-1's targets are due, as 'Missile targets "
               "for player A:'");
  expect_error(classic_ships + "Missile targets for player 1 A1", "5:1",
               "a label needs its colon, as in 'Missile targets for player A:'");
}

TEST(Errors, OutputWhereAListIsDue) {
  for (const std::string output : {"Output:", "Player-1 fires a missile"}) {
    expect_error(classic_ships + "A1\n\n" + output, "7:1",
                 "Player-2's targets are missing; write - for a player who has no missiles");
  }
}

TEST(Errors, AWrappedListIsRefusedWhateverFollowsIt) {
  for (const std::string rest : {"D5\nOutput:", "D5 result", "`D5`", "- D5", "```D5", "Thanks"}) {
    EXPECT_THAT(report_for(classic + rest),
                testing::ContainsRegex("^<stdin>:7:.: error: text after"));
  }
}

TEST(Errors, ACharacterThatIsNotWhatItSeemsIsNamedInEveryField) {
  const auto expect_named = [](const std::string& game, const std::string& code) {
    EXPECT_THAT(report_for(game), testing::HasSubstr("; " + code + " here is no Latin letter"));
  };
  expect_named("5 \u0415", "U+0415");
  expect_named("5 E\n\uFF12", "U+FF12");
  expect_named("5 E\n\u0420 2 1 A1 A1", "U+0420");
  expect_named("5 E\nTyp\u0435 for battleship 1: Q", "U+0435");
  expect_named(classic_ships + "A1 \u03912", "U+0391");
}

}  // namespace
}  // namespace battleship::test

#include <gmock/gmock.h>

#include <set>

#include "battleship/parser.h"
#include "support/games.h"
#include "text/snippet.h"

// Unicode's spaces, and its zero-width and direction marks.
namespace battleship::test {
namespace {

using testing::HasSubstr;

/// A character from U+0080 to U+FFFF.
std::string utf8(unsigned code) {
  const auto byte = [](unsigned mark, unsigned bits) {
    return static_cast<char>(mark | (bits & 0x3FU));
  };
  if (code < 0x800) return {byte(0xC0, code >> 6U), byte(0x80, code)};
  return {byte(0xE0, code >> 12U), byte(0x80, code >> 6U), byte(0x80, code)};
}

/// As the manual lists them.
std::set<unsigned> spaces() {
  std::set<unsigned> codes{0xA0, 0x61C, 0x1680, 0x205F, 0x2060, 0x3000, 0xFEFF};
  for (const auto& [first, last] :
       {std::pair{0x2000U, 0x200FU}, {0x202AU, 0x202FU}, {0x2066U, 0x2069U}}) {
    for (unsigned code = first; code <= last; ++code) codes.insert(code);
  }
  return codes;
}

/// The text with that character for each space, and at both ends of each line.
std::string spaced_with(unsigned code, const std::string& text) {
  const std::string space = utf8(code);
  std::string result;
  for (const std::string& line : lines_of(text)) {
    result += space;
    for (const char c : line) result += c == ' ' ? space : std::string{c};
    result += space + '\n';
  }
  return result;
}

TEST(Spaces, AreThoseOfTheManualAndNoOthers) {
  std::set<unsigned> found;
  for (unsigned code = 0x80; code <= 0xFFFF; ++code) {
    if (space_length(utf8(code)) > 0) found.insert(code);
  }
  EXPECT_EQ(found, spaces());
}

TEST(Spaces, EachGivesTheCleanGameWhereverASpaceMayStand) {
  const std::string dressed =
      "Sample Input:\n~~~c\nE 5\n- Number of battleships: 2\nQ 1 1 A1 B2 <br>\nP\n2 x 1\nD4\nC3\n"
      "```text\n\n* A1 B2 B2 B3 # mine\nA1 B2 B3 A1 D1 E1 D4 D4 D5 D5\n~~~\n--- The end ---\n";
  for (const unsigned code : spaces()) {
    for (const std::string& game : {classic, dressed}) {
      const std::string text = spaced_with(code, game);
      for (const std::string& bytes : {text, utf16(text, ByteOrder::Little)}) {
        const Outcome outcome = run_cli("", bytes);
        EXPECT_EQ(outcome.out, transcript_of(classic)) << std::hex << code;
        EXPECT_EQ(outcome.err, "");
      }
    }
  }
}

TEST(Spaces, OneMayStandBesideAPlainSpace) {
  EXPECT_EQ(transcript_of(classic_ships + "A1\u200E B2\n-"),
            transcript_of(classic_ships + "A1 B2\n-"));
}

TEST(Spaces, NoneHidesTheUnfinishedMark) {
  for (const unsigned code : spaces()) {
    const Outcome outcome =
        run_cli("", '#' + spaced_with(code, "unfinished") + classic_ships + "B2\n-\n");
    EXPECT_EQ(outcome.status, 1) << std::hex << code;
    EXPECT_EQ(outcome.out, "Player-1 fires a missile with target B2 which got hit\n");
    EXPECT_THAT(outcome.err, HasSubstr("this game is unfinished"));
  }
}

TEST(Spaces, AreNoPartOfASavesNameAtItsEndsUnlessItIsInQuotes) {
  for (const unsigned code : spaces()) {
    const Scratch scratch;
    const std::string space = utf8(code);
    const std::string name = scratch.path() + "/a" + space + "\u00E0";
    const Outcome outcome = run_cli(friends, classic_positions + "save" + space + "\nsave" + space +
                                                 ' ' + name + ' ' + space + "\nB2\nsave" + space +
                                                 '"' + name + space + '"' + space + "\nA1\n");
    EXPECT_THAT(outcome.err, HasSubstr("Give a file to save in")) << std::hex << code;
    EXPECT_EQ(contents_of(name), unfinished + classic_ships + "B2\n-\n");
    EXPECT_EQ(contents_of(name + space), unfinished + classic_ships + "B2 A1\n-\n");
  }
}

TEST(Spaces, OneWithinAValueIsAnErrorAndNeverAShorterValue) {
  for (const unsigned code : spaces()) {
    for (const std::string& game : {classic_ships + "A 1\n-", classic_ships + "A1 0\n-",
                                    std::string("5 1 2\nP 1 1 A1 A1\n-\n-")})
      EXPECT_THROW(parse_game(spaced_with(code, game)), InputError) << std::hex << code;
  }
}

TEST(Spaces, UnicodesLineEndsAreNeitherSpacesNorLineEnds) {
  for (const unsigned code : {0x85U, 0x2028U, 0x2029U}) {
    EXPECT_THAT(run_cli("", classic_ships + "A1" + utf8(code) + "B2\n-").err,
                HasSubstr(" here is no Latin letter"));
    EXPECT_EQ(transcript_of("# one" + utf8(code) + "9 Z\n" + classic), transcript_of(classic));
  }
}

}  // namespace
}  // namespace battleship::test

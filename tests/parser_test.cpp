#include "battleship/parser.h"

#include <gmock/gmock.h>

#include <sstream>

#include "support/games.h"

namespace battleship::test {
namespace {

using Lists = PerPlayer<std::vector<Cell>>;

Lists targets_in(const std::string& text) { return parse_game(text).config.targets; }

TEST(Parser, ReadsThePlainForm) {
  const GameConfig expected{{5, 5},
                            {{ShipType::Q, {1, 1}}, {ShipType::P, {2, 1}}},
                            {cells("A1 D4"), cells("B2 C3")},
                            {cells("A1 B2 B2 B3"), cells("A1 B2 B3 A1 D1 E1 D4 D4 D5 D5")}};
  std::istringstream in(classic);
  EXPECT_EQ(parse_game(in).config, expected);
  EXPECT_EQ(parse_game(classic).config, expected);
  EXPECT_FALSE(parse_game(classic).warning);
}

TEST(Parser, TakesTheAreaInEveryOrder) {
  for (const std::string area : {"3 E", "3E", "E 3", "e3", "3 5", "3,e,,,"}) {
    EXPECT_EQ(parse_game(area + "\nP 1 1 A1 A1\n-\n-").config.area, (Size{3, 5})) << area;
  }
}

TEST(Parser, PassesOverTitlesBeforeTheArea) {
  for (const std::string title : {"Sample Input:\n", "Test case 3\n", "Input: ", "Input: Game 2: ",
                                  "* Beispiel:\n\n", "\u00DCbung 1\n"}) {
    EXPECT_EQ(parse_game(title + classic).config, parse_game(classic).config) << title;
  }
}

TEST(Parser, RowsPAndQAreTargetsEvenWithoutAShipCount) {
  EXPECT_EQ(targets_in("9 Z\nP 1 1 P1 Q1\nP1 Q1 P2 Q2 P3\nQ1\n"),
            (Lists{cells("P1 Q1 P2 Q2 P3"), cells("Q1")}));
}

TEST(Parser, NoMissilesIsADashOrABareLabel) {
  EXPECT_EQ(targets_in(classic_ships + "-\nA1"), (Lists{{}, cells("A1")}));
  EXPECT_EQ(targets_in(classic_ships + "- A1\n- -"), (Lists{cells("A1"), {}}));
  EXPECT_EQ(targets_in(classic_ships + "Missile targets for player A:\n"
                                       "Missile targets for player B: A1"),
            (Lists{{}, cells("A1")}));
}

TEST(Parser, AnEmptyLineIsAListOnlyWhereNothingElseCouldBeMeant) {
  EXPECT_EQ(targets_in(classic_ships + "A1\n\n"), (Lists{cells("A1"), {}}));
  EXPECT_EQ(targets_in(classic_ships + "A1\n\n\n"), (Lists{cells("A1"), {}}));
  EXPECT_EQ(targets_in(classic_ships + "\nA1\n"), (Lists{{}, cells("A1")}));
  EXPECT_EQ(targets_in(classic_ships + "\n\n"), Lists{});
  EXPECT_EQ(targets_in(classic_ships + "\n\nA1\n\n\nB1\n\n"), (Lists{cells("A1"), cells("B1")}));
  for (const std::string ending : {"", "\n", "A1\n", "\nA1\n\n", "\n\nA1\n", "# one\nA1\n\n",
                                   "A1\n\n# two\n", "\n\n# none\n"}) {
    EXPECT_THROW(parse_game(classic_ships + ending), InputError) << ending;
  }
  EXPECT_THROW(parse_game("5 E\n\nP 1 1 A1 A1\nA1\n\n"), InputError);
}

TEST(Parser, APageMayBreakBeforeAnyLine) {
  const std::vector<std::string> lines = lines_of(
      "Sample Input:\n```text\n# A note\n- Enter area boundaries: 5 E\n2\nQ\n1 1\nA1\nB2\n"
      "P 2 1 D4 C3\nA1 B2 B2 B3\nA1 B2 B3 A1 D1 E1 D4 D4 D5 D5\n```\n---\nOutput:\nA0\n");
  for (const std::string page_break : {"\f", "\n\f", "\n\f\f", "\f\n"}) {
    for (const std::string& first_on_its_page : lines) {
      std::string text;
      for (const std::string& line : lines)
        text += (&line == &first_on_its_page ? page_break : "") + line + '\n';
      EXPECT_EQ(parse_game(text).config, parse_game(classic).config) << text;
    }
  }
  EXPECT_EQ(targets_in(classic_ships + "\f-\nA1\fB1\n\f"), (Lists{{}, cells("A1 B1")}));
  EXPECT_EQ(targets_in(classic_ships + "\f```text\nA1\nB1"), (Lists{cells("A1"), cells("B1")}));
}

TEST(Parser, APageBreakNeverStandsForAList) {
  for (const std::string ending :
       {"A1\n\n\f", "A1\n\f", "A1\r\n\r\n \f \r\n", "\f\nA1\n", "\n\fA1\n\n\f", "\n\f", "\n\n\f"}) {
    const Outcome outcome = run_cli("", classic_ships + ending);
    EXPECT_EQ(outcome.status, 1) << ending;
    EXPECT_EQ(outcome.out, "") << ending;
    EXPECT_THAT(outcome.err, testing::HasSubstr("; write - for a player who has no missiles\n"));
  }
  // Like a comment, a break within the fleet leaves a later empty line its meaning.
  EXPECT_EQ(targets_in("5 E\n\f\nP 1 1 A1 A1\nA1\n\n"), (Lists{cells("A1"), {}}));
}

TEST(Parser, ACommentMayHoldTextInALegacyEncoding) {
  EXPECT_EQ(parse_game("# caf\xE9\n" + classic).config, parse_game(classic).config);
}

TEST(Parser, WarnsOnceAboutTargetsOutsideTheArea) {
  const Outcome outcome = run_cli("", classic_ships + "A1 f1 A6\nZ9\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err,
            "<stdin>:5:4: warning: F1 is outside the area (A1 to E5), so it can only miss; "
            "3 targets are outside\n  A1 f1 A6\n     ^~\n");
}

TEST(Parser, TakesExactly64MiB) {
  std::string text = classic + '#';
  text.resize(std::size_t{64} * 1024 * 1024, 'x');
  EXPECT_EQ(parse_game(text).config, parse_game(classic).config);
  EXPECT_THROW(parse_game(text + 'x'), InputError);
}

TEST(Parser, AFailedStreamIsNoInputError) {
  std::istringstream in(classic);
  in.setstate(std::ios::badbit);
  EXPECT_THROW(parse_game(in), std::ios_base::failure);
}

TEST(Parser, AStreamThatThrowsAtItsEndIsStillRead) {
  for (const std::ios::iostate mask : {std::ios::failbit | std::ios::badbit, std::ios::eofbit}) {
    std::istringstream in(classic);
    in.exceptions(mask);
    EXPECT_EQ(parse_game(in).config, parse_game(classic).config);
    EXPECT_EQ(in.exceptions(), mask);
  }
}

TEST(Parser, ACommentWithinTheFleetLeavesEmptyLinesTheirMeaning) {
  EXPECT_EQ(targets_in("5 E\n# the ships\nP 1 1 A1 A1\nA1\n\n"), (Lists{cells("A1"), {}}));
}

TEST(Parser, AnXBetweenNumbersIsASignAndOtherwiseAHeight) {
  const auto area_of = [](const std::string& area) {
    return parse_game(area + "\nP 1 1 A1 A1\n-\n-").config.area;
  };
  for (const std::string area : {"3x12", "3X12", "3xL", "3\u00D712"})
    EXPECT_EQ(area_of(area), (Size{3, 12})) << area;
  for (const std::string area : {"3x", "3 x", "x3", "3xx"})
    EXPECT_EQ(area_of(area), (Size{3, 24})) << area;
}

TEST(Parser, AShipsSizeMayHaveAnX) {
  const auto size_of = [](const std::string& ship) {
    return parse_game("9 Z\n" + ship + "\n-\n-").config.fleet.at(0).size;
  };
  for (const std::string size : {"3x12", "3X12", "3xL", "3\u00D712", "3 x 12"}) {
    EXPECT_EQ(size_of("P " + size + " A1 A1"), (Size{3, 12})) << size;
    EXPECT_EQ(size_of("P\n" + size + "\nA1\nA1"), (Size{3, 12})) << size;
  }
  EXPECT_EQ(size_of("P 3 x A1 A1"), (Size{3, 24}));
}

TEST(Parser, MarkupNeverStandsForAList) {
  for (const std::string markup : {"```", "\"\"", "<br>", "***", "---", "==="}) {
    EXPECT_THROW(parse_game(classic_ships + markup + "\nA1\n"), InputError) << markup;
    EXPECT_THROW(parse_game(classic_ships + "A1\n" + markup + '\n'), InputError) << markup;
  }
  EXPECT_THROW(parse_game(classic_ships + "---\nA1\nB1\n"), InputError);
}

TEST(Parser, AValueBesideAFenceIsRead) {
  EXPECT_EQ(parse_game("```5 E\n```Q 1 1 A1 B2\n```A1\nB1```").config,
            parse_game("5 E\nQ 1 1 A1 B2\nA1\nB1").config);
}

TEST(Parser, ALabelBeforeTheAreaIsMisplacedWhateverItsMarkup) {
  for (const std::string label :
       {"Missile targets for player A:\n", "Missile targets for player 1:\n",
        "The **Number of battleships**: the second line\n"}) {
    EXPECT_THAT(run_cli("", label + classic).err, testing::HasSubstr("'Enter area boundaries:'"))
        << label;
  }
  for (const std::string label :
       {"**Enter area boundaries:** ", "**Enter area boundaries**: ", "`Enter area boundaries`:\n"})
    EXPECT_EQ(parse_game(label + classic).config, parse_game(classic).config) << label;
}

TEST(Parser, ACtrlZClosesUtf16Too) {
  EXPECT_EQ(parse_game(utf16(classic, ByteOrder::Little) + '\x1A').config,
            parse_game(classic).config);
  EXPECT_THROW(parse_game(classic + "\x1A\n"), InputError);
}

TEST(Parser, OutputAfterTheGameGetsAWarningBesideTheOther) {
  EXPECT_EQ(parse_game(classic + "\n**Result**\nA0").warning.value().line, 8U);
  const std::string both = classic_ships + "F1\n-\nOutput:";
  EXPECT_EQ(parse_game(both).warning.value().line, 5U);
  EXPECT_EQ(lines_of(run_cli("", both).err).at(3),
            "<stdin>:7:1: warning: the game ends above this line, and the rest is not read");
}

}  // namespace
}  // namespace battleship::test

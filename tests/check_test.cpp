#include <gmock/gmock.h>

#include <filesystem>

#include "judge/scorecard.h"
#include "support/games.h"
#include "support/naive_referee.h"

// Each of these runs support/solution.cpp as a real child process.
namespace battleship::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using Names = std::vector<std::string>;

Outcome check(const std::string& habits, Flaw flaw = Flaw::None, const std::string& options = "") {
  Names words = words_of("check " + options + " --");
  words.emplace_back(BATTLESHIP_SOLUTION);
  for (const std::string& word : words_of(std::to_string(static_cast<int>(flaw)) + ' ' + habits))
    words.push_back(word);
  return run_words(words);
}

Names names_with(const std::string& status, const Outcome& outcome) {
  Names names;
  for (const std::string& line : lines_of(outcome.out)) {
    if (line.starts_with(status + ' ')) names.push_back(words_of(line).at(1));
  }
  return names;
}

Names failures(const Outcome& outcome) {
  Names names = names_with("FAIL", outcome);
  EXPECT_EQ(outcome.status, names.empty() ? 0 : 3) << outcome.out << outcome.err;
  return names;
}

TEST(Check, TheNamedGamesAreClassicAndTheScorecardSamples) {
  Names samples{"classic"};
  for (const auto& file :
       std::filesystem::directory_iterator(BATTLESHIP_SOURCE "/samples/scorecard")) {
    if (file.path().extension() == ".in") samples.push_back(file.path().stem().string());
  }
  const Outcome outcome = check("");
  EXPECT_THAT(names_with("ok", outcome), testing::UnorderedElementsAreArray(samples));
  EXPECT_THAT(outcome.out, EndsWith("\n\n57 games passed (37 named, 20 generated), 0 failed.\n"));
  EXPECT_THAT(lines_of(outcome.out), testing::Each(testing::SizeIs(testing::Le(80U))));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

class CheckFlaw : public testing::TestWithParam<std::pair<Flaw, const char*>> {};

TEST_P(CheckFlaw, FailsExactlyTheGamesThatShowIt) {
  EXPECT_EQ(failures(check("", GetParam().first)), words_of(GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(
    Each, CheckFlaw,
    testing::Values(
        std::pair{Flaw::HeightIgnored, "tall-ship block-ship large-ship tallest-ship"},
        std::pair{Flaw::FirstRowAndColumnOnly, "block-ship large-ship"},
        std::pair{Flaw::DestroyedCellIsHit, "classic destroyed-cell destroyed-q-cell full-area"},
        std::pair{Flaw::OnlyTwoShips, "three-ships many-ships"},
        std::pair{Flaw::DrawBeforeWin, "no-missile-left-wins"},
        std::pair{Flaw::WinAndDraw, "no-missile-left-wins"},
        std::pair{Flaw::TwinShipDropped, "twin-ships many-ships"},
        std::pair{Flaw::OneShipOfEachType, "two-p-ships twin-ships three-ships many-ships"},
        std::pair{Flaw::OneBoardForBoth, "same-cells full-area"},
        std::pair{Flaw::RowAndColumnSwapped,
                  "row-and-column widest-ship tallest-ship many-ships full-area"},
        std::pair{Flaw::QArmouredInFirstCellOnly, "wide-q-ship"}));

class CheckWideFlaw : public CheckFlaw {};

TEST_P(CheckWideFlaw, PassesOnlyTheGamesThatHideIt) {
  EXPECT_EQ(names_with("ok", check("", GetParam().first)), words_of(GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(
    Each, CheckWideFlaw,
    testing::Values(std::pair{Flaw::WidthAndHeightSwapped, "draw block-ship many-ships full-area"},
                    std::pair{Flaw::QDiesInOneHit, "draw two-p-ships twin-ships one-ship"},
                    std::pair{Flaw::WinOneTurnLate, "no-missile-left-wins draw"},
                    std::pair{Flaw::PlaysOnAfterWin, "no-missile-left-wins draw"},
                    std::pair{Flaw::PTakesTwoHits, "draw"}));

TEST(Check, AFailureIsShownWithItsVerdictAndItsGame) {
  EXPECT_THAT(check("", Flaw::DrawBeforeWin).out,
              EndsWith("\nno-missile-left-wins: wrong\n"
                       "The transcript differs at line 8.\n"
                       "  it says:   The battle ended in a draw\n"
                       "  read as:   a draw\n"
                       "  expected:  Player-2 won the battle (Player-1 has no live cell)\n"
                       "  the rule:  Player-1 has no live cell left, so Player-2 wins; a win comes "
                       "before a draw, even with no missile left\n"
                       "The game:\n" +
                       classic_ships +
                       "D1 E1\nD1 A1 A1 D4 D5\n"
                       "\n36 games passed, 1 failed.\n"));
}

TEST(Check, GeneratedGamesFindWhatTheNamedOnesDoNotAndStopThere) {
  const Outcome outcome = check("", Flaw::QHeightIgnored);
  const Names names = failures(outcome);
  ASSERT_THAT(names, ElementsAre(testing::StartsWith("seed-")));
  EXPECT_THAT(outcome.out,
              HasSubstr("The game:\n" + run_cli("generate --seed " + names[0].substr(5)).out));
  EXPECT_THAT(failures(check("", Flaw::QHeightIgnored, "--games 0")), IsEmpty());
}

TEST(Check, TakesTheSolutionsOwnWordsAndAFileInPlaceOfItsInput) {
  EXPECT_THAT(failures(check("own-words reads-file {}")), IsEmpty());
}

TEST(Check, FindsTheFormThatTheSolutionReads) {
  for (const auto& [habit, form] : {std::pair{"four-lines", "bare"}, {"labelled", "labelled"}}) {
    const Outcome outcome = check(habit);
    EXPECT_THAT(failures(outcome), IsEmpty());
    EXPECT_THAT(names_with("skip", outcome), ElementsAre("one-ship", "three-ships", "many-ships"));
    EXPECT_THAT(outcome.out, HasSubstr("given in the " + std::string(form) + " form"));
  }
  EXPECT_THAT(check("labelled", Flaw::DrawBeforeWin).out,
              HasSubstr("The game:\nEnter area boundaries: 5 E\nType for battleship 1: Q\n"));
}

TEST(Check, TwoThingsPassWithANote) {
  const Outcome status = check("returns-7", Flaw::None, "--games 0");
  EXPECT_THAT(failures(status), IsEmpty());
  EXPECT_THAT(status.out, HasSubstr("note: right, but ends with exit status 7\n"));
  const Outcome draw = check("", Flaw::NoDrawLine);
  EXPECT_THAT(failures(draw), IsEmpty());
  EXPECT_THAT(draw.out, HasSubstr("ok    draw                  note: right, but no line says"));
  EXPECT_THAT(check("returns-7", Flaw::NoDrawLine).out,
              HasSubstr("\ndraw: crashed\nIt ended with exit status 7.\n"));
}

TEST(Check, ACrashIsNotBlamedOnTheOutputThatItLost) {
  const Outcome outcome = check("crashes-after-last-missile-hits");
  EXPECT_THAT(failures(outcome), ElementsAre("last-missile-hits"));
  EXPECT_THAT(outcome.out, HasSubstr("\nlast-missile-hits: crashed\n"));
  EXPECT_THAT(outcome.out, HasSubstr("The end of its stderr:\n  index \\x1B[31mout of range\n"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("differs")));
}

TEST(Check, AnEndlessLoopThatPrintsNeedsNoTimeOut) {
  const Outcome outcome = check("loops-at-draw", Flaw::None, "--timeout 1000");
  EXPECT_THAT(failures(outcome), ElementsAre("draw"));
  EXPECT_THAT(outcome.out, HasSubstr("\ndraw: never ends\nIt was still printing"));
}

TEST(Check, ASolutionThatNeverReadsOrEndsIsStoppedAfterTheThreeForms) {
  for (const std::string habits : {"stubborn hangs", "stubborn floods-stderr"}) {
    const Outcome outcome = check(habits, Flaw::None, "--timeout 0.1");
    EXPECT_THAT(failures(outcome), ElementsAre("classic"));
    EXPECT_THAT(outcome.out, HasSubstr("\nclassic: never ends\n"));
    EXPECT_THAT(outcome.out, EndsWith("no\nother game was tried.\n0 games passed, 1 failed.\n"));
  }
}

TEST(Check, StopsAfterThreeTimeOuts) {
  const Outcome outcome = check("hangs-at-end", Flaw::None, "--timeout 2");
  EXPECT_THAT(failures(outcome), ElementsAre("classic", "player-2-wins", "player-1-wins"));
  EXPECT_THAT(outcome.out, HasSubstr("Its last line:\n  Player-1 won the battle\n"));
  EXPECT_THAT(outcome.out, HasSubstr("After three time-outs"));
}

TEST(Check, OutputWithoutAShotIsUnreadableNotWrong) {
  const Outcome refusal = check("refuses-widest-ship");
  EXPECT_THAT(failures(refusal), ElementsAre("widest-ship"));
  EXPECT_THAT(refusal.out, HasSubstr("\nwidest-ship: unreadable\n"));
  EXPECT_THAT(refusal.out, HasSubstr("it says:   Thanks for playing\n"));
  for (const std::string form : {"", " four-lines"}) {
    EXPECT_THAT(check("other-names" + form).out,
                testing::AllOf(HasSubstr("\nclassic: unreadable\n"),
                               HasSubstr("it says:   Captain-1 fires"), HasSubstr("a shot needs")));
  }
  EXPECT_THAT(check("uses-stderr").out, HasSubstr("unreadable\nIts events are on stderr"));
}

TEST(Check, ACommandThatCannotBeStartedIsNoVerdict) {
  const Outcome outcome = run_cli("check -- no-such-solution --help");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::StartsWith("battleship: error: cannot run no-such-solution: "));
}

TEST(Check, WrongUsage) {
  for (const std::string words :
       {"", "--", "--games x -- a", "--timeout 0 -- a", "--timeout 1s -- a",
        "--timeout 1.0001 -- a", "--timeout= -- a"}) {
    EXPECT_EQ(run_cli("check " + words).status, 2) << words;
  }
}

}  // namespace
}  // namespace battleship::test

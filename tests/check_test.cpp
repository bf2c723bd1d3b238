#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "battleship/parser.h"
#include "judge/check.h"
#include "judge/evidence.h"
#include "support/games.h"
#include "support/naive_referee.h"
#include "support/time_limit.h"
#include "text/strings.h"

// Each of these runs support/solution.cpp as a real child process.
namespace battleship::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::Not;
using testing::SizeIs;
using Names = std::vector<std::string>;

/// For speed, it runs fewer generated games than the default.
Outcome check(const std::string& habits, Flaw flaw = Flaw::None, const std::string& options = "") {
  Names words = words_of("check --games 20 " + options + " --");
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

/// The last line for a right solution, with the empty line above it.
std::string all_passed() {
  return "\n\n" + std::to_string(named_games().size() + 20) + " games passed (" + named_total() +
         " named, 20 generated), 0 failed.\n";
}

TEST(Check, TheNamedGamesAreClassicAndTheScorecardSamples) {
  Names samples{"classic"};
  for (const std::filesystem::path& file : project_files("samples/scorecard", ".in"))
    samples.push_back(file.stem().string());
  const Outcome outcome = check("");
  EXPECT_THAT(names_with("ok", outcome), testing::UnorderedElementsAreArray(samples));
  EXPECT_THAT(outcome.out, EndsWith(all_passed()));
  EXPECT_THAT(lines_of(outcome.out), testing::Each(testing::SizeIs(testing::Le(80U))));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST(Check, RunsAHundredGeneratedGamesByDefault) {
  const Outcome outcome = run_words({"check", "--", BATTLESHIP_SOLUTION, "0"});
  EXPECT_THAT(outcome.out, EndsWith(" named, 100 generated), 0 failed.\n"));
  EXPECT_EQ(outcome.err, "");
}

class CheckFlaw : public testing::TestWithParam<std::pair<Flaw, const char*>> {};

TEST_P(CheckFlaw, FailsExactlyTheGamesThatShowIt) {
  EXPECT_EQ(failures(check("", GetParam().first)), words_of(GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(
    Each, CheckFlaw,
    testing::Values(
        std::pair{Flaw::HeightIgnored, "tall-ship block-ship large-ship tallest-ship huge-ship"},
        std::pair{Flaw::FirstRowAndColumnOnly, "block-ship large-ship huge-ship"},
        std::pair{Flaw::DestroyedCellIsHit,
                  "classic destroyed-cell destroyed-cell-again destroyed-q-cell q-cells-in-turn "
                  "full-area most-ships"},
        std::pair{Flaw::OnlyTwoShips, "three-ships many-ships most-ships"},
        std::pair{Flaw::DrawBeforeWin, "no-missile-left-wins"},
        std::pair{Flaw::WinAndDraw, "no-missile-left-wins"},
        std::pair{Flaw::TwinShipDropped, "twin-ships second-twin-first many-ships most-ships"},
        std::pair{Flaw::OneShipOfEachType,
                  "two-p-ships twin-ships second-twin-first three-ships many-ships most-ships"},
        std::pair{Flaw::OneShipInEachRow, "same-row many-ships full-area most-ships"},
        std::pair{Flaw::OneBoardForBoth,
                  "same-cells rows-p-and-q full-area smallest-area most-ships huge-ship"},
        std::pair{Flaw::RowAndColumnSwapped,
                  "row-and-column same-row widest-ship tallest-ship rows-p-and-q many-ships "
                  "full-area most-ships huge-ship"},
        std::pair{Flaw::QArmouredInFirstCellOnly, "wide-q-ship q-cells-in-turn huge-ship"},
        std::pair{Flaw::MoreSinkingsWin, "draw-after-a-sinking"},
        std::pair{Flaw::HitCounterPassesZero, "destroyed-cell-again"},
        std::pair{Flaw::PlayersKnownByTheirTargets, "same-targets"},
        std::pair{Flaw::SinkingRemovesFirstTwin, "second-twin-first"},
        std::pair{Flaw::OneDamagedQCellRemembered, "q-cells-in-turn"},
        std::pair{Flaw::RowsPAndQTakenForTypes, "rows-p-and-q tall-area-swept"},
        std::pair{Flaw::AsManyTurnsAsMissiles, "long-wait"},
        std::pair{Flaw::OpeningShotCannotWin, "first-shot-wins"},
        std::pair{Flaw::OneColumnRefused, "smallest-area"},
        std::pair{Flaw::ShipsLimitedToWidthPlusHeight, "most-ships"},
        std::pair{Flaw::KeyMultipliesRowByHeight, "wide-area-swept"},
        std::pair{Flaw::KeyWrapsAt64, "tall-area-swept huge-ship"},
        std::pair{Flaw::StrengthKeptInAByte, "huge-ship"},
        std::pair{Flaw::QHeightIgnored, "huge-ship"}));

class CheckWideFlaw : public CheckFlaw {};

TEST_P(CheckWideFlaw, PassesOnlyTheGamesThatHideIt) {
  EXPECT_EQ(names_with("ok", check("", GetParam().first)), words_of(GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(
    Each, CheckWideFlaw,
    testing::Values(
        std::pair{Flaw::WidthAndHeightSwapped,
                  "draw block-ship many-ships full-area first-shot-wins smallest-area most-ships "
                  "draw-on-a-hit draw-after-a-sinking"},
        std::pair{
            Flaw::QDiesInOneHit,
            "draw two-p-ships twin-ships second-twin-first one-ship first-shot-wins draw-on-a-hit"},
        std::pair{Flaw::WinOneTurnLate,
                  "no-missile-left-wins draw draw-on-a-hit draw-after-a-sinking"},
        std::pair{Flaw::PlaysOnAfterWin,
                  "no-missile-left-wins draw draw-on-a-hit draw-after-a-sinking"},
        std::pair{Flaw::PTakesTwoHits, "draw smallest-area draw-on-a-hit draw-after-a-sinking"}));

/// The command that `check` gives for running a game again.
std::string again(const std::string& game, Flaw flaw) {
  return "To see one in full: battleship check --only " + game + " -- " +
         shell_word(BATTLESHIP_SOLUTION) + ' ' + std::to_string(static_cast<int>(flaw)) + '\n';
}

TEST(Check, AFailureIsShownWithItsVerdictItsGameAndItsSymptom) {
  EXPECT_THAT(check("", Flaw::DrawBeforeWin).out,
              EndsWith("\n\nno-missile-left-wins: wrong\n"
                       "The transcript differs at line 8 (- expected, + printed).\n"
                       "  Player-2 fires a missile with target D4 which got hit\n"
                       "  Player-2 fires a missile with target D5 which got hit\n"
                       "- Player-2 won the battle (Player-1 has no live cell)\n"
                       "+ The battle ended in a draw\n"
                       "Read as:  a draw\n"
                       "The rule: Player-1 has no live cell left, so Player-2 wins; a win comes "
                       "before a draw, even with no missile left\n"
                       "The game:\n" +
                       classic_ships +
                       "D1 E1\nD1 A1 A1 D4 D5\n"
                       "\nWhat is wrong\n"
                       "  calls a win a draw            no-missile-left-wins\n" +
                       again("no-missile-left-wins", Flaw::DrawBeforeWin) + '\n' +
                       named_total_less(1) + " games passed, 1 failed.\n"));
}

/// The lines such as "draw: wrong".
Names headings(const Outcome& outcome) {
  Names lines = lines_of(outcome.out);
  std::erase_if(lines, [](const std::string& line) {
    return std::ranges::none_of(
        Names{": wrong", ": crashed", ": never ends", ": unreadable"},
        [&](const std::string& verdict) { return line.ends_with(verdict); });
  });
  return lines;
}

TEST(Check, ShowsTheFirstGameOfEachSymptomAndListsThemAll) {
  const Outcome one = check("", Flaw::PlaysOnAfterWin);
  EXPECT_THAT(headings(one), ElementsAre("classic: wrong"));
  EXPECT_THAT(one.out, HasSubstr("\n  plays on after the win        " + named_total_less(4) +
                                 " games, from classic on\nTo see"));
  EXPECT_THAT(lines_of(one.out), SizeIs(Le(most_lines_for_one_failure())));

  const Outcome five = check("chokes-on-big-areas", Flaw::PTakesTwoHits);
  EXPECT_THAT(headings(five),
              ElementsAre("classic: wrong", "player-2-wins: wrong", "no-missile-left-wins: wrong"));
  EXPECT_THAT(
      five.out,
      HasSubstr("\nWhat is wrong\n"
                "  hits a destroyed cell         classic, destroyed-cell, destroyed-cell-again,\n"
                "                                full-area, most-ships\n"
                "  plays on after the win        30 games, from player-2-wins on\n"
                "  calls a win a draw            no-missile-left-wins\n"
                "  crashes: column 9 of row A9   8 games, from widest-area on\n"
                "  crashes: no such row          tallest-area, tallest-ship, rows-p-and-q,\n"
                "                                tall-area-swept\nTo see"));
  // However many symptoms there are, only three games are shown, so a report stays this short.
  constexpr std::size_t lines_for_three_failures = 82;
  EXPECT_THAT(lines_of(five.out), SizeIs(Le(named_games().size() + lines_for_three_failures)));
}

/// The text of the first game that a report shows.
std::string game_shown(const Outcome& outcome) {
  const std::size_t start = outcome.out.find("The game:\n");
  return outcome.out.substr(start, outcome.out.find("\n\n", start) + 1 - start);
}

TEST(Check, EvenALongGameIsShownReadyToPaste) {
  const Outcome outcome = check("labelled counted", Flaw::OnlyThreeShips);
  EXPECT_THAT(failures(outcome), ElementsAre("many-ships", "most-ships"));
  EXPECT_EQ(transcript_of(game_shown(outcome)),
            contents_of(BATTLESHIP_SOURCE "/samples/scorecard/many-ships.out"));
}

TEST(Check, AMisplacedPShipIsNotMistakenForAFaultWithQCells) {
  for (const Flaw flaw : {Flaw::PShipFromSwappedCell, Flaw::PShipOnTheDiagonal}) {
    for (const std::string game : {"tall-ship", "row-and-column"}) {
      EXPECT_THAT(check("", flaw, "--only " + game).out, Not(HasSubstr("second hit"))) << game;
    }
  }
  EXPECT_THAT(check("", Flaw::PShipFromSwappedCell, "--only row-and-column").out,
              HasSubstr("\n  misses a live cell "));
  EXPECT_THAT(check("", Flaw::PShipOnTheDiagonal, "--only tall-ship").out,
              HasSubstr("\n  misses a live cell "));
}

TEST(Check, NothingIsJudgedIfEveryGameIsSkipped) {
  const Outcome outcome = check("four-lines", Flaw::None, "--only one-ship --only three-ships");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, EndsWith("\n0 games passed, 0 failed, 2 skipped.\n"));
  EXPECT_EQ(outcome.err, "battleship: error: every game was skipped, so nothing was judged\n");
  EXPECT_EQ(check("four-lines", Flaw::None, "--only one-ship --only draw").status, 0);
}

TEST(Check, OnlyRunsANamedGameASeedOrAFileInTheFormThatIsRead) {
  Scratch scratch;
  const std::string path = scratch.write("mine", "# Mine\n2x2\np 1 2 a1 a1\nb1\n-\n");
  const Outcome outcome = check("labelled counted", Flaw::HeightIgnored,
                                "--only draw --only seed-2 --only=tall-ship --only " + path);
  EXPECT_THAT(names_with("ok", outcome), ElementsAre("draw"));
  EXPECT_THAT(headings(outcome),
              ElementsAre("seed-2: wrong", "tall-ship: wrong", path + ": wrong"));
  EXPECT_THAT(outcome.out,
              HasSubstr(path + ": wrong\nIt printed:\n"
                               "  1    Player-1 fires a missile with target B1 which got miss\n"
                               "  2    The battle ended in a draw\n"
                               "The transcript differs at line 1 (- expected, + printed).\n"));
  EXPECT_THAT(outcome.out, HasSubstr("player A: B1\nMissile targets for player B: \n"));
  EXPECT_THAT(outcome.out, EndsWith("\n1 game passed, 3 failed.\n"));
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(check("", Flaw::HeightIgnored, "--only draw").out,
            "ok    draw                  no missiles left, and both fleets afloat\n\n1 game "
            "passed, 0 failed.\n");
}

TEST(Check, OnlyTakesFurtherGamesUpToTheDashes) {
  Scratch scratch;
  const Names files{scratch.write("one.txt", classic), scratch.write("two.txt", classic)};
  EXPECT_THAT(names_with("ok", check("", Flaw::None,
                                     "--only draw " + files[0] + ' ' + files[1] +
                                         " seed-2 --timeout 99 q-cell")),
              ElementsAre("draw", files[0], files[1], "seed-2", "q-cell"));
  EXPECT_THAT(check("", Flaw::None, "--only draw " + scratch.write("half.txt", "5 E")).err,
              HasSubstr("half.txt:1:4: error: "));
}

TEST(Check, WithNoDashesOnlyTakesOneGameAndTheNextWordStartsTheCommand) {
  EXPECT_EQ(run_words({"check", "--only", "draw", BATTLESHIP_SOLUTION, "0"}).status, 0);
  for (const std::string words : {"--games 1 draw -- x", "--only draw q-cell x"})
    EXPECT_THAT(run_cli("check " + words).err, HasSubstr("cannot run " + words_of(words).at(2)));
}

TEST(Check, AMistypedGameGetsASuggestion) {
  for (const auto& [words, advice] :
       {std::pair<std::string, std::string>{"tal-ship x", "Did you mean 'tall-ship'?"},
        {"draw tal-ship -- x", "Did you mean 'tall-ship'?"},
        {"draw --games 1 player-1-win -- x", "Did you mean 'player-1-wins'?"},
        {"draw no-npm start -- -x", "Every word before -- is a game"}}) {
    const Outcome outcome = run_cli("check --only " + words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(advice));
  }
}

// Where the other player has no missile, passing the turn prints just what a stray skip does.
TEST(Check, ASolutionThatPassesTheTurnAfterAHitIsToldWhatEachLineShows) {
  const Outcome outcome = check("", Flaw::NoExtraTurn);
  EXPECT_THAT(headings(outcome), ElementsAre("classic: wrong", "player-2-wins: wrong"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("\n  passes the turn after a hit "),
                                 HasSubstr("\n  skips the player who is not to move\n")));
}

TEST(Check, OnlyRefusesWhatIsNoGame) {
  Scratch scratch;
  for (const std::string& name : Names{"tall-shp", "seed-x", scratch.path()}) {
    const Outcome outcome = check("", Flaw::None, "--only " + name);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err,
                HasSubstr('\'' + name + "' for --only: it is no named game, seed-N or file"));
  }
  const Outcome invalid = check("", Flaw::None, "--only " + scratch.write("half", "5 E"));
  EXPECT_EQ(invalid.status, 1);
  EXPECT_THAT(invalid.err, HasSubstr("half:1:4: error: "));
}

TEST(Check, GeneratedGamesFindWhatTheNamedOnesDoNotAndStopThere) {
  const Outcome outcome = check("", Flaw::ThinQShipHeightIgnored);
  const Names names = failures(outcome);
  ASSERT_THAT(names, ElementsAre(testing::StartsWith("seed-")));
  EXPECT_THAT(outcome.out,
              HasSubstr("The game:\n" + run_cli("generate --seed " + names[0].substr(5)).out));
  EXPECT_THAT(failures(check("", Flaw::ThinQShipHeightIgnored, "--games 0")), IsEmpty());
}

TEST(Check, ASeedThatTheFormCannotHoldIsNotOneOfTheGeneratedGames) {
  for (const std::string form : {"four-lines", "labelled"})
    EXPECT_THAT(check(form).out, EndsWith(" named, 20 generated), 0 failed, 6 skipped.\n"));
  EXPECT_THAT(check("four-lines", Flaw::None, "--games 1").out, HasSubstr(", 1 generated)"));
}

TEST(Check, AGeneratedGameIsNamedForItsSeedHoweverManyWereLeftOut) {
  const Outcome outcome = check("four-lines", Flaw::ThinQShipHeightIgnored);
  const Names names = failures(outcome);
  ASSERT_THAT(names, ElementsAre(testing::StartsWith("seed-")));
  EXPECT_EQ(parse_game(game_shown(outcome)).config,
            parse_game(run_cli("generate --seed " + names[0].substr(5)).out).config);
}

TEST(Check, TakesTheSolutionsOwnWordsAndAFileInPlaceOfItsInput) {
  EXPECT_THAT(failures(check("own-words reads-file {}")), IsEmpty());
}

TEST(Check, FindsTheFormThatTheSolutionReads) {
  for (const auto& [habit, form] :
       {std::pair<std::string, std::string>{"four-lines", "bare"}, {"labelled", "labelled"}}) {
    const Outcome two = check(habit, Flaw::None, "--games 0");
    EXPECT_THAT(names_with("skip", two),
                ElementsAre("one-ship", "three-ships", "many-ships", "first-shot-wins",
                            "smallest-area", "most-ships"));
    EXPECT_THAT(two.out, EndsWith("given in the " + form + " form, four lines a ship.\n\n" +
                                  named_total_less(6) + " games passed, 0 failed, 6 skipped.\n"));
    EXPECT_THAT(
        check(habit + " counted").out,
        EndsWith("given in the " + form + " form with a count, four lines a ship." + all_passed()));
  }
  EXPECT_THAT(check("labelled", Flaw::DrawBeforeWin).out,
              HasSubstr("The game:\nEnter area boundaries: 5 E\nType for battleship 1: Q\n"));
}

TEST(Check, WhereNoFormWorksOneAnswerIsShownAndEachOtherGetsALine) {
  const Outcome outcome = check("four-lines counted has-a-typo");
  EXPECT_THAT(failures(outcome), ElementsAre("classic"));
  EXPECT_THAT(
      outcome.out,
      HasSubstr(
          "\nclassic: crashed\n"
          "0 events were right. Next due: Player-1 fires a missile with target A1 which got miss\n"
          "It ended with exit status 1.\nIts stderr:\n  unexpected end of file\nThe game:\n" +
          classic +
          "\nWhat is wrong\n"
          "  plain form: crashes: unexpected end of file\n"
          "  bare form, labelled form, labelled form with a count: crashes: "));
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("\n  bare form with a count: crashes: name 'shps' is not defined\n"),
            HasSubstr("It reads its input"), Not(HasSubstr("three ways")),
            EndsWith("\n0 games passed, 1 failed, " + named_total_less(1) + " not tried.\n")));
}

TEST(Check, AFailingStatusIsACrashEvenAfterARightTranscript) {
  const Outcome outcome = check("returns-7");
  EXPECT_THAT(failures(outcome), SizeIs(named_games().size()));
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("\nclassic: crashed\nThe whole transcript was right.\n"
                              "It ended with exit status 7.\n"),
                    HasSubstr("\n  crashes after a right transcript, with exit status 7\n"),
                    HasSubstr("sh -c './a.out; true'\n")));
  const Outcome early = check("returns-7", Flaw::NoDrawLine, "--only draw");
  EXPECT_THAT(early.out, AllOf(HasSubstr("\ndraw: crashed\n"), Not(HasSubstr("; true"))));
}

TEST(Check, AMissingDrawLinePassesWithANote) {
  const Outcome draw = check("", Flaw::NoDrawLine);
  EXPECT_THAT(failures(draw), IsEmpty());
  EXPECT_THAT(draw.out,
              HasSubstr("ok    draw                  note: no line says that it is a draw\n"));
}

TEST(Check, ACrashIsNotBlamedOnTheOutputThatItLost) {
  const Outcome outcome = check("crashes-after-last-missile-hits");
  EXPECT_THAT(headings(outcome), ElementsAre("last-missile-hits: crashed"));
  EXPECT_THAT(
      outcome.out,
      HasSubstr("may have got further than it printed.\nIts stderr:\n  index out of range\n"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("differs")));
  EXPECT_THAT(check("chokes-on-big-areas").out,
              AllOf(HasSubstr("widest-area: crashed"), Not(HasSubstr("buffered"))));
}

TEST(Check, AnEndlessLoopThatPrintsNeedsNoTimeOutAndItsWrongEventIsTheSymptom) {
  const Outcome outcome = check("loops-at-draw", Flaw::None, "--timeout 1000");
  EXPECT_THAT(headings(outcome), ElementsAre("draw: never ends"));
  EXPECT_THAT(outcome.out, HasSubstr("\nIt was still printing"));
  EXPECT_THAT(
      outcome.out,
      HasSubstr("\n  plays on after the draw       draw, draw-on-a-hit, draw-after-a-sinking\n"));
  EXPECT_THAT(outcome.out, HasSubstr("--only draw --timeout 1000 -- "));
}

TEST(Check, ASolutionThatTestsForTheDrawOnlyAfterAMissFailsInEveryForm) {
  for (const std::string form :
       {"", " four-lines", " labelled", " four-lines counted", " labelled counted"}) {
    const Outcome outcome =
        check("tests-for-a-draw-after-a-miss" + form, Flaw::None, "--timeout 1000");
    EXPECT_THAT(failures(outcome), ElementsAre("draw-on-a-hit")) << form;
    EXPECT_THAT(headings(outcome), ElementsAre("draw-on-a-hit: never ends")) << form;
  }
}

TEST(Check, ASolutionThatNeverReadsOrEndsIsStoppedAfterThreeForms) {
  for (const std::string habits : {"stubborn hangs", "stubborn floods-stderr"}) {
    expect_with_a_time_limit(
        [&](const std::string& limit) {
          return check(habits, Flaw::None, "--timeout " + limit).out;
        },
        AllOf(HasSubstr("\nclassic: never ends\n"), HasSubstr(".\nBeing stopped loses buffered"),
              HasSubstr(habits.ends_with("stderr") ? "Its stderr:\n  eee" : "printed.\nThe game:"),
              HasSubstr("\n  plain form, bare form, labelled form: runs past the time limit\n"
                        "After three time-outs, nothing more was tried.\n"
                        "If it is only slow, build it first, or give a longer --timeout.\n"),
              EndsWith("\n0 games passed, 1 failed, " + named_total_less(1) + " not tried.\n")));
  }
}

TEST(Check, StopsAfterThreeTimeOuts) {
  expect_with_a_time_limit(
      [](const std::string& limit) {
        return check("hangs-at-end", Flaw::None, "--timeout " + limit).out;
      },
      AllOf(HasSubstr("\nclassic: never ends\nThe whole transcript was right.\n"
                      "It was still running at the limit of "),
            HasSubstr(" classic, player-2-wins, player-1-wins\nAfter three time-outs"),
            HasSubstr("slow, give a longer --timeout"), Not(HasSubstr("buffered")),
            EndsWith("3 failed, " + named_total_less(3) + " not tried.\n")));
}

TEST(Check, AHangAtEveryDrawHidesNoOtherBug) {
  expect_with_a_time_limit(
      [](const std::string& limit) {
        return check("hangs-at-draw", Flaw::HollowShips, "--timeout " + limit).out;
      },
      AllOf(
          HasSubstr("\n  runs past the time limit      draw, draw-on-a-hit, draw-after-a-sinking\n"
                    "  misses a live cell            large-ship, huge-ship\n"),
          EndsWith('\n' + named_total_less(5) + " games passed, 5 failed.\n")));
}

TEST(Check, EveryGameIsCountedWhereverClassicIsListed) {
  expect_with_a_time_limit(
      [](const std::string& limit) {
        return check("hangs-at-end", Flaw::None,
                     "--only draw q-cell tall-ship classic one-ship --timeout " + limit)
            .out;
      },
      EndsWith("\n0 games passed, 3 failed, 2 not tried.\n"));
  EXPECT_THAT(check("uses-stderr", Flaw::None, "--only draw classic q-cell").out,
              EndsWith("\n0 games passed, 1 failed, 2 not tried.\n"));
}

TEST(Check, TheTimeLimitIsGivenInSeconds) {
  Trial trial;
  trial.end = Trial::End::TimedOut;
  for (const auto& [milliseconds, words] : {std::pair<int, std::string>{250, "0.25 seconds"},
                                            {1000, "1 second"},
                                            {2000, "2 seconds"}}) {
    EXPECT_THAT(evidence_of(trial, {{}, std::chrono::milliseconds(milliseconds)}, Detail::Brief),
                HasSubstr("at the limit of " + words + ".\n"));
  }
}

TEST(Check, OutputWithoutAShotIsUnreadableNotWrong) {
  const Outcome refusal = check("refuses-widest-ship");
  EXPECT_THAT(failures(refusal), ElementsAre("widest-ship"));
  EXPECT_THAT(headings(refusal), ElementsAre("widest-ship: unreadable"));
  EXPECT_THAT(refusal.out, HasSubstr("\n  prints no shot: Invalid ship width\n"));
  for (const std::string form : {"", " four-lines"}) {
    EXPECT_THAT(check("other-names" + form).out,
                AllOf(HasSubstr("\nclassic: unreadable\n"), HasSubstr("it says:   Captain-1 fires"),
                      HasSubstr("\nA shot needs")));
  }
  const Outcome misplaced = check("uses-stderr");
  EXPECT_THAT(headings(misplaced), ElementsAre("classic: unreadable"));
  EXPECT_THAT(misplaced.out, AllOf(HasSubstr("Its events are on stderr"), HasSubstr("2>&1"),
                                   HasSubstr("\n  prints its events on stderr ")));
}

TEST(Check, ACommandThatCannotBeStartedIsNoVerdictAndGetsTheLikelyFixes) {
  const Outcome outcome = run_cli("check -- no-such-solution --help");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::StartsWith(
                               "battleship: error: cannot run no-such-solution: no such command"));
  for (const char* fix : {"no quotes around the whole", "./", "run bit", "#!", "cmd /c", "cmd //c"})
    EXPECT_THAT(outcome.err, HasSubstr(fix));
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

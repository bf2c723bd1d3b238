#include <gmock/gmock.h>

#include <sstream>

#include "battleship/parser.h"
#include "judge/judge.h"
#include "setup/random.h"
#include "support/games.h"
#include "support/naive_referee.h"

namespace battleship::test {
namespace {

using testing::HasSubstr;

const std::string agrees = "agrees";

/// "LINE: RULE", or `agrees`.
std::string verdict(const std::string& game, const std::string& transcript) {
  std::istringstream in(transcript);
  const std::optional<Difference> difference = first_difference(parse_game(game).config, in);
  return difference ? std::to_string(difference->line) + ": " + difference->advice : agrees;
}

std::string joined(const std::vector<std::string>& lines, const std::string& line_end = "\n") {
  std::string text;
  for (const std::string& line : lines) text += line + line_end;
  return text;
}

std::string classic_with(std::size_t number, const std::string& line) {
  std::vector<std::string> lines = lines_of(transcript_of(classic));
  lines.at(number - 1) = line;
  return joined(lines);
}

TEST(Verify, PrintsOneLineOrTheFirstDifference) {
  Scratch scratch;
  const std::string command = "verify " + scratch.write("game", classic);
  const Outcome right = run_cli(command + ' ' + scratch.write("right", transcript_of(classic)));
  EXPECT_EQ(right.status, 0);
  EXPECT_EQ(right.out, "The transcript agrees with the rules.\n");

  const Outcome wrong =
      run_cli(command, "Welcome\n" + naive_referee(classic, Flaw::DestroyedCellIsHit));
  EXPECT_EQ(wrong.status, 3);
  EXPECT_EQ(
      wrong.out,
      "The transcript differs at line 16.\n"
      "  it says:   Player-2 fires a missile with target D4 which got hit\n"
      "  read as:   Player-2 hits at D4\n"
      "  expected:  Player-2 fires a missile with target D4 which got miss (already destroyed)\n"
      "  the rule:  D4 was destroyed by an earlier shot, so this one misses\n");
}

TEST(Verify, ABadGameOrAMissingTranscriptIsNoVerdict) {
  Scratch scratch;
  EXPECT_EQ(run_cli("verify " + scratch.write("bad", classic_ships)).status, 1);
  EXPECT_EQ(run_cli("verify - " + scratch.path("none"), classic).status, 1);
  EXPECT_EQ(run_cli("verify - " + scratch.path(), classic).status, 1);
}

TEST(Verify, TakesAnyWordingLineEndAndEncoding) {
  const std::vector<std::string> lines = lines_of(run_cli("--format short", classic).out);
  EXPECT_EQ(verdict(classic, "Win, lose or draw!\n" + joined(lines, "\r\nA . . x\n")), agrees);
  EXPECT_EQ(verdict(classic, utf16(joined(lines, "\r"), ByteOrder::Little)), agrees);
}

TEST(Verify, NamesTheRuleBehindEachDifference) {
  const auto expect_rule = [](std::size_t number, const std::string& line,
                              const std::string& rule) {
    EXPECT_EQ(verdict(classic, classic_with(number, line)), std::to_string(number) + ": " + rule);
  };
  expect_rule(1, "Player-2 A1 hit", "Player-1 starts");
  expect_rule(1, "Player-1 A1 hit", "A1 is water in Player-2's area, so this shot misses");
  expect_rule(2, "Player-1 B2 hit", "Player-1 missed, so the turn passes to Player-2");
  expect_rule(3, "Player-1 B2 hit", "Player-2's last shot hit, so Player-2 fires again");
  expect_rule(4, "Player-1 no more", "Player-1 still has 3 missiles, so the game goes on");
  expect_rule(5, "Player-1 B2 miss",
              "B2 is a Q cell of Player-2's ship 1 (1 wide and 1 high from B2); it takes two hits, "
              "and this is the second");
  expect_rule(6, "Player-1 B4 miss",
              "each shot spends the next missile, and Player-1's target number 4 is B3");
  expect_rule(
      6, "Player-1 won",
      "Player-1 has not won: Player-2's fleet still has a live cell, and takes 2 more hits");
  expect_rule(8, "Draw", "Player-2 still has 7 missiles, so the game goes on");
  expect_rule(8, "Player-2 A1 hit",
              "it is Player-1's turn with no missile left, and every such turn gets this line");
  expect_rule(9, "Player-1 no more", "Player-1 has no missile, so the turn passes to Player-2");
  expect_rule(
      17, "Player-2 D5 miss",
      "D5 is a live cell of Player-1's ship 2 (2 wide and 1 high from D4), so this shot hits");
  expect_rule(
      18, "Player-2 D5 miss",
      "Player-1 has no live cell left, so Player-2 wins at once; spare missiles are never fired");
  const std::string wins = "Player-1 has no live cell left, so Player-2 wins";
  expect_rule(18, "Draw", wins + "; a win comes before a draw, even with no missile left");
  expect_rule(18, "Winner: Player A", wins + "; the winner is the one whose fleet survives");
  expect_rule(18, "Player-1 no more", wins + " at once, before any other turn");
  expect_rule(8, "Player-1 A1 miss",
              "Player-1 has spent every missile, and each target is fired once");
  expect_rule(8, "Player-2 no more", "Player-2 still has 7 missiles, so the game goes on");
  expect_rule(18, "Player-2 won the battlePeace", "a game ends in a win or a draw, never both");
  EXPECT_EQ(verdict(classic_ships + "F1\n-", "Player-1 F1 hit"),
            "1: F1 is outside the area, so this shot misses");
  EXPECT_EQ(verdict(classic_ships + "-\n-", "Player-1 A1 miss"),
            "1: neither player has a missile and both fleets have a live cell, so it is a draw");
}

TEST(Verify, ATranscriptEndsExactlyWithTheResult) {
  const std::string stops_early =
      ": a transcript has every event, up to and including the win or the draw";
  EXPECT_EQ(verdict(classic, ""), "1" + stops_early);
  EXPECT_EQ(verdict(classic_ships + "-\n-", ""), "1" + stops_early);
  EXPECT_EQ(verdict(classic, classic_with(18, "")), "19" + stops_early);
  EXPECT_EQ(verdict(classic, transcript_of(classic) + "Bye\n"), agrees);
  EXPECT_EQ(verdict(classic, transcript_of(classic) + "Bye\nDraw\n"),
            "20: a game ends with its one result, a win or a draw, and no event follows it");
}

TEST(Verify, AllowsWhatTheExerciseLeavesOpenAndNoMore) {
  const std::string game = classic_ships + "B2\nE1 E2";
  const std::string skip = "Player-1 has no more missiles\n";
  const std::string start = "Player-1 B2 hit\nPlayer-2 E1 miss\n";
  const std::string shots = start + skip + "Player-2 E2 miss\n";
  EXPECT_EQ(verdict(game, shots + "Draw"), agrees);
  EXPECT_EQ(verdict(game, shots + skip + "Player-2 has no more missiles\nDraw"), agrees);
  EXPECT_NE(verdict(game, shots + repeated(skip, 3) + "Draw"), agrees);
  EXPECT_NE(verdict(game, shots + skip), agrees);
  EXPECT_NE(verdict(game, start + "Player-2 E2 miss\nDraw"), agrees);
  EXPECT_EQ(verdict(classic_ships + "-\n-", skip + "Peace"), agrees);
}

TEST(Verify, PassesEveryFormatOfItsOwn) {
  for (const std::string format : {"text", "short", "json", "explain"}) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const std::string game = plain_form(any_game(seed));
      std::vector<std::string> lines = lines_of(run_cli("--format " + format, game).out);
      ASSERT_EQ(verdict(game, joined(lines)), agrees) << format << game;
      // With a space more, no line is exactly the one due, so each is read by its words.
      ASSERT_EQ(verdict(game, joined(lines, " \n")), agrees) << format << game;
    }
  }
}

TEST(Verify, LooseWordsCountOnlyWhereSuchAnEventIsDue) {
  const std::string chatter = "Player-2 has no missiles\nThe winner is Player-1\nScores are tied\n";
  const std::string shot = "Player-2 fires at A1: hit";
  EXPECT_EQ(verdict(classic, classic_with(2, chatter + shot)), agrees);
  EXPECT_EQ(verdict(classic, classic_with(8, "Player A is out of missiles")), agrees);
  EXPECT_EQ(verdict(classic, classic_with(18, "Winner: Player B")), agrees);
  EXPECT_NE(verdict(classic, transcript_of(classic) + "Winner: Player A"), agrees);
  EXPECT_NE(verdict(classic, transcript_of(classic) + "Nobody wins"), agrees);
}

TEST(Verify, OnlyWonMakesAResultOfABanner) {
  const std::string banner = "Player 1 wins by sinking all, or it is a draw\nWin or draw! ";
  EXPECT_EQ(verdict(classic, banner + transcript_of(classic)), agrees);
  EXPECT_NE(verdict(classic, "Player 1 won\n" + transcript_of(classic)), agrees);
}

TEST(Verify, AnEventMayBeToldAgainOnlyInOtherWords) {
  const std::string right = transcript_of(classic);
  EXPECT_EQ(verdict(classic, right + "Player 2 wins!\nWinner: Player B\n"), agrees);
  EXPECT_NE(verdict(classic, right + "PLAYER 2 WON THE BATTLE!\n"), agrees);
  EXPECT_NE(verdict(classic, right + "Player 2 wins\nPlayer 2 wins\n"), agrees);

  const std::string game = classic_ships + "B2 B2 A1\nE1 E2";
  const std::string hit = "Player-1 B2 hit\nPlayer-1 hits a ship at B2\n";
  const std::string rest =
      "Player-1 A1 miss\nPlayer-2 E1 miss\nPlayer-1 is out of missiles\nPlayer-1 has no "
      "more\nPlayer-2 E2 miss\nDraw";
  EXPECT_EQ(verdict(game, hit + hit + rest), agrees);
  EXPECT_NE(verdict(game, hit + hit + hit + rest), agrees);
}

TEST(Verify, NeverBlamesThePlayForWordsThatItCouldNotRead) {
  Scratch scratch;
  const auto report = [&](const std::string& transcript) {
    const Outcome outcome = run_cli("verify - " + scratch.write("out", transcript), classic);
    EXPECT_EQ(outcome.status, 3);
    return outcome.out;
  };
  const auto expect_unread = [&](const std::string& transcript, const std::string& start,
                                 const std::string& words) {
    EXPECT_THAT(report(transcript),
                testing::AllOf(testing::StartsWith("The transcript differs at line " + start),
                               HasSubstr("\n  the words: " + words)));
  };
  EXPECT_THAT(report("\n"), HasSubstr(": there is no output at all.\n"));
  expect_unread("Targets: A1 B2\nAnna: A1 splash\nBye",
                "2: no shot could be read.\n  it says:   Anna: A1 splash\n  read as:   no event\n",
                "a shot needs");
  expect_unread(classic_with(18, "Player-2 is the champion"),
                "18: its last event is missing.\n  it says:   Player-2 is the champion\n",
                "a win needs");
  expect_unread(classic_with(8, "Player-1 passes"),
                "8: an event could not be read.\n  it says:   Player-1 passes\n", "a skip needs");
  expect_unread(classic_with(3, "Player-2: B2 splash"), "3: an event could not be read.\n",
                "a shot needs");
  expect_unread(classic_with(3, "Player-2 fires at null: miss"), "3: an event could not be read.\n",
                "a shot needs");
  expect_unread("Player1 (0,0) miss\nOops\nPlayer1 has no more missiles",
                "1: no shot could be read.\n", "a shot needs");
  EXPECT_THAT(report(classic_with(8, "Passing.")),
              HasSubstr("line 8 was passed over, and a skip needs"));
  // Chatter is no excuse for a shot that was read.
  EXPECT_THAT(report(classic_with(3, "Aiming at B2\nPlayer-2 B2 hit")),
              HasSubstr("the rule:  B2 is water"));
}

TEST(Verify, EachEventResetsTheMiBAllowance) {
  const std::string noise = repeated(repeated("-", 1023) + '\n', 1023);
  EXPECT_EQ(verdict(classic_ships + "E1\n-", noise + "Player-1 E1 miss\n" + noise + "Draw"),
            agrees);
  EXPECT_THAT(verdict(classic_ships + "-\n-", noise + noise + "Draw"), HasSubstr("endless loop"));
}

TEST(Verify, PassesRightTranscriptsButNoneWithAShotOrResultChanged) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const std::string game = plain_form(any_game(seed));
    const std::vector<std::string> lines = lines_of(naive_referee(game));
    ASSERT_EQ(verdict(game, joined(lines)), agrees) << game;

    const std::size_t index = Random(seed).below(lines.size());
    const std::string& line = lines[index];
    if (line.ends_with("launch")) continue;
    std::string other_player = line.starts_with("Player") ? line : "Player-2 won";
    other_player[7] = other_player[7] == '1' ? '2' : '1';
    for (const std::string& changed : {std::string(), joined({line, line}), other_player}) {
      std::vector<std::string> wrong = lines;
      wrong[index] = changed;
      ASSERT_NE(verdict(game, joined(wrong)), agrees) << game << changed;
    }
  }
}

TEST(Kit, SeedsOneToAHundredExposeEveryWrongRefereeAndPassTheRightOne) {
  const auto seeds_that_expose = [](Flaw flaw) {
    int count = 0;
    for (int seed = 1; seed <= 100; ++seed) {
      const std::string game = run_cli("generate --seed " + std::to_string(seed)).out;
      if (verdict(game, naive_referee(game, flaw)) != agrees) ++count;
    }
    return count;
  };
  EXPECT_EQ(seeds_that_expose(Flaw::None), 0);
  for (const Flaw flaw : {Flaw::HeightIgnored, Flaw::WidthAndHeightSwapped, Flaw::QDiesInOneHit,
                          Flaw::DestroyedCellIsHit, Flaw::NoExtraTurn, Flaw::PlaysOnAfterWin,
                          Flaw::NoDrawLine, Flaw::WinAndDraw, Flaw::OnlyTwoShips}) {
    EXPECT_GE(seeds_that_expose(flaw), 5) << static_cast<int>(flaw);
  }
}

}  // namespace
}  // namespace battleship::test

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
const std::string stops_early =
    ": a transcript has every event, up to and including the win or the draw";

std::optional<Difference> difference_in(const std::string& game, const std::string& transcript) {
  std::istringstream in(transcript);
  return judge(parse_game(game).config, in).difference;
}

/// "LINE: RULE", or `agrees`.
std::string verdict(const std::string& game, const std::string& transcript) {
  const std::optional<Difference> difference = difference_in(game, transcript);
  return difference ? std::to_string(difference->line) + ": " + difference->advice : agrees;
}

/// "LINE: SYMPTOM", for a transcript with a wrong event.
std::string symptom(const std::string& game, const std::string& transcript) {
  const Difference difference = difference_in(game, transcript).value();
  return std::to_string(difference.line) + ": " + std::string(difference.symptom);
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

TEST(Verify, PassesOverEveryKindOfColourCode) {
  for (const std::string code : {"\x1B(B\x1B[m", "\x1B[38:5:2m", "\x1B[>4;2m", "\x1B[2 q",
                                 "\x1B[?25l", "\x1B[1\x1B[0m", "\xC2\x9Bm", "\x1B[m\x0F", "\x0F"}) {
    const auto painted = [&](const char* player, const char* result) {
      return classic_with(1, "Player" + code + player + ' ' + code + "A1 " + code + result + code);
    };
    EXPECT_EQ(verdict(classic, painted("-1", "miss")), agrees);
    EXPECT_EQ(symptom(classic, painted("-2", "miss")), "1: lets Player-2 start");
    EXPECT_EQ(difference_in(classic, painted("-1", "hit")).value().says, "Player-1 A1 hit");
  }
  // The B of a code names nobody, but a B in brackets does.
  EXPECT_NE(verdict(classic, classic_with(18, "Player\x1B(B won")), agrees);
  EXPECT_EQ(verdict(classic, classic_with(18, "Player\x1B[0m(B) won\x1B[")), agrees);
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
  expect_rule(6, "Player-1 won",
              "by the shots so far, Player-1 has not won: Player-2's fleet still has a live cell, "
              "and takes 2 more hits");
  expect_rule(8, "Draw", "Player-2 still has 7 missiles, so the game goes on");
  expect_rule(8, "Player-2 A1 hit",
              "it is Player-1's turn with no missile left, and every such turn gets this line");
  expect_rule(9, "Player-1 A1 miss", "Player-1 has no missile, so the turn passes to Player-2");
  expect_rule(9, "Player-1 has no more missiles left to launch",
              "it is Player-2's turn, and only the player to move can skip one");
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
  expect_rule(8, "Player-2 no more",
              "it is Player-1's turn, and only the player to move can skip one");
  expect_rule(18, "Player-2 won the battlePeace", "a game ends in a win or a draw, never both");
  EXPECT_EQ(verdict(classic_ships + "F1\n-", "Player-1 F1 hit"),
            "1: F1 is outside the area, so this shot misses");
  EXPECT_EQ(verdict(classic_ships + "-\n-", "Player-1 A1 miss"),
            "1: neither player has a missile and both fleets have a live cell, so it is a draw");
}

TEST(Verify, EachBrokenRuleHasItsSymptom) {
  const std::vector<std::tuple<std::size_t, std::string, std::string>> cases{
      {1, "Player-2 A1 hit", "lets Player-2 start"},
      {1, "Player-1 A1 hit", "hits water"},
      {2, "Player-1 B2 hit", "does not pass the turn"},
      {2, "Player-2 A1 miss", "misses a live cell"},
      {3, "Player-1 B2 hit", "passes the turn after a hit"},
      {3, "Player-2 B2 miss. Player-1 B2 hit", "puts two events on one line"},
      {3, "Player-1 no more", "skips the player who is not to move"},
      {4, "Player-1 no more", "skips with missiles left"},
      {5, "Player-1 B2 miss", "misses a Q cell's second hit"},
      {6, "Player-1 B4 miss", "fires at the wrong target"},
      {6, "Player-1 won", "prints a win before the last hit"},
      {8, "Draw", "draws too early"},
      {8, "Player-1 A1 miss", "fires with no missile left"},
      {8, "Player-2 no more", "skips the player who is not to move"},
      {7, "Player-1 no more", "skips the player who is not to move"},
      {15, "Player-2 D4 hit", "hits a destroyed cell"},
      {18, "Player-2 D5 miss", "plays on after the win"},
      {18, "Player-2 won. A draw", "gives two results"},
      {18, "Draw", "calls a win a draw"},
      {18, "Player-1 destroyed Player-2's fleet and wins", "names the wrong winner"}};
  for (const auto& [number, line, name] : cases)
    EXPECT_EQ(symptom(classic, classic_with(number, line)), std::to_string(number) + ": " + name);
  EXPECT_EQ(symptom(classic, transcript_of(classic) + "Player-1 no more"),
            "19: tells an event after the end");
  EXPECT_EQ(symptom(classic_ships + "-\n-", "Player-1 won"), "1: calls a draw a win");
  EXPECT_EQ(verdict(classic, classic_with(17, "Player-2 won")),
            "17: by the shots so far, Player-2 has not won: Player-1's fleet still has a live "
            "cell, and takes 1 more hit");
}

TEST(Verify, ALongLineKeepsTheShotThatFollowsItsPrompts) {
  const std::string says =
      difference_in(classic, repeated("Next? ", 90) + "\x1B[1mPlayer-1 A1 hit").value().says;
  EXPECT_THAT(says,
              testing::AllOf(testing::StartsWith("Next? "), HasSubstr("..."), testing::SizeIs(300),
                             testing::EndsWith("Next? Player-1 A1 hit")));
}

TEST(Verify, ATranscriptEndsExactlyWithTheResult) {
  EXPECT_EQ(verdict(classic, ""), "1" + stops_early);
  EXPECT_EQ(verdict(classic_ships + "-\n-", ""), "1" + stops_early);
  EXPECT_EQ(verdict(classic, classic_with(18, "")), "19" + stops_early);
  EXPECT_EQ(verdict(classic, transcript_of(classic) + "Bye\n"), agrees);
  EXPECT_EQ(verdict(classic, transcript_of(classic) + "Bye\nDraw\n"),
            "20: a game ends with its one result, a win or a draw, and no event follows it");
}

TEST(Verify, EveryEventAfterTheResultHasOneSymptomButAnotherResult) {
  for (const std::string& game : {classic, classic_ships + "E1\n-"}) {
    const std::string right = transcript_of(game);
    for (const std::string& line :
         {lines_of(right).back(), lines_of(right).front(),
          std::string("Player-1: 2 hits, no missiles left"),
          std::string("Player-1: no missiles left. Player-2: no missiles left")}) {
      const Difference difference = difference_in(game, right + line).value();
      EXPECT_EQ(difference.symptom, "tells an event after the end") << line;
      EXPECT_THAT(difference.advice, HasSubstr("a summary, reword it or send it to stderr"));
    }
    EXPECT_EQ(difference_in(game, right + "Player-1 won").value().symptom, "gives two results");
  }
}

TEST(Verify, AllowsWhatTheExerciseLeavesOpenAndNoMore) {
  const std::string game = classic_ships + "B2\nE1 E2";
  const std::string skip = "Player-1 has no more missiles\n";
  const std::string start = "Player-1 B2 hit\nPlayer-2 E1 miss\n";
  const std::string shots = start + skip + "Player-2 E2 miss\n";
  EXPECT_EQ(verdict(game, shots + "Draw"), agrees);
  EXPECT_EQ(verdict(game, shots + skip + "Player-2 has no more missiles\nDraw"), agrees);
  EXPECT_EQ(symptom(game, shots + repeated(skip, 3) + "Draw"), "7: plays on after the draw");
  EXPECT_EQ(verdict(game, shots + skip), "6" + stops_early);
  EXPECT_EQ(symptom(game, start + "Player-2 E2 miss\nDraw"), "3: leaves out a skipped turn");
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

TEST(Verify, LooseWordsCountWhereverTheyStand) {
  EXPECT_EQ(verdict(classic, classic_with(8, "Player A is out of missiles")), agrees);
  EXPECT_EQ(verdict(classic, classic_with(18, "Winner: Player B")), agrees);
  const std::string shot = "\nPlayer-2 B2 miss";
  for (const auto& [line, name] : {std::pair<std::string, std::string>{
                                       "Player-2 has no missiles left", "skips with missiles left"},
                                   {"Player-2 is out of missiles", "skips with missiles left"},
                                   {"Nobody won the battle", "draws too early"},
                                   {"match tied", "draws too early"},
                                   {"Winner: Player-2", "prints a win before the last hit"}})
    EXPECT_EQ(symptom(classic, classic_with(3, line + shot)), "3: " + name);
  EXPECT_EQ(symptom(classic, classic_with(8, repeated("Player-1 is out of missiles\n", 2))),
            "9: skips the player who is not to move");
  EXPECT_EQ(symptom(classic, transcript_of(classic) + "Winner: Player A"), "19: gives two results");
  EXPECT_EQ(symptom(classic, transcript_of(classic) + "Nobody wins"), "19: gives two results");
}

TEST(Verify, AVariableInCamelCaseIsNoEventAndStandsInForNone) {
  for (const std::string dump : {"player1Hits = ['B2']", "player1Wins: 0 player2Wins: 1"}) {
    EXPECT_EQ(verdict(classic, transcript_of(classic) + dump), agrees) << dump;
    EXPECT_EQ(symptom(classic, classic_with(18, dump + "\nPlayer1Won")),
              "19: names the wrong winner");
  }
  EXPECT_EQ(verdict(classic, classic_with(18, "Player2Won")), agrees);
  for (const auto& [number, line] : {std::pair{4U, "player1Hits = ['B2']"}, {18U, "player2Won"}}) {
    EXPECT_TRUE(difference_in(classic, classic_with(number, line))) << line;
  }
}

TEST(Verify, BeforeTheFirstEventAnOutcomeIsABannerUnlessItSaysWon) {
  for (const std::string banner :
       {"Player 1 wins by sinking all, or it is a draw\nWin or draw! ",
        "Play until the winner is Player A, or it is tied\n",
        "Player 1 wins if Player 2 has no more missiles\n", "Nobody wins if both run out\n"})
    EXPECT_EQ(verdict(classic, banner + transcript_of(classic)), agrees) << banner;
  EXPECT_EQ(symptom(classic, "Player 1 won\n" + transcript_of(classic)),
            "1: prints a win before the last hit");
  EXPECT_EQ(symptom(classic, "Nobody won\n" + transcript_of(classic)), "1: draws too early");
}

TEST(Verify, ABannerMayBeWrappedJustBeforeWins) {
  const std::string drawn = classic_ships + "E1\n-";
  const std::string no_missiles = classic_ships + "-\n-";
  for (const std::string end : {" wins the game.\n", " wins the game, or else it is a draw.\n"}) {
    const std::string banner = "The first to sink every ship\n" + end;
    for (const std::string& game : {classic, drawn, no_missiles})
      EXPECT_EQ(verdict(game, banner + transcript_of(game)), agrees) << end;
    EXPECT_EQ(symptom(classic, banner + classic_with(1, "Player-1 A1 hit")), "3: hits water");
    EXPECT_EQ(symptom(drawn, transcript_of(drawn) + end), "3: gives two results");
    EXPECT_NE(verdict(no_missiles, banner), agrees);
  }
  for (const std::string line : {" won the game.\n", "Player-None wins the game.\n",
                                 "Player- wins the game.\n", " wins the game: Player-None\n"}) {
    EXPECT_EQ(symptom(classic, line + transcript_of(classic)),
              "1: prints a win before the last hit");
  }
  EXPECT_EQ(symptom(classic, classic_with(2, " wins the game.")),
            "2: prints a win before the last hit");
  // Where the draw is the first event, `check` must not pass this line with a note.
  EXPECT_TRUE(difference_in(no_missiles, " wins the game.").value().resembles_event);
}

TEST(Verify, BeforeTheFirstEventCellsToHitAreAnEcho) {
  const std::string echo = "Player-1 cells to hit: [A1, B2]\nPlayer-2 cells to hit: [C3]\n";
  EXPECT_EQ(verdict(classic, echo + transcript_of(classic)), agrees);
  for (const char* shot : {"Player-1 managed to hit C3", "Cell to hit: Player-1 hits C3"})
    EXPECT_EQ(verdict(classic_ships + "C3\n-", echo + shot + "\nDraw"), agrees) << shot;
  EXPECT_EQ(symptom(classic, classic_with(2, "Player-2 managed to hit C3")),
            "2: fires at the wrong target");
}

TEST(Verify, ABannerThatIsTheFirstShotByChanceIsNotTakenForIt) {
  const std::string game = "5 E\nQ 1 1 A1 A1\nA1 A1\n-";
  const std::string banner = "Player 1 starts. Type the cells to hit, such as A1\n";
  for (const std::string hit : {"Player-1 A1 hit\n", "Player A hits A1\n"}) {
    for (const std::size_t times : {1U, 2U, 3U})
      EXPECT_EQ(verdict(game, repeated(banner, times) + hit + hit + "Player-1 won"), agrees);
    EXPECT_EQ(symptom(game, banner + hit + "Player-1 won"), "3: prints a win before the last hit");
  }
  for (const char* hit : {"Player-1 managed to hit A1\n", "Player-1 managed to hit (A1)\n"})
    EXPECT_EQ(symptom(game, repeated(hit, 3)), "3: plays on after the win");
}

TEST(Verify, AnEventMayBeToldAgainOnceInEachOtherWording) {
  const std::string right = transcript_of(classic);
  EXPECT_EQ(verdict(classic, right + "Player 2 wins!\nWinner: Player B\n"), agrees);
  EXPECT_EQ(symptom(classic, right + "PLAYER B WON THE BATTLE!\n"),
            "19: tells an event after the end");
  EXPECT_EQ(symptom(classic, right + "Player 2 wins\nPlayer 2 wins\n"),
            "20: tells an event after the end");
  EXPECT_EQ(symptom(classic, right + "Player 1 wins\n"), "19: gives two results");
  EXPECT_EQ(symptom(classic, classic_with(2, "t1 Player-2 A1 hit (9)\nt2 Player B A-1 hit (10)")),
            "3: fires at the wrong target");
  EXPECT_EQ(symptom(classic, classic_with(8, "Player-1 no more\nPlayer-2 is out of missiles")),
            "9: skips with missiles left");
}

TEST(Verify, ADrawMayBeToldOnceForEachPlayer) {
  const std::string game = classic_ships + "E1\n-";
  const std::string shot = "Player-1 E1 miss\n";
  const std::string one = "Player-1: DRAW\n";
  const std::string two = "Player-2: DRAW\n";
  for (const std::string& lines : {one + two, two + one, "A tie\n" + one + two})
    EXPECT_EQ(verdict(game, shot + lines), agrees) << lines;
  for (const std::string& lines :
       {one + one, two + two, one + "Player A: draw", one + "Player-2: WON"})
    EXPECT_EQ(difference_in(game, shot + lines).value().line, 3U) << lines;
  EXPECT_EQ(difference_in(game, shot + one + two + one).value().line, 4U);
}

TEST(Verify, TheDefenderMayRetellAShotButNotChangeIt) {
  const auto followed_by = [](const std::string& line) {
    return classic_with(2, "Player-2 A1 hit\n" + line);
  };
  for (const char* line : {"Player-1 reports a hit on A1", "Player-1: You hit my ship at A1!"})
    EXPECT_EQ(verdict(classic, followed_by(line)), agrees);
  for (const char* line :
       {"Player-1 reports a miss on A1", "Player-1 reports a hit on A2", "Player-1 A1 hit"})
    EXPECT_EQ(symptom(classic, followed_by(line)), "3: passes the turn after a hit");
}

TEST(Verify, TheNextEventSettlesWhetherALineIsARetellingOrAQCellsSecondHit) {
  const std::string game = classic_ships + "B2 B2 A1\n-";
  const std::string hit = "Player-1 B2 hit\n";
  const std::string again = "Player-1 hits a ship at B2\n";
  const std::string reply = "Player-2 reports a hit on B2\n";
  const std::string rest = "Player-1 A1 miss\nDraw";
  for (const std::string& hits :
       {hit + again, hit + again + hit, hit + reply + hit + reply, repeated(hit + again, 2),
        repeated(hit + again + reply, 2), hit + again + "A board\n" + hit + again})
    EXPECT_EQ(verdict(game, hits + rest), agrees) << hits;
  EXPECT_EQ(symptom(game, repeated(hit + again, 3) + rest), "5: fires at the wrong target");
  EXPECT_EQ(symptom(game, hit + reply + rest), "3: fires at the wrong target");
  EXPECT_EQ(symptom(game, hit + again + "Player-1 B2 miss"), "3: misses a Q cell's second hit");
  // The reply is in doubt too, since Player-2's hit at B2 comes next.
  EXPECT_EQ(verdict("2 B\nQ 2 1 B1 B1\nB2 B2\nB2",
                    repeated(hit + again + reply, 2) + "Player-1 no more\nPlayer-2 B2 hit\nDraw"),
            agrees);
}

TEST(Verify, TheNextEventSettlesWhetherALineIsARetellingOrTheOtherPlayersShot) {
  // Player-1's last missile hits C1, and Player-2's first shot does so too.
  const std::string game = "5 E\nP 2 1 C1 C1\nC1\nC1";
  for (const std::string skip : {"", "Player-1 has no more missiles\n"}) {
    for (const std::string reply : {"", "Player-2 reports a hit on C1\n"}) {
      const std::string start = "Player-1 C1 hit\n" + reply + skip;
      EXPECT_EQ(verdict(game, start + "Player-2 C1 hit\nDraw"), agrees) << start;
      EXPECT_EQ(verdict(game, start + "Player-2 scores a hit on C1\nDraw"), agrees) << start;
    }
  }
  EXPECT_EQ(symptom(game, "Player-1 C1 hit\nPlayer-2 reports a hit on C1\nPlayer-1 no more\nDraw"),
            "4: draws too early");
}

TEST(Verify, AShotWithTheWrongResultIsARetellingOnlyIfTheShotDueComesNext) {
  const std::string game = classic_ships + "C3 C3 A1\nE1";
  const std::string hit = "Player-1 C3 hit\n";
  const std::string again = "Player-1 C3 hit (cell destroyed)\n";
  const std::string rest = "Player-2 E1 miss\nPlayer-1 A1 miss\nDraw";
  for (const char* between : {"", "A board\n", "Player-2 reports a hit on C3\n"}) {
    EXPECT_EQ(verdict(game, hit + again + between + "Player-1 C3 miss\n" + rest), agrees);
    for (const std::string& end : {rest, std::string()})
      EXPECT_EQ(symptom(game, hit + again + between + end), "2: hits a destroyed cell");
  }
  EXPECT_EQ(symptom(game, hit + again + hit + rest), "3: hits a destroyed cell");
  EXPECT_EQ(symptom(game, hit + "Player-1 aims at C3\n" + again + rest),
            "3: hits a destroyed cell");
  for (const char* unreadable : {"Player-1 C3 splash\n", "Player-1 fires at C3: splash\n"}) {
    EXPECT_EQ(difference_in(game, hit + again + unreadable + rest).value().kind,
              DifferenceKind::UnreadLine);
  }
}

TEST(Verify, AWrongShotThatMayBeARetellingGetsTheOtherReadingToo) {
  const auto report = [](const std::string& line) {
    return describe(difference_in(classic, classic_with(15, line)).value());
  };
  const std::string rule = "  the rule:  D4 was destroyed by an earlier shot, so this one misses\n";
  const std::string retold = "Player-2 scores a hit on D4";
  EXPECT_THAT(report(retold),
              testing::EndsWith(rule + "  or else:   this line is a retelling of the last shot, "
                                       "and the expected one is missing\n"));
  // The same wording again is no retelling.
  EXPECT_THAT(report("Player-2 fires a missile with target D4 which got hit"),
              testing::EndsWith(rule));
  EXPECT_EQ(verdict(classic, classic_with(15, retold + "\nPlayer-2 D4 miss")), agrees);
}

TEST(Verify, AThirdHitOnAQCellIsBlamedThoughTheSecondMayBeARetelling) {
  const std::string start = "Player-1 B2 hit\nPlayer-1 B2 hit (cell destroyed)\n";
  const std::string game = classic_ships + "B2 B2 B2 A1\n-";
  const std::string rest = "Player-2 no more\nPlayer-1 A1 miss\nDraw";
  for (const char* third : {"Player-1 B2 hit\n", "Player-1 B2 hit (cell destroyed)\n"}) {
    EXPECT_EQ(symptom(game, start + third + "Player-1 A1 miss"), "3: hits a destroyed cell");
    EXPECT_EQ(verdict(game, start + third + "Player-1 B2 miss\n" + rest), agrees);
  }
}

TEST(Verify, RetellingsComeToAnEnd) {
  std::string endless = "Player-1 B2 hit\n";
  for (std::size_t length = 1; length <= 200; ++length)
    endless += "Player-1 B2 hit " + std::string(length, 'z') + '\n';
  EXPECT_EQ(symptom(classic_ships + "B2 A1\n-", endless), "101: fires at the wrong target");
  EXPECT_EQ(symptom(classic_ships + "B2 B2 A1\n-", endless), "201: fires at the wrong target");
}

/// Player-1 wins with the first shot.
const std::string quick_game = "2 B\n1\nP 1 1 A2 B1\nB1 B1\nA2\n";
const std::string quick_win = "Player-1 B1 hit\nPlayer-1 won the battle\n";

TEST(Verify, AShootersShipOrGotHitIsAShotEvenAfterTheWin) {
  for (const std::string shot :
       {"Player-1's battleship targets B1: hit\n", "Player-1 got hit at B1\n"}) {
    EXPECT_EQ(verdict(quick_game, shot + "Player-1 won"), agrees);
    EXPECT_EQ(symptom(quick_game, shot + "Player-1 won\n" + shot),
              "3: tells an event after the end");
    EXPECT_EQ(symptom(quick_game, shot + shot + "Player-1 won"), "2: plays on after the win");
  }
}

TEST(Verify, ALineThatNamesOnlyTheVictimIsNeverAShotAndBreaksNoRule) {
  EXPECT_EQ(verdict(classic, classic_with(2, "Player-2 A1 hit\nPlayer-1's ship was hit at A1")),
            agrees);
  for (const std::string victim : {"Player-1", "Player-2"}) {
    const std::string hit = victim + "'s ship was hit at B1\n";
    for (const auto& [game, rest] :
         {std::pair<std::string, std::string>{quick_game, "Player-1 won"},
          {"2 B\nP 2 1 A1 B1\nB1 B1\n-", "Player-1 B1 miss\nDraw"}}) {
      const Difference difference = difference_in(game, hit + rest).value();
      EXPECT_EQ(difference.read_as, "no event: it names the player who is shot at, but no shooter");
      EXPECT_TRUE(difference.resembles_event);
    }
  }
  // Beside shots that are read, it is no excuse.
  EXPECT_EQ(symptom(classic, classic_with(5, "Player-2's ship was hit at B2\nPlayer-1 B2 miss")),
            "6: misses a Q cell's second hit");
  EXPECT_EQ(symptom(classic, "Player-2's ship was hit at A1\nPlayer-1 A1 hit"), "2: hits water");
}

TEST(Verify, TheWinnerMayLoseAShipButNotTheGame) {
  for (const std::string line :
       {"Player-1 lost the battle", "Player A loses!", "Player-1 has lost this game in 2 turns",
        "Player-1 loses the match", "Player-1 lost the war", "Player-1 lost to Player-2",
        "Sorry Player-1, you have lost.", "Loser: Player-1", "Player-1 is the loser"}) {
    EXPECT_EQ(symptom(quick_game, quick_win + line), "3: gives two results") << line;
    EXPECT_EQ(symptom(quick_game, "Player-1 B1 hit\n" + line + "\nPlayer-1 won"),
              "2: names the wrong winner");
  }
  for (const char* line :
       {"Player-2 lost the battle", "Player-2 lost to Player-1", "Player-1 lost 1 ship",
        "Player-1 lost no ship in the battle", "Player-1 lost its Q ship", "Player-1: 0 ships lost",
        "Player-1 ships lost: 0", "Player-1 has not lost", "Well done Player-1, the enemy lost",
        "Player-1's opponent lost", "Player-1 sank your fleet. You lost"})
    EXPECT_EQ(verdict(quick_game, quick_win + line), agrees) << line;
}

TEST(Verify, WhatIsCutForDisplayIsNeverJudged) {
  const std::string padding = repeated("~ ", 100);
  EXPECT_EQ(difference_in(classic, classic_with(3, padding + "Player-2: B2 splash" + padding))
                .value()
                .kind,
            DifferenceKind::UnreadLine);
  for (const std::size_t count : {100U, 300U, 1000U}) {
    const std::string lines = repeated("board\n", count);
    EXPECT_EQ(symptom(classic_ships + "E1\n-",
                      "Player-1 E1 miss\n" + lines + "Player 1 lost the battle\n" + lines),
              std::to_string(count + 2) + ": calls a draw a win");
  }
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
                "2: no shot could be read.\n  it says:   Anna: A1 splash\n  read as:   no event: "
                "found no player, no hit or miss\n",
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

TEST(Verify, SaysWhichPartOfAShotWasNotFound) {
  for (const auto& [line, read_as] :
       {std::pair{"Captain-2 fires at B2: miss", "no event: found no player"},
        {"Player-2 fires at (1, 1): miss", "an unreadable shot: found no cell"},
        {"Player-2 fires at B2: splash", "an unreadable shot: found no hit or miss"},
        {"Player-2 fires at B2 B3: miss", "an unreadable shot: its cell or its result is unclear"}})
    EXPECT_EQ(difference_in(classic, classic_with(3, line)).value().read_as, read_as);
}

const std::string both_readings =
    "an unreadable shot: its only player may be a prompt's, and if not, Player-1 starts";

TEST(Verify, APromptsPlayerIsNotBlamedForTheFirstShot) {
  const std::string prompt = "Targets for player A: Missile targets for player B: ";
  for (const std::string& line :
       {prompt + "User-1 fires at A1: miss", prompt + "Player-0 fires at A1: miss",
        "Win or draw! " + prompt + "User-1 fires at A1: miss",
        std::string("Targets of Player 2: Anna A1 miss"),
        std::string("Shot for Player-2: A1 miss")}) {
    const Difference difference = difference_in(classic, classic_with(1, line)).value();
    EXPECT_EQ(difference.kind, DifferenceKind::UnreadLine) << line;
    EXPECT_EQ(difference.read_as, both_readings) << line;
    EXPECT_THAT(difference.advice, testing::StartsWith("a shot needs"));
  }
  EXPECT_EQ(verdict(classic, classic_with(1, "Shot for Player-1: A1 miss")), agrees);
  EXPECT_EQ(symptom(classic, classic_with(1, "Shot for Player-1: A1 hit")), "1: hits water");
  for (const std::string name : {"Player-2", "Player B"}) {
    EXPECT_EQ(symptom(classic, classic_with(1, prompt + name + " fires at A1: miss")),
              "1: lets Player-2 start");
  }
  // No prompt runs into a later shot, and a shot in a skip's place is wrong whoever fires it.
  EXPECT_EQ(symptom(classic, classic_with(2, "Shot for Player-1: B2 hit")),
            "2: does not pass the turn");
  EXPECT_EQ(symptom(classic_ships + "-\nE1", "Shot for Player-2: E1 miss"),
            "1: leaves out a skipped turn");
}

TEST(Verify, OnlyAFirstShotWhosePlayerMayBeAPromptsGetsBothReadings) {
  const auto read_as = [](const std::string& line) {
    return difference_in(classic, line).value().read_as;
  };
  for (const std::string banner : {"", "Win or draw! "}) {
    EXPECT_EQ(read_as(banner + "Turn of Player-2: A1 hit"), both_readings) << banner;
    EXPECT_EQ(verdict(classic, classic_with(1, banner + "Turn of Player-1: A1 miss")), agrees);
  }
  EXPECT_EQ(read_as("Player-1 tries to hit B2: hit"),
            "no event: its cell or its result is unclear");
  EXPECT_EQ(read_as("Turn of Player-2: fires at A1"), "an unreadable shot: found no hit or miss");
  EXPECT_EQ(read_as("User-1 fires at A1: miss"), "no event: found no player");
}

TEST(Verify, SaysWhyATranscriptHasNoNextEvent) {
  const auto heading = [](const std::string& transcript) {
    return lines_of(describe(difference_in(classic, transcript).value())).at(0);
  };
  EXPECT_EQ(heading("Player-1 A1 miss\n"), "The transcript differs at line 2: it stops early.");
  EXPECT_EQ(heading(repeated(repeated("-", 1023) + '\n', 2000)),
            "The transcript differs at line 1024: 1 MiB of text holds no event.");
}

TEST(Verify, AResultForOnePlayerIsWrongInADrawsPlace) {
  const std::string game = classic_ships + "E1\n-";
  const std::string shot = "Player-1 E1 miss\n";
  for (const auto& [lines, read_as] :
       {std::pair{"Player 1 lost the battle", "Player-2 wins"},
        {"Player B loses\nBye", "Player-1 wins"},
        {"Loser: Player-2", "Player-1 wins"},
        {"Player-1 win", "Player-1 wins"},
        {"Player-1 could not hit, and lost", "Player-2 wins"},
        {"Player-1 lost\nPlayer-2 win", "Player-2 wins"},
        {"Player-1 lost\nPlayer-2 is the champion", "Player-2 wins"},
        {"Player-1 lost all ships", "Player-2 wins"},
        {"Player-1 lost\nPlayer-2 has no more missiles", "Player-2 wins"},
        {"Player-2 has no more missiles, and loses", "Player-1 wins"}}) {
    const Difference difference = difference_in(game, shot + lines).value();
    EXPECT_EQ(difference.symptom, "calls a draw a win") << lines;
    EXPECT_EQ(difference.read_as, read_as) << lines;
  }
  for (const char* lines : {"Player-1 lost\nPlayer-2 lost", "Player-1 and Player-2 lost", "No win",
                            "Player-1 has not lost", "Player-1 did not win"})
    EXPECT_EQ(difference_in(game, shot + lines).value().kind, DifferenceKind::StopsEarly);
  EXPECT_EQ(verdict(game, shot + "Player-1 loses the turn\nDraw"), agrees);
}

TEST(Verify, AWinByAnUnsetNameIsWrongInADrawsPlace) {
  const std::string game = classic_ships + "E1\n-";
  const std::string shot = "Player-1 E1 miss\n";
  for (const std::string line :
       {"Player-0 won the battle", "null won the battle", "Player-None won", "PlayerNone wins!",
        "Winner: Player None", "Player-0 is victorious", "The game is won by Player-None",
        R"({"event":"victory","player":None})", "No ships sunk, so undefined wins",
        "Player-0 won as Player-0 has no ships"}) {
    for (const char* rest : {"", "\nPlayer-1 lost\nPlayer-2 lost\nBye"})
      EXPECT_EQ(symptom(game, shot + line + rest), "2: calls a draw a win") << line;
  }
  for (const char* line : {"Nobody wins", "Winner: None", "None won", "Neither player won"})
    EXPECT_EQ(verdict(game, shot + line), agrees) << line;
  for (const char* line :
       {"GAME OVER", "The game ended without a winner", "There is no clear winner", "No fleet won",
        "The winner could not be decided", "Winner not found", "Player-1 wins: 0", "won=false"})
    EXPECT_EQ(difference_in(game, shot + line).value().kind, DifferenceKind::StopsEarly) << line;
  EXPECT_EQ(verdict(game, shot + "Looking for the winner\nDraw"), agrees);
}

TEST(Verify, AWinByAnUnsetNameHasATrueSymptomWhereverItStands) {
  const std::string drawn = classic_ships + "E1\n-";
  for (const std::string line : {"Player-None won the battle", "Winner: Player 0", "null wins",
                                 " won the battle", "Player- won the battle"}) {
    for (const std::size_t number : {1U, 3U, 8U, 17U}) {
      EXPECT_EQ(symptom(classic, classic_with(number, line)),
                std::to_string(number) + ": prints a win before the last hit");
    }
    EXPECT_EQ(symptom(classic, classic_with(18, line)), "18: names the wrong winner");
    EXPECT_EQ(symptom(classic, transcript_of(classic) + line), "19: names the wrong winner");
    EXPECT_EQ(symptom(drawn, "Player-1 E1 miss\n" + line + "\nDraw"), "2: calls a draw a win");
    EXPECT_EQ(symptom(drawn, transcript_of(drawn) + line), "3: gives two results");
    EXPECT_EQ(symptom(classic_ships + "-\n-", line), "1: calls a draw a win");
  }
  // Shots that could not be read may have earned that win.
  EXPECT_EQ(difference_in(quick_game, "Player-0 B1 hit\nPlayer-0 won").value().kind,
            DifferenceKind::NoShot);
  for (const char* line : {"winner=null", "Winner: N/A", "Games won: 0", "None won"})
    EXPECT_EQ(verdict(drawn, transcript_of(drawn) + line), agrees) << line;
  EXPECT_EQ(verdict(classic, transcript_of(classic) + "You won!"), agrees);
}

TEST(Verify, ALineThatOnlySeemsToTellAWinIsUnreadableInAResultsPlace) {
  const auto expect_unreadable = [](const std::string& game, const std::string& shot,
                                    const std::string& line, const std::string& words) {
    for (const char* rest : {"", "\nPlayer-1 has 2 ships\nPlayer-2 has 2 ships\nBye"}) {
      const Difference difference = difference_in(game, shot + line + rest).value();
      EXPECT_EQ(difference.kind, DifferenceKind::StopsEarly) << line;
      EXPECT_TRUE(difference.resembles_event) << line;
      EXPECT_EQ(difference.line, 2U) << line;
      EXPECT_THAT(difference.advice, testing::StartsWith(words));
    }
  };
  const std::string drawn = classic_ships + "E1\n-";
  const std::string miss = "Player-1 E1 miss\n";
  for (const char* line :
       {"Winner is undecided", "Both ran out of missiles before anyone won", R"({"winner": null})",
        "Winner: null", "Winner: ", "Player-2 has no more missiles. Winner: null"}) {
    expect_unreadable(drawn, miss, line, "a draw needs");
    EXPECT_EQ(difference_in(drawn, miss + line + "\nPlayer-1 lost\nPlayer-2 lost").value().line,
              2U);
    // A guess excuses no wrong line beside it.
    EXPECT_EQ(symptom(drawn, miss + line + "\nPlayer-1 lost"), "3: calls a draw a win");
  }
  expect_unreadable(quick_game, "Player-1 B1 hit\n", "Winner: 1", "a win needs");
  EXPECT_FALSE(difference_in(quick_game, "Player-1 B1 hit\nBye").value().resembles_event);
}

TEST(Verify, LinesInADrawsPlaceMayTellAWinOnlyIfTheyNameJustOnePlayer) {
  const auto may_tell_a_win = [](const std::string& lines) {
    return difference_in(classic_ships + "B2\n-", "Player-1 B2 hit\n" + lines)
        .value()
        .resembles_event;
  };
  for (const char* lines : {"Player-2 is the champion", "Hail Player A\nBye",
                            "Player-1 has no more missiles\nPlayer-2 is the champion",
                            "Player-2 is the champion\nPlayer-1 has not won"})
    EXPECT_TRUE(may_tell_a_win(lines)) << lines;
  for (const char* lines :
       {"", "Stalemate", "Player-1 and Player-2 shake hands",
        "Player-1: 2 ships\nPlayer-2: 2 ships", "Player-1 lost 0 ships\nPlayer-2 has 2",
        "Player-1 has no more missiles", "Player-2 reports a hit on B2",
        "Player-2's ship was hit at B2", "Player-1 has not lost"})
    EXPECT_FALSE(may_tell_a_win(lines)) << lines;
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
    for (const std::string& changed : {std::string(), line + '\n' + line, other_player}) {
      std::vector<std::string> wrong = lines;
      wrong[index] = changed;
      // Taking out or repeating a line shows only past any lines that are the same as it.
      std::size_t first = index;
      if (changed != other_player) {
        while (first + 1 < lines.size() && lines[first + 1] == line) ++first;
        ++first;
      }
      const std::optional<Difference> difference = difference_in(game, joined(wrong));
      ASSERT_TRUE(difference) << game << changed;
      ASSERT_EQ(difference->line, first + 1) << game << changed;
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

TEST(Verify, DidntInACodePageIsANegation) {
  const auto classic_told = [](const std::string& hit, const std::string& miss) {
    std::vector<std::string> lines = lines_of(transcript_of(classic));
    for (std::string& line : lines) {
      const std::size_t at = line.find("got ");
      if (at != std::string::npos) line = line.substr(0, at) + (line.ends_with("hit") ? hit : miss);
    }
    return joined(lines);
  };
  // Windows-1252, ASCII, Mac Roman, GBK, UTF-8 turned into ASCII byte by byte, and U+FFFD.
  for (const std::string mark : {"\x92", "?", "\xD5", "\xA1\xAF", "???", "\xEF\xBF\xBD"}) {
    const std::string didnt = "didn" + mark + "t ";
    EXPECT_EQ(verdict(classic, classic_told("hit", didnt + "hit")), agrees) << mark;
    EXPECT_EQ(verdict(classic, classic_told(didnt + "miss", didnt + "hit")), agrees);
    EXPECT_EQ(symptom(classic, classic_told(didnt + "hit", "missed")), "2: misses a live cell");
    EXPECT_EQ(symptom(classic, classic_told("hit", didnt + "miss")), "1: hits water");
  }
  // Anywhere else, such a mark negates nothing, and a question mark still ends a clause.
  for (const std::string words :
       {"again? t hit", "again?then hit", "again\x92 t hit", "again-t hit", "did?t hit", "not?hit"})
    EXPECT_EQ(verdict(classic, classic_told(words, "missed")), agrees) << words;
}

}  // namespace
}  // namespace battleship::test

#include "judge/claim.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "judge/sentence.h"
#include "judge/vocabulary.h"
#include "support/games.h"

namespace battleship::test {
namespace {

std::optional<Claim> read_claim(std::string_view line) { return read_claim(Sentence(line)); }

void expect_claim(const std::optional<Claim>& claim, std::initializer_list<const char*> lines) {
  for (const char* line : lines) {
    const std::optional<Claim> reading = read_claim(line);
    EXPECT_EQ(reading, claim) << line << " is read as "
                              << (reading ? to_string(*reading) : "nothing");
  }
}

TEST(Claim, Shots) {
  expect_claim(Claim{ClaimKind::Shot, Player::Two, cell("B2"), ShotResult::Hit},
               {"Player-2 fires a missile with target B2 which got hit", "PLAYER 2: b2 HIT!",
                "[12:00:01] INFO player2\tfires at (B2) -> hit", "Player-2 hit B2",
                "B2 was hit by Player\u00A02", "\x1B[1;32mPlayer-2\x1B[0m B2 \x1B[31mhit\x1B[0m",
                "Targets of Player 1 (like A1): Player-2 fires at B2 which hit",
                "Player-2 fires at Player-1's B2 and scores a hit on ship Q1",
                "Enter targetsPlayer-2 fires a missile with target B2 which hit"});
  expect_claim(Claim{ClaimKind::Shot, Player::One, cell("Z9"), ShotResult::Miss},
               {"Player-1 fires a missile with target Z9 which missed", "Player1 z9 miss"});
}

TEST(Claim, TheManualsExamplesAreReadAsItSays) {
  const std::string page = contents_of(BATTLESHIP_SOURCE "/samples/verify.md");
  const auto rows_below = [&](const std::string& heading) {
    const std::size_t start = page.find("| `", page.find(heading));
    return lines_of(page.substr(start, page.find("\n\n", start) + 1 - start));
  };
  const auto line_in = [](const std::string& row) { return row.substr(3, row.find("` |") - 3); };
  for (const std::string& row : rows_below("| Line | Read as |")) {
    const std::optional<Claim> claim = read_claim(line_in(row));
    EXPECT_EQ("| `" + line_in(row) + "` | " + (claim ? to_string(*claim) : "") + " |", row);
  }
  for (const std::string& row : rows_below("| Line | Why not |")) {
    const std::optional<Claim> claim = read_claim(line_in(row));
    EXPECT_TRUE(!claim || claim->kind == ClaimKind::UnreadableShot ||
                claim->kind == ClaimKind::SufferedShot)
        << row;
  }
}

TEST(Claim, SkipsWinsAndDraws) {
  expect_claim(Claim{ClaimKind::Skip, Player::One},
               {"Player-1 has no more missiles left", "No  more missiles for player 1"});
  expect_claim(
      Claim{ClaimKind::Win, Player::Two},
      {"Player-2 won the battle", "** PLAYER2 WINS **", "Player-2 won, and the fleets withdraw",
       "Player-1 lost, so Player-2 won", "Player-1 has no more ships. Player-2 won the battle"});
  expect_claim(Claim{ClaimKind::Draw},
               {"The battle ended in a draw", "Match Drawn", "A wonderful draw for Player-1",
                "It's a TIE!", "Peace declared", "There is no winner",
                "Player-1 and Player-2 have no more missiles: a draw"});
}

TEST(Claim, OtherLinesAreNoEvents) {
  expect_claim(std::nullopt, {"", "Welcome to Battleship", "Missile targets for player A: A1 B2",
                              "Player-1's targets: A1 B2", "Player-1 has 4 missiles", "A | . x . |",
                              "Drawing the entities", "Player-12 won", "Player 1 won't see this"});
}

TEST(Claim, AShotThatCannotBeReadIsNotPassedOver) {
  expect_claim(Claim{ClaimKind::UnreadableShot},
               {"Player-1 fires a missile with target A10 which got miss",
                "Player-1 fires a missile with target A1 which got null",
                "Player-1 fires a missile with target  which got hit",
                "Player-1 fires a missile with target A1 B2 which got hit",
                "Player-1 fires a missile with target A1 which got hit miss"});
}

TEST(Claim, AWinAndADrawEvenRunTogether) {
  expect_claim(Claim{ClaimKind::WinAndDraw},
               {"Player-1 won the battle. It is a draw", "Player-2 won the battlePeace Declared",
                "Player-2 won the battleNo winner", "Match drawnPlayer-1 wins", "PLAYER1 WONDRAW",
                "Player-1 wonThe battle ended in a draw"});
}

TEST(Claim, NoEventHidesBehindAnother) {
  expect_claim(Claim{ClaimKind::SeveralEvents},
               {"Player-1 fires at A1 which hitPlayer-1 fires at A1 which hit",
                "Player-1 fires at A1 which hit Player-1 won", "Player-1 won Player-2 won",
                "Winner: Player-1. Winner: Player-2",
                "Player-1 is out of missiles. Player-2 is out of missiles"});
  expect_claim(Claim{ClaimKind::WinAndDraw}, {"Winner: Player-1. The match is tied"});
  expect_claim(Claim{ClaimKind::Skip, Player::One},
               {"Player-1 has no missiles, and is out of ammo"});
}

const Claim one_hits{ClaimKind::Shot, Player::One, cell("C3"), ShotResult::Hit};
const Claim one_misses{ClaimKind::Shot, Player::One, cell("C3"), ShotResult::Miss};

TEST(Claim, OtherNamesForPlayersCellsAndResults) {
  expect_claim(one_hits, {"Player A fires at C3 and hits", "PLAYER_ONE hits c3. 2 missiles left",
                          "Player-1 aims at ('C', 3): hit", "Player-1 aims at C-3: hit",
                          "playerA [C][3] HIT", "The Player A fires at C 3 -> hit",
                          "Player-1 hit ship Q1 at C3", "Targets for player B: Player A C3 hit",
                          "Player-1 fires at C3: hit, no missiles left",
                          R"({"event":"shot","player":1,"target":"C3","result":"hit"})"});
  expect_claim(one_misses, {"Player A shoots at C3: a miss", "Player One fires at C3 and misses",
                            "Player-1 fires at C3: miss (hits: 0)", "Player-1 C3 miss (hit: 2)",
                            "Player-1 fires at C3 and hits the water"});
}

TEST(Claim, APlayersDigitMayRunIntoAWordOfThreeLettersOrMore) {
  expect_claim(one_hits, {"Player-1fires at C3: hit", "PLAYER1HIT C3", "Player 1shoots C3: hit",
                          "Missile targets for player B: Player-1fires at C3: hit"});
  expect_claim(Claim{ClaimKind::Skip, Player::One}, {"Player-1has no more missiles"});
  expect_claim(Claim{ClaimKind::Win, Player::Two}, {"Player-2won the battle"});
  expect_claim(Claim{ClaimKind::UnsetWin}, {"Player-0won the battle"});
  expect_claim(std::nullopt, {"player 2nd won", "player 1v1 won", "player 2ndPlayer won",
                              "Player-12won", "Player-3won", "Player-2 3wins", "Player-Bwon"});
}

TEST(Claim, AVariableInCamelCaseNamesNobody) {
  expect_claim(std::nullopt, {"player1Hits = ['B2']", "player1Wins: 0 player2Wins: 1", "player2Won",
                              "player0Won", R"({"player1Misses":["A1"],"player2Won":true})",
                              "this.player1Hit=C3", "player\x1B[1m1Hits = [B2]"});
  expect_claim(one_hits, {"player1fires at C3: hit", "player1HIT C3", "player-1Fires at C3: hit",
                          "player 1Hit C3", "player2Hits=[] Player-1 fires at C3: hit"});
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"Player2Won", "state=PLAYER2WON", "player2won", "Player-2 won, player1Won=false"});
}

TEST(Claim, WhoeverIsShotAtIsNotTheShooter) {
  expect_claim(one_hits,
               {"Player 1 fires on Player 2 at C3: hit", "Player 1 bombards Player 2 at C3: hit",
                "Player-1 -> Player-2: C3 hit", "Player-1|Player-2|C3|hit",
                "Player-1: C3? Player-2: hit!", "Player-2 waits, Player-1 hit C3",
                "Player-1: Player-2's C3 is hit", "Player-2 was hit at C3 by Player-1",
                "Player-2's turn is over. Player-1 hit C3", "Player-1 shoots: Player-2 hit at C3",
                "Player-1 fires at C3: hit! Player-2's ship at C3 was hit",
                "Player-1 fires at C3: hit. Player-2 was hit at C3"});
}

TEST(Claim, ANegationCoversItsOwnClause) {
  expect_claim(one_misses,
               {"Player-1 fires at C3, which did not hit", "Player-1 didn\u2019t manage to hit C3",
                "Player-1 fires at C3: no ship was hit", "Player-1 fails to hit C3",
                "Player-1 fires at C3. Hit? No", "Player-1 C3 hit=false",
                "Player-1 fires at C3: no ship, miss", "Player-1 has no luck at C3 and missed",
                "Player-1 fires at C3: not a hit, a miss"});
  expect_claim(
      one_hits,
      {"Player-1 fires at C3 and doesn't miss", "Player-1 fires missile no 3 at C3 hit",
       "Player-1 hit C3 but did not sink it", "Player-1 fires at C3 no ship sunk hit",
       "Player-1 fires at C3: not sunk, but hit", "Player-1 fires at C3: hit, has not won yet"});
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"Player-1 has not won; Player-2 won", "Player-1 did not survive Player-2 won",
                "Player-2 with no damage won", "Player-2 won, not a draw",
                "Player-1 lost; the game is won by Player-2", "Player-2 (Hattie) won",
                "Player B won by sinking Player A", "Player-2 won the sortie"});
  expect_claim(Claim{ClaimKind::Draw},
               {"Neither Player-1 nor Player-2 won: a draw", "Nobody won it is a draw",
                "No missiles left draw", "Draw: no missiles left", "RESULT_DRAW",
                "Game not decided draw", "Draw(no missiles)"});
  expect_claim(std::nullopt, {"Player-2 has not won yet", "Player-2 hasn't won",
                              "This is not a draw", "No draw", "No winner yet",
                              "Nobody has won yet", "Player-2 is not the winner", "won = false"});
}

TEST(Claim, LooseWords) {
  expect_claim(Claim{ClaimKind::Skip, Player::Two},
               {"Player-2 is out of missiles", "Player-2 has no missiles left",
                "Player-2 has not more rockets", "Player B doesn't have any missiles",
                R"({"event":"out_of_missiles","player":2})"});
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"The winner is Player-2", "Winner: Player B", "Player-1 lost. Winner: Player-2",
                "Player-2: winner. Player-1: loser", "Victory for Player-2 over Player-1",
                "Player-2's victory", R"({"event":"victory","player":2})"});
  expect_claim(Claim{ClaimKind::Draw},
               {"Nobody wins", "No side has won.", "The game is tied",
                "Neither Player-1 nor Player-2 won", "Winner: none", "The game was won by nobody"});
}

TEST(Claim, ChatterThatComesClose) {
  expect_claim(
      std::nullopt,
      {"Player-1 has no more ships", "at Grid.draw(Grid.java:7)", "draw = false", "calling draw()",
       "Player 1 fires first.", "Targets for player A: A1 B2", "Player-2 hit a 1 x 1 ship",
       "Player-1 has 3 hits near A1", "Player-1 misses: A1", "Player A hit list A1 B2",
       "A hit at B2 gives the player a second shot", "Victory! Player-1's fleet is destroyed"});
}

TEST(Claim, TheWinnerIsTheOneWhoActsWhateverTheVerb) {
  expect_claim(
      Claim{ClaimKind::Win, Player::Two},
      {"Player-2 sank Player-1's last ship and wins", "Player-2 beat Player-1 and won",
       "Player-2 outgunned Player-1 in 9 shots. Wins!", "Player-2 crushed Player-1 & won",
       "Player-2 destroyed the fleet of Player-1 and won the battle",
       "Player-2 dealt the last blow to Player-1 and so won",
       "Player-2 sinking Player-1's fleet wins", "Player-2 playing against Player-1 won",
       "Player-2, having routed Player-1, wins", "Player-2 fired well, routed Player-1 and won",
       "Player-2 fired, Player-1's fleet sank, and won",
       "Player-2 beat Player-1, who had one ship, and won",
       "Player-1's fleet is gone, so wins Player-2"});
  expect_claim(Claim{ClaimKind::Win, Player::Two}, {"Player-2 beat Player-1 and is the winner",
                                                    "Player-1 lost to Player-2, the winner"});
  expect_claim(Claim{ClaimKind::Skip, Player::One},
               {"Player-1 cannot attack Player-2: no more missiles"});
  expect_claim(one_hits, {"Player-1 spots Player-2 and fires at C3: hit",
                          "Player-2's C3 was hit by Player-1"});
}

TEST(Claim, ASecondNameIsNotAlwaysAnObject) {
  expect_claim(
      Claim{ClaimKind::Win, Player::Two},
      {"Player-1 lost Player-2 won", "Player-1 fought Player-2, who won",
       "Player-1 lost to Player-2 who won", "Player-1 is sunk by Player-2: won",
       "Player-1 lost, congratulations Player-2, you won",
       "Player-1 lost! Well done Player-2, won in 9 shots",
       "Player-1 lost and Player-2's fleet won", "Player-1 lost. Player-2's result: won",
       "Player-1 sunk game over Player-2 wins", "Player-1 lost -> Player-2 wins",
       "Player-2's fleet is whole and wins, Player-1 lost",
       "Player-1 lost, now Player-2 cheers and wins", "Player-1 lost and Player-2, at last, wins"});
  expect_claim(Claim{ClaimKind::Skip, Player::One},
               {"Player-2 missed. Player-1's turn: no more missiles",
                "Player-1's turn: no more missiles, so Player-2 goes",
                "From Player-2 to Player-1: no more missiles",
                "Player-2 done, turn of Player-1, no more missiles"});
  expect_claim(one_hits, {"Targets for player 2 Player-1: fires at C3, hit",
                          "Enter player 2 targetsPlayer-1: fires at C3, hit"});
}

TEST(Claim, AValueOfZeroDeniesItsWord) {
  expect_claim(one_misses,
               {"Player-1 fires at C3 hit=0", "Player-1 C3 hit = 0", "Player-1 C3 hit=0 miss=1",
                "Player-1 C3 hit: 0 sunk: 0", R"({"player":1,"cell":"C3","hit":0})",
                "Player-1 C3 miss (hit=0, miss=0)"});
  expect_claim(one_hits, {"Player-1 fires at C3 hit=1", "Player-1 C3 miss=0",
                          "Player-1 C3 hit: 0 missiles left", "Player-1 managed to hit C3"});
  expect_claim(std::nullopt, {"Player-1 won=0", "won=0", "draw=0"});
  expect_claim(Claim{ClaimKind::Win, Player::Two}, {"Player-2 won: 0 ships are left"});
}

TEST(Claim, APlayerLabelledAsTheOtherSideNeverActs) {
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"winner=Player-2 loser=Player-1", "Player-2: winner rival=Player-1 score=3",
                "loser=Player-1 winner=Player-2", "Loser: Player-1 Winner: Player-2",
                "Winner: Player B Loser: Player-1", "Player-1: loser. Player-2: winner",
                "Player-1=loser Player-2=winner"});
  expect_claim(one_misses, {"attacker=Player-1 defender=Player-2 cell=C3 result=MISS",
                            "Defender: Player-2 Attacker: Player-1 Target: C3 Result: miss",
                            R"({"player":1,"opponent":"Player-2","cell":"C3","result":"miss"})"});
  expect_claim(std::nullopt, {"Won! Loser: Player-1"});
}

TEST(Claim, APassiveShotIsByThePlayerAfterBy) {
  expect_claim(one_misses, {"Player-2 was missed at C3 by Player-1",
                            "Player-2's ship was not hit at C3 by Player-1",
                            "Player-2 was attacked at C3 by Player-1: miss"});
  expect_claim(one_hits, {"Player-2 got hit at C3 by Player-1", "Player-2 is hit by Player-1 at C3",
                          "Player-2 has been hit at C3 by Player-1's missile",
                          "Player-1 hit the ship placed by Player-2 at C3",
                          "Player-1 attacks C3: hit, confirmed by Player-2"});
}

TEST(Claim, ALineThatNamesOnlyTheVictimHasNoShooter) {
  expect_claim(
      Claim{ClaimKind::SufferedShot, Player::One, cell("C3"), ShotResult::Hit},
      {"Player-1's ship was hit at C3", "Player-1 is hit at C3", "Player-1 has been hit at C3",
       "Player-1's Q ship at C3 was hit by a shot", "Player-1's ship got hit at C3",
       "Player-1's Q ship got hit at C3", "Player-1's ship sinks at C3: hit",
       "Player A's fleet: hit at C3", "Player-1's C3: hit", "A hit on Player-1 at C3"});
  expect_claim(Claim{ClaimKind::SufferedShot, Player::One, cell("C3"), ShotResult::Miss},
               {"Opponent: Player-1, C3, miss", "defender=Player-1 cell=C3 result=MISS",
                "Player-1's ship was not hit at C3", "Player-1 wasn't hit at C3",
                "Player-1 was missed at C3"});
  expect_claim(one_hits, {"Player-1 got hit at C3", "Player-1's missile got hit at C3",
                          "Player-1's battleship targets C3: hit", "Player-1's ship hits at C3",
                          "Player-1's fleet shells C3, and the enemy is hit"});
  expect_claim(std::nullopt, {"Player-1's ship at C3 C4 was hit"});
  expect_claim(one_hits, {"Player-1's shot at C3 was a hit", "Player-1's shot at C3 is hit",
                          "Player-1's missile hit C3", "Player-1's turn: C3 was hit",
                          "Player-1's ship fires at C3: hit", "Player-1's ship attacks C3: hit",
                          "Player-1 bombing C3 got hit", "Turn 3 -> Player-1 C3 hit",
                          "Next target: Player-1 C3 hit"});
}

TEST(Claim, ThoseWordsInASentenceLabelNobody) {
  expect_claim(Claim{ClaimKind::Win, Player::Two}, {"Player-1 lost to the opponent: Player-2 wins",
                                                    "Player-1 is the loser Player-2 won"});
  expect_claim(one_hits, {"Opponent: Player-1 fires: C3 hit", "Player-1: opponent hit at C3",
                          "Player-1: opponent=Player-2 C3 hit", "Opponent: Player-1: C3 hit"});
}

TEST(Claim, AWinByANameThatWasNeverSet) {
  expect_claim(Claim{ClaimKind::UnsetWin},
               {"Player-None won the battle", "PLAYER0 WINS", "Winner: Player null",
                "Player.NONE is victorious", "Player-<nil> won", "Victory for Player undefined",
                "The game is won by Player-0", "Player-0's fleet wins", "null won", "nil wins!",
                "undefined has won the battle", "(null) won", "<nil> won", "Player-1 lost null won",
                "Player-None beat Player-2 and won", "Player-2 won. Player-None won",
                "Player-2 cannot fire Player-None won", "Player-0 has 3 ships. Victory!",
                "Player-2 has no more missiles. Winner: Player-None"});
  expect_claim(Claim{ClaimKind::WinAndDraw},
               {"Draw. Winner: Player-None", "null won the battlePeace", "Player-0 wonDraw"});
  expect_claim(Claim{ClaimKind::SeveralEvents}, {"Player-1 C3 hit. Winner: Player-None"});
}

TEST(Claim, AnEmptyNameWinsInTwoShapesOnly) {
  expect_claim(Claim{ClaimKind::UnsetWin},
               {"Player- won the battle", "PLAYER- WINS!", "Player- has won",
                "Player-\x1B[1m\x1B[0m won", "Player-1 lost. Player- won", " won the battle",
                " wins the game!", " WON THIS WAR", "\x1B[1m\x1B[0m won the match in 9 turns"});
  expect_claim(Claim{ClaimKind::WinAndDraw}, {"Draw. Player- won", " won the battle. A draw"});
  expect_claim(std::nullopt,
               {"Player  Hits  Wins", " wins: 0", "Winner: ", "Player  won", "Player - wins",
                "Player- wins: 0", "Player- has 3 wins", "Player- has", "Player- ",
                "won the battle", "  won the battle", "\twon the battle", " won", " won the toss",
                " won the last battle", " won 1 game", " wins: total, game"});
  expect_claim(Claim{ClaimKind::Draw}, {"None won", " Nobody won the battle"});
  expect_claim(Claim{ClaimKind::Win, Player::Two}, {" won the battle: Player-2", "Player- 2 won"});
}

TEST(Claim, AnUnsetValueThatDoesNotWinChangesNothing) {
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"Player-2 won, leaving the other player 0 ships", "next=null Player-2 won",
                R"({"event":"victory","player":2,"next_player":null})",
                R"({"next_player":null,"winner":"Player-2"})", "winner=Player-2 loser=Player-None",
                "Player-2 (null) won", "Player-2 wins 3 to nil"});
  expect_claim(Claim{ClaimKind::Draw},
               {"None won", "No missiles for either player, none won", "Draw (winner=null)",
                R"({"event":"draw","player":null,"winner":null})"});
  expect_claim(std::nullopt,
               {"winner=null", "Winner: N/A", "Games won: 0", "You won!", "null is the winner",
                "Player-0 wins: 0", "Player-0 C3 hit", "Player-10 won", "last=null, games won 3"});
  expect_claim(Claim{ClaimKind::SufferedShot, Player::Two, cell("C3"), ShotResult::Hit},
               {"Player-2 was hit by Player-0 at C3"});
}

TEST(Claim, ANullInARealPlayersNameIsNotTheWinner) {
  expect_claim(
      Claim{ClaimKind::Win, Player::Two},
      {"Player-2 null won", "Player B undefined wins", "Player-1 lost. Player-2 nil has won",
       "Player{name=Player-2, opponent=null} won the battle",
       "Player{name = Player-2, rival = null} won"});
  expect_claim(Claim{ClaimKind::UnsetWin},
               {"Player-1 lost null won", "Bad luck, Player-1. null won",
                "Player-1 lost => null won", "Player{name=null} won",
                "Player{opponent=Player-1, name=null} won", "Player-2 null won. null won"});
}

TEST(Claim, AWinnerThatIsSetToNullIsNoEventWhoeverElseIsNamed) {
  expect_claim(std::nullopt,
               {"Game{current=Player-1, winner=null}", R"({"turn":"Player-1","winner":null})",
                R"({"winner":null,"turn":"Player-1"})", "Player-1, Player-2, Winner: undefined",
                "turn=Player-1 winner=<nil>"});
  expect_claim(Claim{ClaimKind::Win, Player::Two},
               {"Game{last=null, winner=Player-2}", "Player-2 is the winner. null",
                "winner=null, then winner=Player-2"});
  expect_claim(Claim{ClaimKind::Draw}, {"Game{current=Player-1, winner=null, state=TIED}"});
}

/// A sentence that needs the phrase in place of its `@`, to be read as it is.
struct Use {
  std::string sentence;
  std::string reading;
  std::vector<std::string> phrases;
};

TEST(Claim, EachPhraseOfTheVocabularyDecidesAReading) {
  const std::string hits = to_string(one_hits);
  const std::string misses = to_string(one_misses);
  const std::string skips = to_string(Claim{ClaimKind::Skip, Player::One});
  const std::vector<Use> uses{
      {"@ won", to_string(Claim{ClaimKind::UnsetWin}), {"null", "nil", "undefined"}},
      {"Player-1 @ at C3", to_string(Claim{ClaimKind::UnreadableShot}), {"fires"}},
      {"Player-1 @; Player-2 hit at C3",
       hits,
       {"shoots", "aims", "attacks", "launches", "fired", "shot", "attacked"}},
      {"Player-1 hit @ C 3", hits, {"at", "target"}},
      {"Player-1 C3 @", hits, {"hit", "hits"}},
      {"Player-1 C3 @",
       misses,
       {"miss", "missed", "misses", "hit nothing", "hit water", "hit the water", "hits nothing",
        "hits water", "hits the water"}},
      {"Player-1: @",
       skips,
       {"no more", "not more", "not have any", "not have more", "not have missiles", "no missiles",
        "no missile left", "no rockets", "no ammo", "no shots", "out of missiles", "out of rockets",
        "out of ammo", "out of shots"}},
      {"Player-1: @", "Player-1 wins", {"won", "wins", "winner", "victory", "victorious"}},
      {"@", "a draw", {"draw", "drawn", "tie", "peace", "tied", "no winners"}},
      {"Player-1 has @", "a draw", {"no winner"}},
      {"attacker=Player-1 @=Player-2 cell=C3 result=hit", hits, {"loser", "defender", "opponent"}},
      {"Player-1 C3 @ hit",
       misses,
       {"not", "never", "cannot", "didnt", "doesnt", "hasnt", "isnt", "wasnt", "fails to",
        "failed to", "no"}},
      {"@ of them wins",
       "a draw",
       {"nobody", "noone", "none", "neither", "no one", "no body", "no player", "no side",
        "no team"}},
      {"Player-1 C3 hit @", misses, {"false"}},
      {"No winner @", "nothing", {"yet", "so far"}},
      {"Player-2 lost; won @ Player-1", "Player-1 wins", {"by", "by the"}},
      {"Targets @ player 2: Player-1 C3 hit", hits, {"for", "of"}},
      {"Player-2 lost @ Player-1, the winner", "Player-1 wins", {"to"}},
      {"Player-2 fought Player-1, @ won", "Player-1 wins", {"who", "you"}},
      {"Winner @ Player-2 is Player-1",
       "Player-1 wins",
       {"on", "against", "over", "vs", "versus", "towards"}},
      {"Player-2 @ at C3",
       "a shot at Player-2, with no shooter",
       {"was hit", "is hit", "been hit", "was not hit", "is not hit", "takes a hit", "took a hit",
        "was missed", "is missed", "been missed", "suffers a hit", "suffered a hit"}},
      {"Player-1 C3 not @ hit",
       hits,
       {"sink", "sunk", "destroy", "destroyed", "beat", "defeat", "decided", "found", "tried",
        "left", "survive"}},
      {"Player-1 hit @ Q1 at C3", hits, {"ship", "battleship", "fleet"}},
      {"Player-1 C3 not empty @ hit",
       hits,
       {"and", "but", "so", "which", "because", "since", "then", "while", "hence", "thus",
        "therefore", "it", "its"}},
      {"Player-1 has @",
       "nothing",
       {"no more ships", "no more battleships", "not more ships", "not have any ships"}},
      {"Player-1 C3 @ hit", hits, {"no doubt"}},
      {"Player-2 sunk @ Player-1 wins", "Player-1 wins", {"game over", "is over"}}};
  const auto reading_of = [](std::string sentence, const std::string& words) {
    const std::optional<Claim> reading = read_claim(sentence.replace(sentence.find('@'), 1, words));
    return reading ? to_string(*reading) : "nothing";
  };
  // These state no event. The tests of `verify` on a draw's place and on a loser need each of them.
  std::set<std::string> used{"win", "lost", "loses", "battle", "game", "match", "war", "without"};
  for (const auto& [sentence, reading, phrases] : uses) {
    for (const std::string& phrase : phrases) {
      EXPECT_EQ(reading_of(sentence, phrase), reading) << phrase;
      // With either of its ends misspelt, the phrase is lost.
      EXPECT_TRUE(reading_of(sentence, phrase + 'z') != reading ||
                  reading_of(sentence, 'z' + phrase) != reading)
          << phrase;
      used.insert(phrase);
    }
  }
  std::set<std::string> known;
  for (const Entry& entry : vocabulary) {
    std::istringstream phrases{std::string(entry.phrases)};
    for (std::string phrase; std::getline(phrases, phrase, ',');) known.insert(phrase);
  }
  EXPECT_EQ(used, known);
}

TEST(Claim, ALineMayNameAnyNumberOfPlayers) {
  for (const char* prompts :
       {"Player-1 turn, Player-2 turn, ", "Player-1's turn, Player-2's turn, "})
    expect_claim(Claim{ClaimKind::Win, Player::Two}, {(repeated(prompts, 10'000) + "won").c_str()});
}

TEST(Claim, ASecondShotOnTheLine) {
  expect_claim(Claim{ClaimKind::SeveralEvents},
               {"Player-1 C3 miss. Player-2 A1 miss.", "Player-1 C3 miss Player-2 C3 miss",
                "Player-1 C3 hit, C4 hit", "Player-1 C3 miss. Player-2 fires at A1: miss",
                "Player A hits C3; Player A misses C4"});
}

}  // namespace
}  // namespace battleship::test

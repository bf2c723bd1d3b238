#include <gmock/gmock.h>

#include <array>
#include <sstream>
#include <vector>

#include "cli/commands.h"
#include "support/games.h"

// Typed input from a simulated keyboard, for what a real terminal cannot be made to do on demand.
namespace battleship::test {
namespace {

using testing::HasSubstr;

/// Each burst arrives whole, after a pause. The errors are a screen, which also shows the typing.
Outcome type_in_bursts(const std::string& words, std::vector<std::string> bursts) {
  std::ostringstream out;
  std::ostringstream screen;
  std::size_t taken = 0;
  InputStream in({[&] {
    if (taken == bursts.size()) return std::span<char>();
    screen << bursts[taken];
    return std::span<char>(bursts[taken++]);
  }});
  const cli::ExitStatus status = cli::run(words_of(words), {in, out, screen, Keyboard{1024}});
  return {static_cast<int>(status), out.str(), screen.str()};
}

TEST(Keyboard, APasteThatPausesAnywherePlaysTheSameGame) {
  const std::string text = "Input:" + classic;
  for (std::size_t cut = 1; cut < text.size(); ++cut) {
    const Outcome outcome = type_in_bursts("", {text.substr(0, cut), text.substr(cut)});
    ASSERT_EQ(outcome.out, transcript_of(classic)) << outcome.err;
    if (text[cut - 1] != '\n') {
      ASSERT_THAT(outcome.err, testing::EndsWith("boundaries: " + text));
    }
  }
}

TEST(Keyboard, APastedSaveIsUnfinishedToo) {
  const Outcome outcome = type_in_bursts("", {unfinished + classic_ships + "B2\n-\n"});
  EXPECT_EQ(outcome.out, "Player-1 fires a missile with target B2 which got hit\n");
  EXPECT_THAT(outcome.err, HasSubstr("this game is unfinished"));
  EXPECT_EQ(outcome.status, 1);
}

TEST(Keyboard, UnendedTextAfterTheGameNeedsNoEnterButIsStillChecked) {
  const Outcome fenced = type_in_bursts("", {classic + "```", "never read"});
  EXPECT_EQ(fenced.out, transcript_of(classic));
  EXPECT_THAT(fenced.err, testing::EndsWith("D5\n```\n"));
  const Outcome wrapped = type_in_bursts("", {classic + "E1 E2", "A1\n", "E5\n"});
  EXPECT_THAT(wrapped.err, HasSubstr("\nE1 E2\nerror: text after"));
  EXPECT_EQ(wrapped.out, transcript_of(classic_ships + "A1\nE5"));
}

TEST(Keyboard, AnErrorDropsAnUnendedLineToo) {
  const Outcome outcome = type_in_bursts("", {classic_ships + "A0\nD4 ", "A1\n", "E5\n"});
  EXPECT_THAT(outcome.err, HasSubstr("\nD4 \nerror: A0 is not a cell"));
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "A1\nE5"));
}

TEST(Keyboard, InPlayAnUnendedTargetShowsAgainAtItsPromptAndWaitsForEnter) {
  const std::string words = "play --seed 1 --missiles 9,0 --fleet P1x1";
  const Outcome continued = type_in_bursts(words, {"E5\nA1\nB", "2\n"});
  EXPECT_EQ(continued.out, run_cli(words, "E5\nA1\nB2\n").out);
  EXPECT_THAT(continued.err, testing::AllOf(HasSubstr("\nB\n"), HasSubstr("quit): B2\n")));
  EXPECT_EQ(type_in_bursts(words, {"E5\nA1\nB2"}).out, run_cli(words, "E5\nA1\n").out);
}

TEST(Keyboard, TheRefereeAndPlayTakeTheSameWords) {
  for (const std::string back : {"back\n", "Undo\n"}) {
    EXPECT_EQ(type_in_bursts("", {"1 A\n", back, classic}).out, transcript_of(classic));
    EXPECT_THAT(run_cli("play", back + "random\n" + back).err,
                testing::AllOf(HasSubstr("no ship to take back"),
                               HasSubstr("A shot cannot be taken back")));
  }
  for (const std::string quit : {"quit\n", "exit\n"}) {
    const Outcome left = type_in_bursts("", {quit, classic});
    EXPECT_EQ(left.status, 1);
    EXPECT_THAT(left.err, testing::EndsWith(quit + "Left without a game.\n"));
  }
  for (const std::string help : {"help\n", "?\n"})
    EXPECT_THAT(type_in_bursts("", {help}).err, HasSubstr("For example: 5 E"));
}

const std::string all_again = "None of that answer was kept, so type all of it again.\n";

TEST(Keyboard, ARefusedAnswerOfSeveralWordsIsAskedForWhole) {
  const Outcome outcome = type_in_bursts("", {"5 E\n2\nQ 1 1 A1 B2\n", "P 2 1 D4\n",
                                              "P 2 1 D4 C3\n", "A1 B2 B22\n", "A1 B2 B2\n", "-\n"});
  EXPECT_THAT(outcome.err,
              HasSubstr("its top-left cell\n" + all_again + "Type for battleship 2: "));
  EXPECT_THAT(outcome.err, HasSubstr("1 to 9\n" + all_again + "Missile targets for player A: "));
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "A1 B2 B2\n-"));
  for (const auto& [start, answer] :
       {std::pair<std::string, std::string>{"\n", "0 E"},
        {"5 E\n2\nQ 1 1 A1 B2\n", "A1 B2"},
        {classic_ships, "A1,B22"},
        {classic_ships, "A1B22"},
        {classic_ships, "A1 B\x1B[D2"},
        {classic_ships + "A1\n", "Missile targets for player B: A1"}}) {
    EXPECT_THAT(type_in_bursts("", {start, answer + '\n'}).err, HasSubstr(all_again)) << answer;
  }
}

TEST(Keyboard, OneWordAPasteAndAnAnswerThatIsPartlyKeptAreNotAskedForWhole) {
  const std::string lists = "Missile targets for player A: A1 Missile targets for player B: ";
  for (const auto& [start, answer] : {std::pair<std::string, std::string>{classic_ships, "B22"},
                                      {classic_ships, " 1A "},
                                      {classic_ships, "A1 B22\nA1"},
                                      {classic_ships, "A1\nA1 B22"},
                                      {classic_ships, lists + "A1 B22"},
                                      {"5 E\n1\n", "P 1 1 A1 A1 " + lists + "A1 " + lists}}) {
    EXPECT_THAT(
        type_in_bursts("", {start, answer + '\n'}).err,
        testing::AllOf(HasSubstr(answer + "\nerror: "), testing::Not(HasSubstr(all_again))));
  }
  EXPECT_THAT(run_cli("", classic_ships + "A1 B22\n-").err, testing::Not(HasSubstr(all_again)));
}

TEST(Keyboard, AShipThatLacksASpaceIsAskedAgain) {
  const Outcome outcome =
      type_in_bursts("", {"5 E\n2\nQ 1 1 A1 B2\n", "P2x1 D4 C3\n", "P 2x1 D4 C3\n", "A1\n", "-\n"});
  EXPECT_THAT(outcome.err, HasSubstr("type; write P 2x1\n" + all_again +
                                     "Type for battleship 2: P 2x1 D4 C3\n"));
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "A1\n-"));
}

TEST(Keyboard, AnEmptyAnswerOrALoneWordForAListIsToldAboutTheDash) {
  const Outcome outcome = type_in_bursts("", {classic_ships, "\n", "-\n", "none\n", "A1\n"});
  EXPECT_THAT(outcome.err, HasSubstr("player A: \nFor a player who has no missiles, type - "));
  EXPECT_THAT(outcome.err, HasSubstr("none is not a cell such as A1; write - for a player"));
  EXPECT_EQ(outcome.out, transcript_of(classic_ships + "-\nA1"));
  EXPECT_THAT(type_in_bursts("", {"5 E\n", "\n", "P 1 1 A1 A1\n\nA1\n\nA1\n"}).err,
              testing::Not(HasSubstr("no missiles")));
}

/// The answers have the same effect if a line with an arrow key comes before any one of them.
void expect_arrow_keys_named(const std::string& words, const std::vector<std::string>& answers) {
  const Outcome clean = type_in_bursts(words, answers);
  for (std::ptrdiff_t at = 0; at < std::ssize(answers); ++at) {
    std::vector<std::string> slipped = answers;
    slipped.insert(slipped.begin() + at, at % 2 == 0 ? "A\x1B[D1\n" : "\x1BOA\n");
    const Outcome outcome = type_in_bursts(words, slipped);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("an arrow key"), HasSubstr("Backspace"),
                                            HasSubstr("'rlwrap battleship'")));
    EXPECT_EQ(outcome.out, clean.out) << at;
    EXPECT_EQ(outcome.status, clean.status);
  }
}

TEST(Keyboard, AnArrowKeyIsNamedAtEveryPrompt) {
  expect_arrow_keys_named("", {"5 E\n", "1\n", "P\n", "1 1\n", "A1\n", "B2\n", "B1\n", "A1\n"});
  expect_arrow_keys_named("play --seed 1 --fleet P1x1", {"E5\n", "A1\n", "q\n", "yes\n"});
}

const std::string solo = "play --seed 1 --missiles 9,0 --fleet P1x1";
const std::string quit_question = "to keep it, type save FILE. Quit? (yes or no): ";

TEST(Keyboard, AWordForQuittingNeedsAYesIfItWouldLoseAGame) {
  for (const std::string word : {"q\n", "Q\n", "quit\n", "exit\n"}) {
    const Outcome left = type_in_bursts(solo, {"E5\n", "A1\n", word, "yes\n", "A2\n"});
    EXPECT_THAT(left.err, testing::EndsWith(quit_question + "yes\nThe game is left unfinished.\n"));
    EXPECT_EQ(left.status, 1);
  }
  for (const std::string reply : {"no\n", "\n", "q\n", "B7\n"}) {
    const Outcome stayed = type_in_bursts(solo, {"E5\n", "A1\n", "q\n", reply, "A2\n"});
    EXPECT_THAT(stayed.err, HasSubstr(quit_question + reply + "Player-1, your target"));
    EXPECT_EQ(stayed.out, run_cli(solo, "E5\nA1\nA2\n").out);
  }
  EXPECT_THAT(type_in_bursts(solo, {"E5\n", "A1\n", "q\n"}).err,
              testing::EndsWith(quit_question + "\nThe game is left unfinished.\n"));
}

TEST(Keyboard, TheQuestionAboutQuittingCanBeAnsweredBySaving) {
  const Scratch scratch;
  const Outcome outcome = type_in_bursts(
      solo, {"E5\n", "A1\n", "q\n", "save " + scratch.path("game") + '\n', "q\n", "A2\n"});
  EXPECT_THAT(scratch.read("game"), testing::EndsWith("\nA1\n-\n"));
  EXPECT_EQ(outcome.err.find(quit_question), outcome.err.rfind(quit_question));
}

TEST(Keyboard, QuittingIsNotQuestionedIfNothingIsLostOrNobodyTypes) {
  const Scratch scratch;
  for (const Outcome& outcome :
       {type_in_bursts(solo, {"q\n"}), type_in_bursts(solo, {"E5\n", "q\n"}),
        type_in_bursts(solo, {"E5\n", "A1\n"}), run_cli(solo, "E5\nA1\nq\nA2\n"),
        type_in_bursts(solo + " --save " + scratch.path("game"), {"E5\n", "A1\n", "q\n"})}) {
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("Quit?")));
    EXPECT_EQ(outcome.status, 1);
  }
}

#ifdef _WIN32
// Elsewhere a pseudo-terminal tests the private screen.
TEST(Keyboard, TwoHumansGetPastThePrivateScreenOnWindows) {
  const Outcome outcome = type_in_bursts(friends, {"A1\nD4\n\n", "B2\nC3\n\n", "B2\n"});
  EXPECT_EQ(outcome.out, "Player-1 fires a missile with target B2 which got hit\n");
}
#endif

TEST(Keyboard, ReplacingAFileNeedsAYesEvenIfComputersPlay) {
  Scratch scratch;
  const std::string words = "play --player1 easy --player2 easy --save " + scratch.path("duel");
  const std::string game = "# Mine\n" + unfinished + classic_ships + "-\n-\n";
  for (const auto& [text, fact] : {std::pair<std::string, std::string>{"notes", "is not empty"},
                                   {classic, "is not empty"},
                                   {game, "holds an unfinished game"}}) {
    scratch.write("duel", text);
    const Outcome refused = type_in_bursts(words, {"no\n"});
    EXPECT_THAT(refused.err, HasSubstr("duel " + fact + ". Replace it?"));
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(scratch.read("duel"), text);
    const Outcome played = type_in_bursts(words, {"yes\n"});
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(transcript_of(scratch.read("duel")), played.out);
  }
  EXPECT_EQ(type_in_bursts(words + ' ' + scratch.write("duel", game), {}).status, 0);
}

TEST(Keyboard, VerifySaysThatItWaitsForATranscript) {
  Scratch scratch;
  const std::string words = "verify " + scratch.write("game", classic);
  const Outcome typed = type_in_bursts(words, {transcript_of(classic)});
  EXPECT_THAT(typed.err, testing::StartsWith("Paste the transcript"));
  EXPECT_EQ(typed.status, 0);
  EXPECT_EQ(run_cli(words, transcript_of(classic)).err, "");
}

TEST(Keyboard, ALineAsLongAsTheTerminalsLimitIsRefused) {
  // As on macOS, where Enter is the last of 1,024 bytes.
  const auto errors_for = [](std::size_t bytes) {
    std::istringstream in(classic_ships + "-\nA1" + std::string(bytes - 2, ' ') + '\n');
    std::ostringstream out;
    std::ostringstream err;
    cli::run({}, {in, out, err, Keyboard{1024}});
    return err.str();
  };
  EXPECT_THAT(errors_for(1023), HasSubstr("may have cut this long line"));
  EXPECT_THAT(errors_for(1022), testing::Not(HasSubstr("error")));
}

TEST(Keyboard, AnErrorDiscardsWhatWasTypedBeforeItButNoReplyToIt) {
  std::ostringstream out;
  std::ostringstream err;
  // The reply is there the moment that the error shows, as when a program types.
  std::array<std::string, 2> typed{classic_ships + "A1 A0\nD4 D5\n", "A1\nE5\n"};
  std::size_t taken = 0;
  const auto read = [&] {
    return taken < typed.size() ? std::span<char>(typed.at(taken++)) : std::span<char>();
  };
  const auto ready = [&] {
    return taken == 1 && err.str().find("error") != std::string::npos ? typed[1].size() : 0;
  };
  InputStream in({read, ready});
  cli::run({}, {in, out, err, Keyboard{1024}});
  EXPECT_EQ(out.str(), transcript_of(classic_ships + "A1\nE5")) << err.str();
}

}  // namespace
}  // namespace battleship::test

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

#include "battleship/notation.h"
#include "battleship/parser.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "play/save_file.h"
#include "rules/geometry.h"
#include "setup/random.h"
#include "support/games.h"

namespace battleship::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Every cell of 3C twice, in some order, again and again: enough for any number of humans.
std::vector<std::string> targets_for(std::uint64_t seed) {
  Random random(seed);
  std::vector<std::string> targets;
  for (int round = 0; round < 40; ++round) {
    std::vector<Cell> cells = cells_of({3, 3});
    random.shuffle(cells);
    for (const Cell cell : cells) targets.push_back(to_string(cell) + '\n');
  }
  return targets;
}

/// The file as it stood after the first events of a finished game.
std::string saved_after(const std::string& header, GameConfig game,
                        const std::vector<std::string>& events) {
  for (const Player player : {Player::One, Player::Two}) {
    const auto fires = [&](const std::string& line) {
      return line.starts_with(to_string(player) + " fires");
    };
    game.targets[player].resize(static_cast<std::size_t>(std::ranges::count_if(events, fires)));
  }
  std::ostringstream out;
  write_game(out, game);
  return header + out.str();
}

class Resuming : public testing::TestWithParam<const char*> {
 protected:
  static std::string start(std::uint64_t seed) {
    const std::array limits{"", " --missiles 6", " --missiles 2,9", " --missiles 9,0"};
    return "play --area 3C --fleet Q1x1,P2x1 --seed " + std::to_string(seed) + limits.at(seed % 4) +
           " --player2 " + GetParam();
  }

  Scratch scratch;
  std::string path = scratch.path("game");
};

TEST_P(Resuming, AfterAnyAnswerGivesTheUnbrokenGame) {
  const std::string placing = GetParam() == std::string("human") ? "random\nrandom\n" : "random\n";
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const std::vector<std::string> targets = targets_for(seed);
    const auto answers = [&](auto from, auto to) {
      return std::accumulate(from, to, std::string());
    };
    const Outcome whole = run_cli(start(seed), placing + answers(targets.begin(), targets.end()));
    ASSERT_EQ(whole.status, 0);
    for (auto stop = targets.begin();; ++stop) {
      std::filesystem::remove(path);
      const Outcome first =
          run_cli(start(seed) + " --save " + path, placing + answers(targets.begin(), stop));
      if (first.status == 0) break;
      ASSERT_THAT(whole.out, StartsWith(first.out));
      ASSERT_EQ(run_cli("play " + path, answers(stop, targets.end())).out, whole.out)
          << start(seed);
      ASSERT_EQ(run_cli(path).out, whole.out);
    }
  }
}

// A computer's shot is followed by no prompt, so here the file is cut back to each shot.
TEST_P(Resuming, AfterAnyShotOfAComputerGivesTheUnbrokenGame) {
  const std::string level = GetParam() == std::string("human") ? "easy" : GetParam();
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const std::string words = start(seed) + " --player2 " + level + " --save " + path;
    std::filesystem::remove(path);
    run_cli(words, "random\n");
    std::string header = scratch.read("game");
    header.resize(header.find("3 C"));
    std::filesystem::remove(path);
    const Outcome whole = run_cli(words + " --player1 hard");
    const GameConfig game = parse_game(scratch.read("game")).config;
    for (std::vector<std::string> events = lines_of(whole.out); !events.empty();
         events.pop_back()) {
      scratch.write("game", saved_after(header, game, events));
      ASSERT_EQ(run_cli("play --player1 hard " + path).out, whole.out) << scratch.read("game");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Against, Resuming, testing::Values("human", "easy", "medium", "hard"));

const std::string two_shots = classic_ships + "B2 A1\n-\n";

TEST(UnfinishedGame, HasItsEventsButNoResultInEveryFormat) {
  for (const std::string words : {"--format text", "--format short", "--format json"}) {
    std::vector<std::string> events = lines_of(run_cli(words, two_shots).out);
    ASSERT_THAT(events, testing::SizeIs(3));
    events.pop_back();
    const Outcome outcome = run_cli(words, unfinished + two_shots);
    EXPECT_EQ(lines_of(outcome.out), events);
    EXPECT_THAT(outcome.err, HasSubstr("'battleship play FILE' resumes it"));
    EXPECT_EQ(outcome.status, 1);
  }
  const Outcome explained = run_cli("--format explain", unfinished + two_shots);
  EXPECT_THAT(explained.out, HasSubstr("(water), so the turn passes\n\nThe battle so far\n"));
  for (const char* untrue : {"draw", "After the battle", "spare"})
    EXPECT_THAT(explained.out, testing::Not(HasSubstr(untrue)));
  EXPECT_EQ(explained.status, 1);
}

TEST(UnfinishedGame, ThatAPlayerHasWonKeepsItsResult) {
  for (const std::string words : {"--format text", "--format explain"}) {
    const Outcome outcome = run_cli(words, unfinished + classic);
    EXPECT_EQ(outcome.out, run_cli(words, classic).out);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(UnfinishedGame, ThatAPlayerHasWonIsCalledUnfinishedByNoReader) {
  Scratch scratch;
  const std::string won = classic_ships + "B2 B2 C3 C4\n-\n";
  const std::string path = scratch.write("game", unfinished + won);
  EXPECT_FALSE(parse_game(unfinished + won).warning);
  EXPECT_EQ(run_cli("verify " + path, transcript_of(won)).err, "");
  EXPECT_EQ(run_words({"check", "--only", path, "--", BATTLESHIP_PROGRAM}).err, "");
  EXPECT_THAT(run_cli("play --save " + path).err, HasSubstr(" is not empty"));
  EXPECT_EQ(run_cli("play " + path).out, transcript_of(won));
  EXPECT_EQ(scratch.read("game"), won);
}

TEST(UnfinishedGame, IsTheLibrarysWarningBeforeAnyOther) {
  const std::string game = classic_ships + "F1\n-\nOutput:\n";
  const Diagnostic warning = parse_game("# Mine\n" + unfinished + game).warning.value();
  EXPECT_EQ(warning.line, 2U);
  EXPECT_THAT(warning.message, StartsWith("this game is unfinished"));
  EXPECT_THAT(parse_game(game).warning.value().message, HasSubstr("outside"));
}

TEST(UnfinishedGame, MayBePastedWithABulletBeforeEachLine) {
  for (const std::string bullet : {"* ", "- ", "\u2022 ", "  \u2013 "}) {
    std::string pasted;
    for (const std::string& line : lines_of(unfinished + "# Mine\n" + two_shots))
      pasted += bullet + line + '\n';
    Scratch scratch;
    const std::string path = scratch.write("game", pasted);
    const Outcome outcome = run_cli(path);
    EXPECT_EQ(outcome.out, run_cli("", unfinished + two_shots).out);
    EXPECT_THAT(outcome.err, HasSubstr("game:1:1: warning: this game is unfinished"));
    run_cli("play " + path);
    EXPECT_EQ(scratch.read("game"), unfinished + "# Mine\n" + two_shots);
  }
}

TEST(UnfinishedGame, ABulletedMarkIsNotWrittenBackOnceTheGameHasEnded) {
  Scratch scratch;
  const std::string path = scratch.write("game",
                                         "* # unfinished\n# unfinished\n# play: player1=human "
                                         "missiles1=3 player2=human missiles2=0\n" +
                                             two_shots);
  EXPECT_EQ(run_cli("play " + path, "A2\n").status, 0);
  EXPECT_EQ(scratch.read("game"), classic_ships + "B2 A1 A2\n-\n");
}

TEST(UnfinishedGame, IsAWholeGameToTheJudgeAndTheLibrary) {
  Scratch scratch;
  const std::string path = scratch.write("game", unfinished + two_shots);
  const std::string whole = transcript_of(unfinished + two_shots);
  EXPECT_THAT(whole, testing::EndsWith("in a draw\n"));
  for (const Outcome& outcome : {run_cli("verify " + path, whole),
                                 run_words({"check", "--only", path, "--", BATTLESHIP_PROGRAM})}) {
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("warning: this game is unfinished"));
    EXPECT_THAT(outcome.err, HasSubstr("its lists are taken as a whole game"));
  }
  EXPECT_EQ(run_cli("verify " + path, run_cli(path).out).status, 3);
}

TEST(Resume, SavesOfTheFirstReleaseGoOnWithTheDefaults) {
  Scratch scratch;
  for (const std::string name : {"unfinished", "unfinished-before-a-shot"}) {
    const std::string sample = BATTLESHIP_SOURCE "/samples/saves/" + name + ".in";
    std::string so_far = transcript_of(contents_of(sample));
    so_far.resize(so_far.find("The battle ended"));
    const std::string path = scratch.write("game", contents_of(sample));
    const Outcome left = run_cli("play " + path, "quit\n");
    EXPECT_THAT(left.err, HasSubstr("Player-1 (you) against Player-2 (medium computer)"));
    EXPECT_EQ(left.out, so_far);
    EXPECT_EQ(parse_game(scratch.read("game")).config, parse_game(contents_of(sample)).config);
    const Outcome ended = run_cli("play --player1 medium " + path);
    EXPECT_THAT(ended.out,
                testing::AllOf(StartsWith(so_far), testing::EndsWith("won the battle\n")));
    EXPECT_EQ(run_cli(path).out, ended.out);
  }
}

TEST(Resume, SavesWithSettingsGoOnWithThemAndAreWrittenBackWhole) {
  for (const auto& [name, shown] :
       {std::pair{"two-people", "Battleship: Player-1 against Player-2."},
        {"with-settings", "Player-2 (hard computer): 4 of 26 hits, 17 missiles left"}}) {
    Scratch scratch;
    const std::string sample = BATTLESHIP_SOURCE "/samples/saves/" + std::string(name);
    const std::string path = scratch.write("game", contents_of(sample + ".in"));
    const Outcome left = run_cli("play " + path, "quit\n");
    EXPECT_THAT(left.err, HasSubstr(shown));
    EXPECT_EQ(left.out, contents_of(sample + ".out"));
    EXPECT_EQ(scratch.read("game"), contents_of(sample + ".in"));
    const Outcome ended = run_cli("play --player1 easy --player2 easy " + path);
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.out, StartsWith(left.out));
    EXPECT_EQ(run_cli(path).out, ended.out);
  }
}

TEST(Resume, AFirstReleaseSaveInWhichAPlayerHadRunOutLosesNoShot) {
  Scratch scratch;
  const std::string game = classic_ships + "E5\nE1 E2 E3\n";
  const Outcome outcome =
      run_cli("play --player2 human " + scratch.write("game", "# unfinished\n" + game), "A1\n");
  EXPECT_THAT(outcome.out,
              testing::EndsWith("E3 which got miss\nPlayer-1 has no more missiles left to "
                                "launch\nPlayer-2 fires a missile with target A1 which got hit\n"));
  EXPECT_THAT(scratch.read("game"), testing::AllOf(HasSubstr(" missiles1=1 player2=human seed="),
                                                   testing::EndsWith("E5\nE1 E2 E3 A1\n")));
}

TEST(Resume, SaysWhichDefaultsItTakes) {
  const auto said = [](const std::string& comment, const std::string& options) {
    Scratch scratch;
    const std::string path =
        scratch.write("game", "# unfinished\n" + comment + '\n' + classic_ships + "-\n-\n");
    const std::string err = run_cli("play " + path + options).err;
    return err.substr(0, err.find("Battleship:")).substr(err.starts_with(path) ? path.size() : 0);
  };
  const std::string start = " has no full '# play:' line, so these defaults are taken:\n";
  EXPECT_EQ(said("# paly: player1=human player2=hard missiles2=9 seed=1", ""),
            start +
                "  Player-1 is human and has no limit on missiles.\n"
                "  Player-2 is medium and has no limit on missiles.\n  The seed is a new one.\n");
  EXPECT_THAT(said("", " --player2 hard"), HasSubstr("\n  Player-2 has no limit on missiles.\n"));
  EXPECT_EQ(said("# play: player1=human seed=1", ""), start + "  Player-2 is medium.\n");
  EXPECT_EQ(said("# play: player1=human seed=1", " --player2 hard"), "");
}

TEST(Resume, KeepsEachCommentOnceAndInPlaceEvenAfterTheGameHasEnded) {
  Scratch scratch;
  const std::string path = scratch.write(
      "game",
      "# vs. the office\n# unfinished\n# play: player1=human player2=human seed=1  # try row F\n"
      "5 E  # big board\n2\n  # caf\xE9\nQ 1 1 A1 B2 # unfinished\nP 2 1 D4 C3\n# twice\n"
      "-\t# mine\n# twice\n- # theirs\n# play: seed=2\n# unfinished");
  const auto with_targets = [](const std::string& targets) {
    return "# vs. the office\n# try row F\n5 E  # big board\n2\n# caf\xE9\n"
           "Q 1 1 A1 B2  # unfinished\nP 2 1 D4 C3\n# twice\n" +
           targets + "  # mine\n# twice\n-  # theirs\n# play: seed=2\n# unfinished\n";
  };
  for (int round = 0; round < 3; ++round) {
    run_cli("play " + path, round == 0 ? "B2\n" : "");
    EXPECT_EQ(scratch.read("game"), unfinished + with_targets("B2"));
  }
  EXPECT_EQ(run_cli("play " + path + " --save " + scratch.path("end"), "B2\nC3\nC4\n").status, 0);
  EXPECT_EQ(scratch.read("end"), with_targets("B2 B2 C3 C4"));
  EXPECT_EQ(run_cli(scratch.path("end")).err, "");
}

TEST(Resume, KeepsTitlesAsCommentsAndTheCommentsOfAnyForm) {
  Scratch scratch;
  const std::string path = scratch.write(
      "game", utf16("Unfinished\r\n```\r\n" + unfinished +
                        "# play: again on Monday\nOffice game: 5 E\nQ # a\n1 1\n# b\nA1\nB2 # c\n"
                        "Missile targets for player A: # d\nMissile targets for player B:\n```\n"
                        "--- round two ---\n",
                    ByteOrder::Little));
  for (int round = 0; round < 2; ++round) {
    run_cli("play " + path);
    EXPECT_EQ(scratch.read("game"), unfinished +
                                        "## Unfinished\n# play: again on Monday\n## Office game:\n"
                                        "5 E\n1\n# b\nQ 1 1 A1 B2  # a  # c\n-  # d\n-\n"
                                        "## --- round two ---\n");
  }
}

/// The save, below its own two comments, once it has been resumed and left.
std::string written_back(const std::string& game) {
  Scratch scratch;
  run_cli("play " + scratch.write("game", unfinished + game));
  return scratch.read("game").substr(unfinished.size());
}

TEST(Resume, KeepsATitleThatSharesTheAreasLine) {
  const std::string rest = "1\nQ 1 1 B4 E3\n-\n-\n";
  for (const auto& [line, kept] :
       {std::pair<std::string, std::string>{"Office game Enter area boundaries: 5 E",
                                            "## Office game\n5 E"},
        {"Office game: Enter area boundaries: 5 E # big", "## Office game:\n5 E  # big"},
        {"Office: game two: 5 E", "## Office: game two:\n5 E"},
        {"**Office game:** 5 E", "## **Office game:**\n5 E"},
        {"Game #3\n5 E", "## Game #3\n5 E"},
        {"- Enter area boundaries: 5 E", "5 E"}}) {
    EXPECT_EQ(written_back(line + '\n' + rest), kept + '\n' + rest);
  }
}

TEST(Resume, CommentsStayWithTheirShipWhereThereIsNoCount) {
  EXPECT_EQ(
      written_back("5 E\n# fleet\nQ 1 1 B4 E3 # sub\nP 1 1 A1 A1 # boat\n# shots\n- # mine\n-\n"),
      "5 E\n2\n# fleet\nQ 1 1 B4 E3  # sub\nP 1 1 A1 A1  # boat\n# shots\n-  # mine\n-\n");
}

TEST(Resume, TheMarkCountsOnAnyCommentLineBeforeTheArea) {
  const std::string game =
      "# play: player1=human player2=human seed=1\n" + classic_ships + "-\n-\n";
  for (const std::string mark : {"#unfinished", " #  UNFINISHED ", "\t# Unfinished\r"}) {
    Scratch scratch;
    const std::string path = scratch.write("game", "# play: soon\n\n" + mark + '\n' + game);
    EXPECT_THAT(run_cli(path).err, HasSubstr("game:3:1: warning: this game is unfinished"));
    run_cli("play " + path, "B2\n");
    EXPECT_EQ(scratch.read("game"), unfinished + "# play: soon\n" + classic_ships + "B2\n-\n");
  }
}

TEST(Resume, SavesElsewhereIfAsked) {
  Scratch scratch;
  const std::string game = unfinished + classic_ships + "-\n-\n";
  run_cli("play " + scratch.write("old", game) + " --save " + scratch.path("new"), "B2\n");
  EXPECT_EQ(scratch.read("old"), game);
  EXPECT_EQ(scratch.read("new"), unfinished + classic_ships + "B2\n-\n");
}

TEST(Resume, RefusesWhatItCannotGoOnWithAndLeavesTheFile) {
  const auto expect_refused = [](const std::string& game, const std::string& options, int status,
                                 const std::string& message) {
    Scratch scratch;
    const Outcome outcome = run_cli("play " + scratch.write("game", game) + options);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(scratch.read("game"), game);
  };
  const std::string fresh = classic_ships + "-\n-\n";
  expect_refused(classic, "", 1, ": this game is over, as Player-2 has won; leave out 'play' to");
  for (const std::string& game : {fresh, "# unfinished business\n" + fresh, fresh + "# unfinished"})
    expect_refused(game, "", 1,
                   ": only a game with the line '# unfinished' before its area can be");
  expect_refused("# unfinished\n" + classic, "", 1, "could not have been fired");
  expect_refused(unfinished + classic_ships + "-\nA1\n", "", 1, "could not have been fired");
  expect_refused("# unfinished\n# play: player1=me\n" + fresh, "", 1,
                 ":2:9: error: 'player1=me' is no setting");
  expect_refused(unfinished + fresh + "Output: notes", "", 1, "the rest is not read");
  for (const std::string option : {"--area 5E", "--fleet P1x1", "--missiles 1", "--seed 1"}) {
    expect_refused(unfinished + fresh, ' ' + option, 2, "cannot change a saved game");
  }
  EXPECT_EQ(run_cli("play -", unfinished + fresh).status, 2);
}

TEST(Save, AtAPromptStartsSavingAndABadPathCostsNothing) {
  const Scratch scratch;
  const Outcome outcome =
      run_cli(friends, classic_positions + "B2\nsave\nsave " + scratch.path("no/game") +
                           "\nSave \"" + scratch.path("a, b") + "\" \nA1\n");
  EXPECT_THAT(outcome.err, HasSubstr("Give a file to save in"));
  EXPECT_THAT(outcome.err, HasSubstr("error: cannot write "));
  EXPECT_THAT(outcome.err, HasSubstr("Saving after every shot. To resume: battleship play \"" +
                                     scratch.path("a, b") + "\"\n"));
  EXPECT_EQ(scratch.read("a, b"), unfinished + classic_ships + "B2 A1\n-\n");
}

TEST(Save, TheCommandForResumingQuotesWhatAShellWouldChange) {
  const Scratch scratch;
  EXPECT_THAT(run_cli("play --save " + scratch.path("$a"), "random\n").err,
              HasSubstr("To resume: battleship play '" + scratch.path("$a") + "'\n"));
}

TEST(Save, ReplaysToTheSameTranscript) {
  const Scratch scratch;
  const std::string path = scratch.path("game");
  for (const std::string missiles : {"", " --missiles 0", " --missiles 0,40", " --missiles 5,9"}) {
    for (int seed = 0; seed < 30; ++seed) {
      std::filesystem::remove(path);
      std::string words = "play --player1 easy --area 4D --fleet Q1x1,P2x1 --save " + path;
      const Outcome outcome = run_cli(words += missiles + " --seed " + std::to_string(seed));
      ASSERT_EQ(outcome.status, 0);
      ASSERT_EQ(run_cli(path).out, outcome.out) << words;
    }
  }
}

TEST(Save, AnUnfinishedGameKeepsEveryShot) {
  for (const std::string ending : {"quit\nB2\n", ""}) {
    const Scratch scratch;
    const Outcome outcome = run_cli(friends + " --save " + scratch.path("game"),
                                    classic_positions + "B2\nA1\n" += ending);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(scratch.read("game"), unfinished + classic_ships + "B2 A1\n-\n");
  }
}

TEST(Save, AGameLeftDuringPlacementTouchesNoFile) {
  Scratch scratch;
  EXPECT_EQ(run_cli(friends + " --save " + scratch.write("old", ""), "A1\nD4\nB2\n").status, 1);
  EXPECT_TRUE(scratch.has("old") && scratch.read("old").empty());
  EXPECT_EQ(run_cli(friends + " --save " + scratch.path("new"), "quit\n").status, 1);
  EXPECT_FALSE(scratch.has("new"));
}

TEST(Save, WithNoTerminalAFileThatHasContentIsRefused) {
  const std::string too_large(std::size_t{65} * 1024 * 1024, 'x');
  for (const std::string& text :
       {std::string("notes"), classic, unfinished + classic_ships + "-\n-\n", too_large}) {
    Scratch scratch;
    const std::string path = scratch.write("mine", text);
    for (const std::string words : {"play --save ", "play --player1 easy --save "}) {
      const Outcome outcome = run_cli(words + path, "yes\nrandom\n");
      EXPECT_EQ(outcome.status, 1);
      EXPECT_EQ(outcome.out, "");
      EXPECT_THAT(outcome.err, HasSubstr("\nRemove the file, or name another."));
    }
    const Outcome goes_on = run_cli(friends, classic_positions + "save " + path + "\nyes\nB2\n");
    EXPECT_THAT(goes_on.err, HasSubstr("\nRemove the file, or name another."));
    EXPECT_THAT(goes_on.out, HasSubstr("B2 which got hit"));
    EXPECT_TRUE(scratch.read("mine") == text);
  }
}

TEST(Save, AGamesOwnFilesNeedNoYesButACopyOfOneDoes) {
  Scratch scratch;
  const std::string game = unfinished + classic_ships + "-\n-\n";
  const std::string save_in_first = "save " + scratch.write("first", game) + '\n';
  const std::string save_in_second = "save " + scratch.path("second") + '\n';
  run_cli("play " + scratch.path("first") + " --save " + scratch.path("second"),
          "save " + scratch.write("copy", game) + "\nB2\n" + save_in_first + "B2\n" +
              save_in_second + "C3\n");
  EXPECT_EQ(scratch.read("first"), unfinished + classic_ships + "B2 B2\n-\n");
  EXPECT_EQ(scratch.read("second"), unfinished + classic_ships + "B2 B2 C3\n-\n");
  EXPECT_EQ(scratch.read("copy"), game);
}

TEST(Save, TheSamePathIsTheSameFileEvenIfTheSystemCannotTell) {
  // Nothing can be learnt of a file that is missing.
  const SeenFile file{"no/game", {classic}};
  EXPECT_TRUE(is_unchanged(file, file));
  EXPECT_FALSE(is_unchanged(file, {"no/other", {classic}}));
  EXPECT_FALSE(is_unchanged(file, {"no/game", {two_shots}}));
}

TEST(Save, LeavesTheFilesBesideItAlone) {
  Scratch scratch;
  for (const char* name : {".game.saving", "game.saving"}) scratch.write(name, "mine");
  run_cli(friends + " --save " + scratch.write("game", ""), classic_positions);
  EXPECT_THAT(scratch.read("game"), StartsWith(unfinished));
  EXPECT_EQ(scratch.read(".game.saving") + scratch.read("game.saving"), "minemine");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 3);
}

TEST(Save, LeavesAnotherWindowsDraftAlone) {
  Scratch scratch;
  const std::string path = scratch.write("game", unfinished + two_shots);
  const std::string draft = platform::draft_for(path).filename().string();
  scratch.write(draft, "theirs");
  EXPECT_THAT(run_cli("play --save " + path).err, HasSubstr("Remove the file, or name another"));
  EXPECT_THAT(run_cli("play " + path, "E5\n").err, HasSubstr("Saved as "));
  EXPECT_EQ(scratch.read(draft), "theirs");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(Save, AFileThatChangesBeforeAnyAnswerIsNotOverwritten) {
  const std::vector<std::string> answers{"random\n", "A1\n", "save ", "A2\n", "quit\n"};
  for (std::size_t changes_at = 0; changes_at < answers.size(); ++changes_at) {
    Scratch scratch;
    const std::string path = scratch.path("game");
    std::size_t taken = 0;
    std::string answer;
    InputStream in({[&] {
      if (taken == changes_at) scratch.write("game", classic);
      answer = answers.at(taken++);
      if (answer == "save ") answer += path + '\n';
      return std::span<char>(answer);
    }});
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(cli::run(words_of("play --seed 4 --save " + path), {in, out, err}),
              cli::ExitStatus::Failed);
    EXPECT_EQ(scratch.read("game"), classic) << changes_at;
    EXPECT_THAT(err.str(), testing::AllOf(HasSubstr("\nA1 A2\n"), HasSubstr("it has changed")));
  }
}

TEST(Save, AnUnwritablePathIsRefusedBeforePlay) {
  const Scratch scratch;
  const std::string path = scratch.path("no/game");
  const Outcome outcome = run_cli("play --seed 1 --player1 easy --save " + path);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err, "battleship: error: cannot write " + path + ": " +
                             message_for(std::errc::no_such_file_or_directory));
  for (const std::string& other :
       {std::string(), scratch.path(), scratch.path("new/"), scratch.path(std::string(300, 'g'))}) {
    const Outcome refused = run_words({"play", "--player1", "easy", "--save", other});
    EXPECT_EQ(refused.out, "") << other;
    EXPECT_THAT(refused.err, StartsWith("battleship: error: cannot write "));
  }
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace battleship::test

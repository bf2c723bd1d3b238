#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <future>
#include <thread>

#include "battleship/parser.h"
#include "platform/files.h"
#include "posix/process.h"
#include "setup/random.h"
#include "support/games.h"

// Saving, where it meets signals, links, pipes and full disks.
namespace battleship::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

const std::string before_a_shot = unfinished + classic_ships + "-\n-\n";
const std::string after_one_shot = unfinished + classic_ships + "B2\n-\n";
const std::string one_shot = R"(printf 'A1\nD4\nB2\nC3\nB2\n' | battleship )" + friends;

TEST(SaveProcess, KilledAtAnyMomentTheFileIsWholeAndResumes) {
  const std::string words = "play --seed 5 --area 9Z --player1 easy --player2 easy";
  const std::string whole = run_cli(words).out;
  Random random(1);
  int cut_short = 0;
  for (int round = 0; round < 30; ++round) {
    const Scratch scratch;
    Terminal terminal(scratch, "battleship " + words + " --save game");
    terminal.await("To resume");
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
    terminal.send_signal(SIGKILL);
    terminal.finish();
    const PerPlayer<std::vector<Cell>> saved = parse_game(scratch.read("game")).config.targets;
    const auto told = std::ranges::count_if(
        lines_of(terminal.screen()),
        [](const std::string& line) { return line.find(" fires ") != std::string::npos; });
    ASSERT_GE(std::ssize(saved.one) + std::ssize(saved.two), told);
    if (!scratch.read("game").starts_with("# unfinished")) continue;
    ++cut_short;
    ASSERT_EQ(run_cli("play --save /dev/null " + scratch.path("game")).out, whole);
  }
  EXPECT_GT(cut_short, 0);
}

TEST(SaveProcess, TwoWindowsThatWriteAtOnceAlwaysLeaveAWholeGame) {
#ifdef __APPLE__
  // Here the two windows are threads. The program itself has only one.
  GTEST_SKIP() << "on macOS, sigprocmask sets the mask of every thread, and an open has been seen "
                  "to lose its race with a rename (golang/go #33041)";
#endif
  const Scratch scratch;
  const auto window = [&](const std::string& game) {
    for (int round = 0; round < 200; ++round) {
      platform::check_writable(scratch.path("game"));
      platform::replace_file(scratch.path("game"), game);
      ASSERT_THAT(scratch.read("game"), testing::AnyOf(before_a_shot, after_one_shot));
    }
  };
  std::future<void> other = std::async(std::launch::async, window, before_a_shot);
  window(after_one_shot);
  other.get();
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(SaveProcess, AFailedWriteLeavesTheOldFileAndShowsTheGame) {
  Scratch scratch;
  scratch.write("game", before_a_shot);
  const Outcome outcome = shell(
      scratch, "(ulimit -f 0; echo B2 | battleship play game; echo status $?) 2>&1 | cat; ls -A");
  EXPECT_EQ(scratch.read("game"), before_a_shot);
  EXPECT_THAT(outcome.out,
              HasSubstr("warning: cannot write game: " + message_for(std::errc::file_too_large)));
  EXPECT_THAT(outcome.out,
              EndsWith(after_one_shot + "battleship: error: cannot write game: " +
                       message_for(std::errc::file_too_large) + "status 1\n.err\n.out\ngame\n"));
}

TEST(SaveProcess, PermissionsAndLinksStay) {
  namespace fs = std::filesystem;
  Scratch scratch;
  shell(scratch,
        "mkdir saves; : > saves/real; chmod 640 saves/real; ln -s real saves/link; ln -s "
        "saves/new dangling; " +
            one_shot + " --save saves/link; " + one_shot + " --save dangling");
  EXPECT_TRUE(fs::is_symlink(scratch.path("saves/link")) &&
              fs::is_symlink(scratch.path("dangling")));
  EXPECT_EQ(fs::status(scratch.path("saves/real")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
  EXPECT_EQ(scratch.read("saves/real"), after_one_shot);
  EXPECT_EQ(scratch.read("saves/new"), after_one_shot);
}

TEST(SaveProcess, APipeOrStandardOutputIsWrittenOnceAtTheEnd) {
  const Scratch scratch;
  shell(scratch, "mkfifo pipe; cat pipe > got & " + one_shot + " --save pipe; wait");
  EXPECT_EQ(scratch.read("got"), after_one_shot);
  EXPECT_EQ(shell(scratch, one_shot + " --save /dev/stdout").out,
            "Player-1 fires a missile with target B2 which got hit\n" + after_one_shot);
  EXPECT_THAT(shell(scratch, one_shot + " --save /dev/stderr").err,
              HasSubstr(after_one_shot + "Saved as /dev/stderr.\n"));
}

TEST(SaveProcess, ResumingFromAPipeIsRefusedBeforePlayUnlessAnotherFileIsNamed) {
  for (const auto& [path, command] :
       {std::pair<std::string, std::string>{
            "pipe", "mkfifo pipe; cat game > pipe & battleship play pipe < answers"},
        {"/dev/fd/3", "cat game | battleship play /dev/fd/3 3<&0 < answers"}}) {
    Scratch scratch;
    scratch.write("game", before_a_shot);
    scratch.write("answers", "B2\n");
    const Outcome refused = shell(scratch, command);
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(refused.out, "");
    EXPECT_EQ(refused.err,
              "battleship: error: cannot save back to " + path +
                  ": it is a pipe or a device\nTo resume it, name another file with --save.\n");
    shell(scratch, "rm -f pipe; " + command + " --save other");
    EXPECT_EQ(scratch.read("other"), after_one_shot);
  }
}

/// A writable save in a folder with that mode, for a player who is not the superuser.
class SaveInAFolder : public testing::Test {
 protected:
  Outcome play(const std::string& mode, const std::string& words) {
    scratch.write("start", before_a_shot);
    // The superuser may write in any folder, and so plays as somebody else.
    scratch.write("script", R"sh(mode=$1; shift
        # macOS may kill a program that was copied over one that has run.
        rm -f battleship; cp "$(command -v battleship)" .; chmod 777 . battleship
        mkdir -p folder; cp start folder/game; chmod 666 folder/game; chmod $mode folder
        as=; if [ "$(id -u)" = 0 ]; then as='setpriv --reuid=65534'; $as true || exit 77; fi
        echo B2 | $as ./battleship play "$@"
        status=$?; chmod 755 folder; exit $status)sh");
    return shell(scratch, "sh script " + mode + ' ' + words);
  }

  Scratch scratch;
};

TEST_F(SaveInAFolder, ThatIsReadOnlyIsRefusedBeforePlayUnlessAnotherFileIsNamed) {
  const Outcome refused = play("555", "folder/game");
  if (refused.status == 77) GTEST_SKIP() << "no way to give up the superuser's rights";
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("no file can be made in its folder"),
                                          EndsWith("name another file with --save.\n")));
  play("555", "folder/game --save other");
  EXPECT_EQ(scratch.read("other"), after_one_shot);
  EXPECT_EQ(scratch.read("folder/game"), before_a_shot);
}

TEST_F(SaveInAFolder, ThatIsStickyIsRefusedIfItIsSomebodyElses) {
  const Outcome outcome = play("1777", "folder/game");
  if (outcome.status == 77 || shell(scratch, "id -u").out != "0\n")
    GTEST_SKIP() << "no way to play as somebody else";
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("only its owner may do so"));
  EXPECT_EQ(shell(scratch, "ls -A folder").out, "game\n");
  EXPECT_EQ(play("1777", "folder/game").err, outcome.err);
}

TEST(SaveProcess, ASharedSaveKeepsItsGroupThoughItsOwnerCannotStay) {
  Scratch scratch;
  scratch.write("game", before_a_shot);
  scratch.write("script", R"sh(cp "$(command -v battleship)" .; chmod 777 . battleship
      as_user() { user=$1; shift; setpriv --reuid=$user --regid=$user --groups=2345 "$@"; }
      owners() { ls -n game | awk '{print substr($1, 1, 10), $3, $4}'; }
      chown 1234:2345 game && chmod 660 game && as_user 1235 true || exit 77
      echo B2 | ./battleship play game > /dev/null; owners
      echo B2 | as_user 1235 ./battleship play game > /dev/null; owners
      echo C3 | as_user 1234 ./battleship play game > /dev/null; owners)sh");
  const Outcome outcome = shell(scratch, "sh script");
  if (outcome.status == 77) GTEST_SKIP() << "no way to play as somebody else";
  EXPECT_EQ(outcome.out, "-rw-rw---- 1234 2345\n-rw-rw---- 1235 2345\n-rw-rw---- 1234 2345\n");
  EXPECT_EQ(scratch.read("game"), unfinished + classic_ships + "B2 B2 C3\n-\n");
}

#ifdef __linux__
class SaveWithAnAccessList : public testing::Test {
 protected:
  void SetUp() override {
    scratch.write("game", before_a_shot);
    if (run("chmod 640 game; : > probe; setfacl -m u:12345:rw probe").status != 0)
      GTEST_SKIP() << "setfacl is not installed, or this disk has no access control lists";
  }

  Outcome run(const std::string& command) { return shell(scratch, command); }

  /// Who may use the save once the command has fired a shot.
  std::string access_after(const std::string& command) {
    run("echo B2 | " + command);
    EXPECT_EQ(scratch.read("game"), after_one_shot);
    return run("getfacl --omit-header --numeric --no-effective game").out;
  }

  Scratch scratch;
};

TEST_F(SaveWithAnAccessList, KeepsItAndDoesNotOpenToItsGroup) {
  run("chmod 600 game; setfacl -m u:12345:rw game; setfacl -d -m u:23456:rw .; ln -s game link");
  EXPECT_EQ(access_after("battleship play link"),
            "user::rw-\nuser:12345:rw-\ngroup::---\nmask::rw-\nother::---\n\n");
}

TEST_F(SaveWithAnAccessList, OnItsFolderTakesItOnlyIfItIsNew) {
  run("setfacl -d -m u:12345:rw .");
  EXPECT_EQ(access_after("battleship play game"), "user::rw-\ngroup::r--\nother::---\n\n");
  run(one_shot + " --save new");
  EXPECT_THAT(run("getfacl --numeric new").out, HasSubstr("\nuser:12345:rw-\n"));
}

TEST_F(SaveWithAnAccessList, ThatCannotBeSetIsLeftToItsOwner) {
  // In a user namespace of its own, the program cannot name the list's user.
  if (run("unshare -r true").status != 0) GTEST_SKIP() << "no way to make a user namespace";
  run("chmod 604 game; setfacl -m u:12345:rw game");
  EXPECT_EQ(access_after("unshare -r battleship play game"),
            "user::rw-\ngroup::---\nother::---\n\n");
}

TEST(SaveProcess, ADiskWithNoAccessListsKeepsTheSaveAndItsMode) {
  Scratch scratch;
  scratch.write("game", before_a_shot);
  scratch.write("script", R"sh(mkdir disk; mount -t ramfs none disk || exit
      cp game disk; chmod 664 disk/game; echo B2 | battleship play disk/game > /dev/null
      ls -l disk/game | cut -c 1-10; cat disk/game)sh");
  const Outcome outcome = shell(scratch, "unshare -rm sh script");
  if (outcome.out.empty()) GTEST_SKIP() << "no way to mount such a disk";
  EXPECT_EQ(outcome.out, "-rw-rw-r--\n" + after_one_shot);
}
#endif

TEST(SaveProcess, ATildeIsTheHomeFolderAloneOrBeforeASlash) {
  // The error, if there is one, and then every file that was written.
  const auto save_as = [](const std::string& name, const std::string& home = "home") {
    Scratch scratch;
    scratch.write(".answers", classic_positions + "save " + name + '\n');
    return shell(scratch, "mkdir home; HOME=" + home + " battleship " + friends +
                              " < .answers 2>&1 | sed -n 's/^error: //p'; find * -type f")
        .out;
  };
  EXPECT_EQ(save_as("~"), "cannot write home: " + message_for(std::errc::is_a_directory));
  EXPECT_EQ(save_as("~/game"), "home/game\n");
  EXPECT_EQ(save_as("./~"), "~\n");
  EXPECT_EQ(save_as("~game"), "~game\n");
  EXPECT_EQ(save_as("~", ""), "no home folder is set for ~ to stand for; give the whole path\n");
}

TEST(SaveProcess, AFileWithTheLongestNameIsReplacedLikeAnyOther) {
  Scratch scratch;
  const std::string name(255, 'g');
  EXPECT_THAT(run_cli("play " + scratch.write(name, before_a_shot), "B2\n").err,
              HasSubstr("Saving after every shot"));
  EXPECT_EQ(scratch.read(name), after_one_shot);
}

TEST(SaveProcess, AFileBehindADescriptorLosesNoShotAndLeavesNoOtherFile) {
  const Scratch scratch;
  const Outcome outcome = shell(scratch, one_shot + " --save /dev/fd/3 3> game; ls");
  if (outcome.out == "game\n") GTEST_SKIP() << "this system refuses that path before play";
  EXPECT_THAT(outcome.out, EndsWith("got hit\ngame\n"));
  EXPECT_THAT(outcome.err + scratch.read("game"), HasSubstr(after_one_shot));
}

TEST(SaveProcess, CtrlCEndsAWaitForAPipesReader) {
  const Scratch scratch;
  shell(scratch, "mkfifo pipe");
  Terminal terminal(scratch, "battleship play --player1 easy --save pipe");
  terminal.await("and the victory");
  terminal.type("\3");
  EXPECT_EQ(terminal.finish(), 128 + SIGINT);
}

TEST(SaveProcess, ATerminalIsAskedBeforeAFileIsReplaced) {
  for (const std::string answer : {"no", "", "yes"}) {
    Scratch scratch;
    scratch.write("game", classic);
    scratch.write("other", classic);
    Terminal terminal(scratch, "battleship play --save game");
    terminal.answer("game is not empty. Replace it? (yes or no): ", answer);
    if (answer == "yes") {
      terminal.answer("or random: ", "random");
      terminal.answer("quit): ", "save ./game");
      terminal.answer("quit): ", "save other");
      terminal.answer("other is not empty", "n");
      terminal.answer("quit): ", "quit");
    }
    EXPECT_EQ(terminal.finish(), 1);
    EXPECT_EQ(scratch.read("game") == classic, answer != "yes");
    EXPECT_EQ(scratch.read("other"), classic);
  }
}

/// A game that waits at its prompt, while its file is resumed and played on in another window.
class ForgottenWindow : public testing::Test {
 protected:
  ForgottenWindow() {
    terminal.answer("or random: ", "random");
    terminal.answer("quit): ", "A1");
    terminal.await("quit): ");
    older = scratch.read("d.txt");
    run_cli("play " + scratch.path("d.txt"), "B1\nB2\nB3\nquit\n");
    newer = scratch.read("d.txt");
    EXPECT_THAT(newer, HasSubstr("\nA1 B1 B2 B3\n"));
  }

  const std::string cause = "cannot write d.txt: it has changed, perhaps in another window\n";
  Scratch scratch;
  Terminal terminal{scratch, "battleship play --seed 4 --save d.txt"};
  std::string older;
  std::string newer;
};

TEST_F(ForgottenWindow, QuittingLeavesTheNewerSaveAndPrintsTheGame) {
  terminal.type("quit\r");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_THAT(terminal.screen(), EndsWith(older + "battleship: error: " + cause));
  EXPECT_EQ(scratch.read("d.txt"), newer);
}

TEST_F(ForgottenWindow, SoDoesCtrlD) {
  terminal.type("\4");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_THAT(terminal.screen(), EndsWith(older + "battleship: error: " + cause));
  EXPECT_EQ(scratch.read("d.txt"), newer);
}

TEST_F(ForgottenWindow, AfterAShotTheGameIsNotBeingSavedUntilItGetsAnotherFile) {
  terminal.type("C1\r");
  terminal.await("warning: " + cause + "This game is not being saved.");
  terminal.answer("quit): ", "save");
  terminal.answer("Give a file to save in", "quit");
  terminal.answer("Quit? (yes or no): ", "save e.txt");
  terminal.answer("Saving after every shot", "quit");
  EXPECT_EQ(terminal.finish(), 1);
  EXPECT_EQ(scratch.read("d.txt"), newer);
  EXPECT_THAT(scratch.read("e.txt"), HasSubstr("\nA1 C1\n"));
}

TEST_F(ForgottenWindow, SavingUnderTheSameNameNeedsAYes) {
  terminal.type("save ./d.txt\r");
  terminal.answer("d.txt holds an unfinished game. Replace it?", "no");
  terminal.await("quit): ");
  EXPECT_EQ(scratch.read("d.txt"), newer);
  terminal.type("save d.txt\r");
  terminal.answer("Replace it?", "yes");
  terminal.await("quit): ");
  EXPECT_EQ(scratch.read("d.txt"), older);
}

TEST_F(ForgottenWindow, AMissingFileIsWrittenAfresh) {
  std::filesystem::remove(scratch.path("d.txt"));
  terminal.type("quit\r");
  terminal.await("Saved as d.txt.");
  EXPECT_EQ(scratch.read("d.txt"), older);
}

TEST(SaveProcess, AGameThatCannotBeSavedAfterAllIsShown) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  const Outcome outcome = shell(Scratch(), one_shot + " --save /dev/full");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, EndsWith(after_one_shot + "battleship: error: cannot write /dev/full: " +
                                    message_for(std::errc::no_space_on_device)));
}

/// Runs a command with its standard output on a pipe whose reader has already gone.
Outcome into_a_closed_pipe(const std::string& command) {
  // The helper prints until a write fails, so the command cannot start too early.
  return shell(Scratch(),
               "exec 4>&1; { test_helper repeat y; " + command + "; echo status $? >&4; } | true");
}

TEST(SaveProcess, APipeWhoseReaderHasGoneIsAFailedWrite) {
  const Outcome left = into_a_closed_pipe(one_shot + " --save /dev/fd/3 3>&1 > /dev/null");
  const std::string error =
      "battleship: error: cannot write /dev/fd/3: " + message_for(std::errc::broken_pipe);
  EXPECT_EQ(left.out, "status 1\n");
  EXPECT_THAT(left.err, EndsWith("so here it is:\n" + after_one_shot + error));

  const std::string duel = "play --seed 1 --player1 easy --player2 easy";
  const Outcome finished =
      into_a_closed_pipe("battleship " + duel + " --save /dev/fd/3 3>&1 > /dev/null");
  const Scratch scratch;
  run_cli(duel + " --save " + scratch.path("game"));
  EXPECT_EQ(finished.out, "status 1\n");
  EXPECT_THAT(finished.err, EndsWith("so here it is:\n" + scratch.read("game") + error));
}

TEST(SaveProcess, AClosedPipeForTheTranscriptStillEndsItQuietly) {
  for (const std::string save : {" --save game", " --save /dev/null", " --save /dev/stdout"}) {
    const Outcome outcome = into_a_closed_pipe(one_shot + save);
    EXPECT_EQ(outcome.out, "status " + std::to_string(128 + SIGPIPE) + '\n') << save;
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("error"))) << save;
  }
}

TEST(SaveProcess, AFailedTranscriptLosesNoShot) {
  const Scratch scratch;
  EXPECT_EQ(shell(scratch, one_shot + " --save game 1< /dev/null").status, 1);
  EXPECT_EQ(scratch.read("game"), after_one_shot);
}

}  // namespace
}  // namespace battleship::test

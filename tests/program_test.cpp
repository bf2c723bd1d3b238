#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "cli/commands.h"
#include "platform/files.h"
#include "platform/process.h"
#include "support/games.h"

// The real program, and what is installed with it, on every platform.
namespace battleship::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Outcome output_of(platform::Process& process) {
  Outcome outcome;
  while (true) {
    const platform::Process::Output output = process.wait_briefly();
    outcome.out += output.out;
    outcome.err += output.err;
    if (!output.exit) continue;
    outcome.status = std::stoi(words_of(output.exit->cause).at(2));
    return outcome;
  }
}

Outcome run_process(const std::vector<std::string>& command, const std::string& input = "") {
  platform::Process process(command, input);
  return output_of(process);
}

TEST(Program, ACtrlZWithinStandardInputDoesNotEndIt) {
  const Outcome outcome = run_process({BATTLESHIP_PROGRAM}, "# \x1A\r\n" + classic);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, transcript_of(classic));
}

TEST(Program, SavesResumesAndReadsAFileOfAnyName) {
  const Scratch scratch;
  const std::string path = scratch.path() + "/\u0438\u0433\u0440\u0430 1.txt";
  EXPECT_EQ(
      run_process({BATTLESHIP_PROGRAM, "play", "--seed", "1", "--save", path}, "random\n").status,
      1);
  EXPECT_TRUE(exists(platform::path_of(path)));
  const Outcome played = run_process({BATTLESHIP_PROGRAM, "play", "--player1", "easy", path});
  EXPECT_EQ(played.out, run_cli("play --seed 1 --player1 easy").out);
  EXPECT_EQ(run_process({BATTLESHIP_PROGRAM, path}).out, played.out);
}

TEST(Program, AnArgumentReachesAChildAsItWasGiven) {
  for (const std::string word : {"a b", R"(say "x" \)", R"(a\"b)", "\u00E9 \\\\"}) {
    EXPECT_THAT(run_process({BATTLESHIP_PROGRAM, "a", word}).err,
                HasSubstr("argument '" + word + "'\n"));
  }
}

TEST(Program, PassesItsOwnCheck) {
  EXPECT_EQ(run_process({BATTLESHIP_PROGRAM, "check", "--games", "2", "--", BATTLESHIP_PROGRAM,
                         "--format", "json"})
                .status,
            0);
}

#ifdef _WIN32
TEST(Program, NulIsNoTerminal) {
  std::string program = BATTLESHIP_PROGRAM;
  std::ranges::replace(program, '/', '\\');
  EXPECT_THAT(run_process({"cmd", "/c", program, "<", "NUL"}).err,
              StartsWith("<stdin>:1:1: error: there is no game"));
}

// This pipe does not exist, so to look at it before it is read would find no file.
TEST(Program, ANamedPipeIsAGameFileByItsNameAlone) {
  const Outcome outcome =
      run_words({"check", "--only", R"(\\.\pipe\no-such-game)", "--", BATTLESHIP_PROGRAM});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("cannot open"));
}

TEST(Program, ASaveThatWouldBeAStreamOfAnotherFileIsRefusedBeforePlay) {
  const Scratch scratch;
  const std::string folder = std::filesystem::absolute(scratch.path()).string();
  const auto save_as = [&](const std::string& name) {
    return run_words({"play", "--player1", "easy", "--save", folder + '/' + name});
  };
  const Outcome refused = save_as("game 12:30.txt");
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(refused.err, HasSubstr("a file's name cannot hold ':'"));
  EXPECT_TRUE(std::filesystem::is_empty(folder));
  // The colon of a drive is no part of the name.
  ASSERT_THAT(folder, HasSubstr(":"));
  EXPECT_EQ(save_as("game 12.30.txt").status, 0);
}

/// Copies this program to `file`, in a folder that is made for it, and returns that folder.
std::string folder_with_program(const std::filesystem::path& file) {
  create_directories(file.parent_path());
  copy_file(platform::path_of(BATTLESHIP_PROGRAM), file);
  return absolute(file.parent_path()).string();
}

/// What the command prints for the classic game, with these entries at the front of the PATH.
std::string output_with_path(const std::string& entries, const std::string& command) {
  const std::string usual = std::getenv("PATH");
  _putenv_s("PATH", (entries + ';' + usual).c_str());
  const Outcome outcome = run_process({command}, classic);
  _putenv_s("PATH", usual.c_str());
  return outcome.out;
}

TEST(Program, ThePathComesBeforeTheSystemsFolder) {
  const Scratch scratch;
  const std::string folder = folder_with_program(scratch.path("hostname.exe"));
  EXPECT_EQ(output_with_path(folder, "hostname"), transcript_of(classic));
}

TEST(Program, ACommandWithADotInItsNameIsFound) {
  const Scratch scratch;
  const std::string folder = folder_with_program(scratch.path("solve3.12.exe"));
  for (const std::string& command : {std::string("solve3.12"), std::string("solve3.12.exe"),
                                     folder + "\\solve3.12", folder + "/solve3.12"}) {
    EXPECT_EQ(output_with_path(folder, command), transcript_of(classic)) << command;
  }
  EXPECT_THROW(run_process({folder + "\\solve3"}), platform::NotStarted);
}

TEST(Program, ACommandInAQuotedEntryOfThePathIsFound) {
  const Scratch scratch;
  for (const std::string name : {"my tools", "this;that"}) {
    const std::string folder = folder_with_program(scratch.path(name + "/solve.exe"));
    EXPECT_EQ(output_with_path('"' + folder + '"', "solve"), transcript_of(classic)) << name;
  }
}

TEST(Program, AnInputFileThatIsStillHeldDoesNotStopTheNextProcess) {
  std::filesystem::path path;
  std::ifstream holder;
  {
    platform::Process process({"cmd", "/c", "echo", "{}"}, classic);
    std::string name = output_of(process).out;
    std::erase_if(name, [](char c) { return c == '"' || c == '\r' || c == '\n'; });
    path = platform::path_of(name);
    holder.open(path);
  }
  EXPECT_TRUE(exists(path));
  EXPECT_EQ(run_process({BATTLESHIP_PROGRAM, "{}"}, classic).out, transcript_of(classic));
  holder.close();
  remove(path);
}
#endif

TEST(Help, IsTheSameAsTheOption) {
  for (const std::string command : {"", " play", " generate", " verify", " check"}) {
    const Outcome outcome = run_cli("help" + command);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, run_cli(command + " --help").out);
  }
  const Outcome unknown = run_cli("help plya");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, StartsWith("battleship: error: plya is not a command\n"));
}

TEST(Help, AMissingFileThatIsNearlyACommandGetsASuggestion) {
  for (const auto& [typed, meant] : {std::pair{"plya", "play"},
                                     {"PLAY", "play"},
                                     {"chek", "check"},
                                     {"varify", "verify"},
                                     {"gen", "generate"},
                                     {"genrat", "generate"},
                                     {"hlep", "help"}}) {
    const Outcome outcome = run_cli(typed);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                testing::EndsWith("\nDid you mean 'battleship " + std::string(meant) + "'?\n"));
  }
  EXPECT_THAT(run_cli("plya --seed 1").err, HasSubstr("Did you mean 'battleship play'?"));
  for (const char* name : {"game", "play.txt", "p"})
    EXPECT_THAT(run_cli(name).err, testing::Not(HasSubstr("mean")));
}

TEST(Help, ACommandsNameIsTheCommandEvenBesideAFileOfThatName) {
  Scratch scratch;
  for (const char* name : {"help", "check", "plya"}) scratch.write(name, classic);
  const std::filesystem::path start = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  EXPECT_EQ(run_cli("help").out, run_cli("--help").out);
  EXPECT_THAT(run_cli("check").err, HasSubstr("check needs a command"));
  for (const char* words : {"./help", "./check", "-- check", "plya"})
    EXPECT_EQ(run_cli(words).out, transcript_of(classic)) << words;
  std::filesystem::current_path(start);
}

TEST(Help, TheManPageTheCompletionAndTheHelpHaveEveryCommandAndOption) {
  std::string page = contents_of(BATTLESHIP_SOURCE "/src/cli/battleship.1");
  std::erase(page, '\\');
  const std::string completion = contents_of(BATTLESHIP_SOURCE "/src/cli/battleship.bash");
  const auto line_with = [&](const std::string& start) {
    const std::size_t at = completion.find(start);
    return at == std::string::npos ? "" : completion.substr(at, completion.find('\n', at) - at);
  };
  for (const cli::Command& command : cli::all_commands()) {
    const std::string name(command.name);
    EXPECT_THAT(page, HasSubstr("fBbattleship" + (name.empty() ? "" : ' ' + name) + "fR"));
    EXPECT_THAT(line_with("        choices='check"), HasSubstr(name));
    EXPECT_THAT(run_cli("--help").out, HasSubstr("\n  battleship " + name));
    for (const std::string_view option : command.syntax.options) {
      for (const std::string& text :
           {page, line_with((name.empty() ? "*" : name) + ") choices='--"),
            std::string(command.help)}) {
        EXPECT_THAT(text, HasSubstr(std::string(option)));
      }
    }
  }
  for (const std::string& text : {page, completion})
    EXPECT_THAT(text, testing::AllOf(HasSubstr("--help"), HasSubstr("--version")));
}

}  // namespace
}  // namespace battleship::test

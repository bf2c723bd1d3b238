#include <gmock/gmock.h>

#include <map>

#include "posix/process.h"
#include "support/games.h"

// The manual's recipes for `check`, run as the page has them.
namespace battleship::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string recipes_in_manual() {
  const std::string page = contents_of(BATTLESHIP_SOURCE "/samples/scorecard/README.md");
  const std::size_t start = page.find("\nIf your program takes");
  return page.substr(start, page.find("\nBuild the program") - start);
}

/// What the text's blocks of shell commands hold.
std::vector<std::string> commands_in(const std::string& text) {
  const std::string fence = "```sh\n";
  std::vector<std::string> blocks;
  for (std::size_t at = 0; (at = text.find(fence, at)) != std::string::npos;) {
    at += fence.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  return blocks;
}

/// The recipe below the words that start so.
std::string recipe_for(const std::string& habit) {
  const std::string all = recipes_in_manual();
  return commands_in(all.substr(all.find("\nIf your program " + habit))).at(0);
}

const std::string placing = "echo Player-1 placed Q ship at A1 with 2 hit points; ";
const std::string short_names = "battleship | sed s/Player-/P/";

/// For each habit, a right solution that has it.
const std::map<std::string, std::string> solutions{
    {"takes the name of a file", R"(battleship "$2")"},
    {"opens a fixed name", "battleship input.txt"},
    {"writes to a file", "battleship >> output.txt"},
    {"prints its events on stderr", "battleship >&2"},
    {"means to end with", "battleship; exit 7"},
    {"uses a word", "battleship | sed 's/miss$/splash/'"},
    {"uses such a word", R"(battleship "$1" | sed 's/miss$/splash/')"},
    {"calls the players", short_names},
    {"prints a line that is mistaken", placing + "battleship"},
    {"tells a shot on two lines", R"(battleship | sed 's/ which/@/' | tr @ '\n')"},
    {"wants slightly different input", "cat > game; grep -q ^5,E game && battleship game"},
    {"wants no line end", R"sh(cat > game; [ -n "$(tail -c 1 game)" ] && battleship game)sh"},
    {"wants blank lines",
     R"sh(cat > game; [ "$(grep -c '^$' game)" = 5 ] && sed 'n; d' game | battleship)sh"},
    // Each read keeps only its first line. A pause lasts until the next read; see `sleep` below.
    {"loses input",
     "for i in 1 2 3 4 5 6; do echo >&5; dd bs=4096 count=1 | head -n 1; done | battleship; "
     "echo >&5"}};

/// Runs the text in a shell, on those games, where `./a.out` and `java` are the solution.
Outcome run(const std::string& text, const std::string& solution,
            const std::string& games = "classic draw") {
  Scratch scratch;
  for (const char* name : {"a.out", "java"}) scratch.write(name, "#!/bin/sh\n" + solution);
  scratch.write("sleep", "#!/bin/sh\nread line <&5");
  scratch.write("recipe", "battleship() { shift; command battleship check --only " + games +
                              " \"$@\"; }\n" + text);
  return shell(scratch,
               "chmod +x a.out java sleep; mkfifo asked; PATH=$PWD:$PATH sh recipe 5<> asked");
}

TEST(Recipes, EachServesASolutionWithItsHabit) {
  if (shell(Scratch(), "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  for (const auto& [habit, solution] : solutions) {
    EXPECT_THAT(run(recipe_for(habit), solution).out, EndsWith("\n2 games passed, 0 failed.\n"))
        << habit;
  }
  EXPECT_EQ(solutions.size(), commands_in(recipes_in_manual()).size());
}

TEST(Recipes, ToDropALineMendsARightSolutionButHidesNoWrongShot) {
  if (shell(Scratch(), "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  EXPECT_THAT(run("battleship check -- ./a.out", placing + "battleship").out,
              testing::AllOf(HasSubstr("\n+ Player-1 placed Q ship"), HasSubstr("see the recipes"),
                             EndsWith("\n0 games passed, 2 failed.\n")));
  EXPECT_THAT(
      run(recipe_for("prints a line that is mistaken"),
          placing + "battleship | sed '1s/miss$/hit/'")
          .out,
      testing::AllOf(HasSubstr("\n+ Player-1 fires a missile with target A1 which got hit\n"),
                     EndsWith("\n1 game passed, 1 failed.\n")));
}

TEST(Recipes, ForShortNamesLeavesTheCellsOfRowPAndHidesNoWrongWinner) {
  if (shell(Scratch(), "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  const std::string recipe = recipe_for("calls the players");
  const std::string games = "rows-p-and-q tall-area-swept";
  EXPECT_THAT(run(recipe, short_names, games).out, EndsWith("\n2 games passed, 0 failed.\n"));
  EXPECT_THAT(run("battleship check -- sh -c './a.out | sed \"s/P1/Player-1/; s/P2/Player-2/\"'",
                  short_names, games)
                  .out,
              EndsWith("\n0 games passed, 2 failed.\n"));
  EXPECT_THAT(run(recipe, short_names + " | sed 's/P2 won/P1 won/'").out,
              HasSubstr("\n  names the wrong winner "));
}

TEST(Recipes, ACrashIsNotJudgedByTheFileOfTheGameBefore) {
  const std::string solution =
      "battleship > new; grep -q draw new && echo Error: no draws >&2 && exit 1; mv new output.txt";
  EXPECT_THAT(run(recipe_for("writes to a file"), solution).out,
              testing::AllOf(HasSubstr("\ndraw: crashed\n0 events were right"),
                             HasSubstr("\n  crashes: Error: no draws ")));
}

TEST(Recipes, NoOtherHidesHowTheProgramEnded) {
  if (shell(Scratch(), "command -v bash").status != 0) GTEST_SKIP() << "bash is not installed";
  for (const auto& [habit, solution] : solutions) {
    if (habit == "means to end with") continue;
    EXPECT_THAT(run(recipe_for(habit), solution + "; exit 7").out,
                HasSubstr("after a right transcript, with exit status 7"))
        << habit;
  }
  for (const std::string habit : {"opens a fixed name", "prints its events on stderr"})
    EXPECT_THAT(run(recipe_for(habit), "kill -KILL $$").out, HasSubstr("crashes with signal 9"));
}

TEST(Recipes, TheHelpHasTheSameOnes) {
  std::string manual = recipes_in_manual();
  for (std::size_t at = 0; (at = manual.find("```sh")) != std::string::npos;) manual.erase(at, 5);
  std::erase(manual, '`');
  const std::string help = run_cli("help check").out;
  const std::size_t start = help.find("  If your program takes");
  EXPECT_EQ(words_of(help.substr(start, help.find("\n\n", start) - start)), words_of(manual));
}

// Interactive zsh, the shell of macOS, has no comments.
TEST(Pages, EachBlockOfCommandsGivesTheSameWordsInZshAsInSh) {
  Scratch scratch;
  if (shell(scratch, "command -v zsh").status != 0) GTEST_SKIP() << "zsh is not installed";
  std::string commands = contents_of(BATTLESHIP_SOURCE "/README.md");
  for (const char* folder : {"samples", "src", "tests"}) {
    for (const std::filesystem::path& page : project_files(folder, ".md"))
      commands += contents_of(page.string());
  }
  shell(scratch, R"(mkdir bin build build-fuzz
      for name in bin/battleship bin/cmake bin/ctest build/battleship build-fuzz/fuzz_input; do
        echo '#!/bin/sh' > $name; echo 'printf "[%s]" "$@" >> words' >> $name; chmod +x $name
      done
      echo '#!/bin/sh' > a.out; chmod +x a.out)");
  std::string script = "PATH=$PWD/bin:$PATH\n";
  for (const std::string& block : commands_in(commands)) script += block;
  scratch.write("script", script);
  scratch.write("game.txt", classic);
  const std::string words = shell(scratch, "sh script; cat words; rm words").out;
  EXPECT_THAT(words, HasSubstr("[check][--][java][Main][{}]"));
  Terminal terminal(scratch, "sh -c 'zsh -fi +Z < script'");
  terminal.finish();
  EXPECT_EQ(scratch.read("words"), words);
}

}  // namespace
}  // namespace battleship::test

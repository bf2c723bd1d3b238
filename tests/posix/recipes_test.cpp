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
  const std::size_t start = page.find("# It takes");
  return page.substr(start, page.find("```", start) - start);
}

/// The recipe whose comment starts with these words.
std::string recipe_for(const std::string& habit) {
  const std::string all = recipes_in_manual();
  const std::size_t start = all.find("# It " + habit);
  return all.substr(start, all.find("# It ", start + 1) - start);
}

/// For each habit, a right solution that has it.
const std::map<std::string, std::string> solutions{
    {"takes a file's name", R"(battleship "$2")"},
    {"opens a fixed name", "battleship input.txt"},
    {"writes to a file", "battleship >> output.txt"},
    {"prints its events on stderr", "battleship >&2"},
    {"uses a word", "battleship | sed 's/miss$/splash/'"},
    {"wants slightly other input", "cat > game; grep -q ^5,E game && battleship game"},
    {"wants no line end", R"sh(cat > game; [ -n "$(tail -c 1 game)" ] && battleship game)sh"},
    {"wants blank lines",
     R"sh(cat > game; [ "$(grep -c '^$' game)" = 5 ] && sed 'n; d' game | battleship)sh"},
    // Each read keeps only its first line. A pause lasts until the next read; see `sleep` below.
    {"loses input",
     "for i in 1 2 3 4 5 6; do echo >&5; dd bs=4096 count=1 | head -n 1; done | battleship; "
     "echo >&5"}};

/// Runs the text in a shell, on two games, where `./a.out` and `java` are the solution.
Outcome run(const std::string& text, const std::string& solution) {
  Scratch scratch;
  for (const char* name : {"a.out", "java"}) scratch.write(name, "#!/bin/sh\n" + solution);
  scratch.write("sleep", "#!/bin/sh\nread line <&5");
  scratch.write(
      "recipe",
      "battleship() { shift; command battleship check --only classic --only draw \"$@\"; }\n" +
          text);
  return shell(scratch,
               "chmod +x a.out java sleep; mkfifo asked; PATH=$PWD:$PATH sh recipe 5<> asked");
}

TEST(Recipes, EachServesASolutionWithItsHabit) {
  std::size_t bytes_run = 0;
  for (const auto& [habit, solution] : solutions) {
    EXPECT_THAT(run(recipe_for(habit), solution).out, EndsWith("\n2 games passed, 0 failed.\n"))
        << habit;
    bytes_run += recipe_for(habit).size();
  }
  EXPECT_EQ(bytes_run, recipes_in_manual().size());
}

TEST(Recipes, ACrashIsNotJudgedByTheFileOfTheGameBefore) {
  const std::string solution =
      "battleship > new; grep -q draw new && echo Error: no draws >&2 && exit 1; mv new output.txt";
  EXPECT_THAT(run(recipe_for("writes to a file"), solution).out,
              testing::AllOf(HasSubstr("\ndraw: crashed\n0 events were right"),
                             HasSubstr("\n  crashes: Error: no draws ")));
}

TEST(Recipes, TheHelpHasTheSameOnes) {
  std::string indented;
  for (const std::string& line : lines_of(recipes_in_manual())) indented += "  " + line + '\n';
  EXPECT_THAT(run_cli("help check").out, HasSubstr(":\n" + indented + '\n'));
}

}  // namespace
}  // namespace battleship::test

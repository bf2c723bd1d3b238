#include <algorithm>
#include <ostream>

#include "cli/commands.h"
#include "cli/game_input.h"
#include "cli/spelling.h"
#include "judge/report.h"
#include "platform/files.h"
#include "platform/process.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help =
    R"help(Run a solution to the exercise, and say what is wrong with it.

Examples:
  battleship check -- python3 solution.py   the game is its standard input
  battleship check --only tall-ship -- ./a.out
  battleship check --only games/*.txt -- ./a.out

Usage:
  battleship check [options] -- COMMAND [ARG...]

Options:
  --only GAME...      judge just these games, and show the output of any that
                      fail; a GAME is a name from the report, seed-N or a file;
                      classic still runs first, to find the form of input
  --games N           generated games to run once the named ones pass (100)
  --timeout SECONDS   how long one game may take (10)
  -h, --help          show this help

The command runs once for each game, with no shell. Its standard output is read
as by 'battleship verify'. Failures are grouped by symptom, which is what the
program did wrong. The names of the games that fail show which cases bring it
out. Scripts may rely on the first two words of each ok, FAIL and skip line.

Recipes (on Windows, sh, bash and *.txt need Git Bash or WSL):
  If your program takes the name of a file (in PowerShell, write '{}'):
    battleship check -- java Main {}
  If your program opens a fixed name (this overwrites your input.txt):
    battleship check -- sh -c 'cat > input.txt; exec ./a.out'
  If your program writes to a file (this overwrites your output.txt):
    battleship check -- sh -c \
        ': > output.txt; ./a.out > /dev/null; s=$?; cat output.txt; exit $s'
  If your program prints its events on stderr:
    battleship check -- sh -c 'exec ./a.out 2>&1'
  If your program means to end with a failing status (this hides crashes too):
    battleship check -- sh -c './a.out; true'
  If your program uses a word that cannot be read, such as splash:
    battleship check -- bash -o pipefail -c './a.out | sed s/splash/miss/'
  If your program uses such a word, and also takes the name of a file:
    battleship check -- bash -o pipefail -c \
        './a.out "$1" | sed s/splash/miss/' sh {}
  If your program calls the players P1 and P2 (the verbs are named so that the
  cells P1 and P2 stay as they are):
    battleship check -- bash -o pipefail -c \
        './a.out | sed -E "s/P([12]) (fires|has|won)/Player-\1 \2/"'
  If your program prints a line that is mistaken for an event, such as
  Player-1 placed Q ship at A1 with 2 hit points:
    battleship check -- bash -o pipefail -c './a.out | sed /placed/d'
  If your program tells a shot on two lines, and the first says fires:
    battleship check -- bash -o pipefail -c \
        './a.out | sed "/fires/{N;s/\n/ /;}"'
  If your program wants slightly different input, such as 5,E:
    battleship check -- sh -c 'sed "1s/ /,/" | ./a.out'
  If your program wants no line end after the last line:
    battleship check -- sh -c 'printf %s "$(cat)" | ./a.out'
  If your program wants blank lines between the lines:
    battleship check -- sh -c 'sed "\$!G" | ./a.out'
  If your program loses input that comes all at once, as with readline in Node,
  or a new Scanner at each prompt in Java (the first pause lets it start, and
  even this shorter run takes two to three minutes):
    battleship check --games 20 -- sh -c \
        '(sleep 1; while read -r l; do echo "$l"; sleep 0.1; done) | ./a.out'

This is no sandbox: the command can do anything that you can.

Exit status: 0 all pass; 3 some game fails; 1 the command cannot be started, or
every game was skipped; 2 wrong usage.
)help";

constexpr std::string_view how_to_start = R"(
  - Give the command as separate words, with no quotes around the whole.
  - A program in this folder needs ./ before its name.
  - A script needs its run bit, and a #! line that names a real program and
    does not end in CR. Or name the interpreter, as in: -- python3 solution.py
  - There is no shell. For one, use sh -c 'COMMAND'.
  - On Windows, mvn and npm need cmd /c before them (in Git Bash, cmd //c).)";

constexpr std::uint64_t usual_games = 100;
/// `--only` may be given any number of games, and shows each failure at length.
constexpr std::size_t most_failures_in_full = 40;
constexpr std::uint64_t most_seconds = 1'000'000;

std::uint64_t read_games(const Arguments& arguments) {
  const std::optional<std::string_view> text = arguments.value("--games");
  const std::optional<std::uint64_t> games = text ? number_in(*text) : usual_games;
  if (!games) arguments.refuse_value("--games", "give a whole number, such as 100");
  return *games;
}

std::chrono::milliseconds read_timeout(const Arguments& arguments) {
  const std::optional<std::string_view> text = arguments.value("--timeout");
  if (!text) return Solution().timeout;
  const std::size_t point = std::min(text->find('.'), text->size());
  std::string fraction(text->substr(std::min(point + 1, text->size())));
  if (fraction.size() < 3) fraction.resize(3, '0');
  const std::uint64_t milliseconds =
      number_in(std::string(text->substr(0, point)) + fraction).value_or(0);
  if (fraction.size() > 3 || milliseconds == 0 || milliseconds > most_seconds * 1000) {
    arguments.refuse_value("--timeout",
                           "give seconds from 0.001 to " + std::to_string(most_seconds));
  }
  return std::chrono::milliseconds(milliseconds);
}

std::optional<NamedGame> built_in_game(const std::string& name) {
  for (const NamedGame& game : named_games()) {
    if (game.name == name) return game;
  }
  constexpr std::string_view seed_mark = "seed-";
  const auto seed =
      name.starts_with(seed_mark) ? number_in(name.substr(seed_mark.size())) : std::nullopt;
  return seed ? std::optional(generated_game(*seed)) : std::nullopt;
}

NamedGame game_called(const std::string& name, const Console& console) {
  if (const std::optional<NamedGame> game = built_in_game(name)) return *game;
  if (platform::is_file(name)) return {name, "your own game", load_whole_game(name, console)};
  std::vector<std::string_view> names;
  for (const NamedGame& game : named_games()) names.emplace_back(game.name);
  const std::optional<std::string_view> meant = name_like(name, names);
  throw UsageError("bad value '" + printable(name) +
                   "' for --only: it is no named game, seed-N or file\n" +
                   (meant ? "Did you mean '" + std::string(*meant) + "'?"
                          : "Every word before -- is a game, such as classic. Without --only, "
                            "check lists them."));
}

Findings check_with_progress(const Solution& solution, const Plan& plan, const Console& console) {
  GameCounter counter(plan.generated_games, console);
  const auto on_checked = [&](const CheckedGame& checked) {
    counter.erase();
    write_status(checked, console);
  };
  const auto on_generated = [&](std::uint64_t done) { counter.show(done); };
  return check_solution(solution, plan, {on_checked, on_generated});
}

ExitStatus execute(const Arguments& arguments, const Console& console) {
  if (arguments.operands().empty()) {
    throw UsageError("check needs a command, as in: battleship check -- python3 solution.py");
  }
  const Solution solution{arguments.operands(), read_timeout(arguments)};
  const std::uint64_t generated = read_games(arguments);
  std::vector<NamedGame> only;
  for (const std::string& name : arguments.values("--only"))
    only.push_back(game_called(name, console));
  // Any named game may be the first to show a symptom, so a whole run keeps every failure.
  const Plan plan = only.empty() ? Plan{named_games(), generated, named_games().size()}
                                 : Plan{only, 0, most_failures_in_full};
  try {
    const Findings findings = check_with_progress(solution, plan, console);
    write_report(findings, solution, only.empty() ? Detail::Brief : Detail::Full, console);
    if (findings.failed > 0) return ExitStatus::Differs;
    if (findings.passed > 0) return ExitStatus::Done;
    console.out.flush();
    throw Failure("every game was skipped, so nothing was judged");
  } catch (const platform::NotStarted& failure) {
    throw Failure(failure.what() + std::string(how_to_start));
  }
}

}  // namespace

Command check_command() {
  return {"check",
          {{"--only", "--games", "--timeout"}, Syntax::a_whole_command, "--only"},
          help,
          execute};
}

}  // namespace battleship::cli

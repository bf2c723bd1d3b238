#include "judge/check.h"

#include "cli/commands.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Run a solution to the exercise, and score it rule by rule.

Examples:
  battleship check -- python3 solution.py   the game is its standard input
  battleship check -- java Main {}          an argument {} is the game's file
  battleship check -- sh -c 'cat > input.txt; ./a.out'

Usage:
  battleship check [options] -- COMMAND [ARG...]

Options:
  --games N           generated games to try once the named ones pass (20)
  --timeout SECONDS   how long one game may take (10)
  -h, --help          show this help

The command runs once for each game, with no shell. Each named game is about
one rule, so the names that fail are the diagnosis. Its standard output is
read as by 'battleship verify', in the program's own words.

This is no sandbox: the command can do anything that you can.

Exit status: 0 all pass; 3 some game fails; 1 the command cannot be started;
2 wrong usage.
)";

constexpr std::uint64_t usual_games = 20;
constexpr std::chrono::seconds usual_timeout{10};
constexpr std::uint64_t most_seconds = 1'000'000;

std::uint64_t read_games(const Arguments& arguments) {
  const std::optional<std::string_view> text = arguments.value("--games");
  const std::optional<std::uint64_t> games = text ? number_in(*text) : usual_games;
  if (!games) arguments.refuse_value("--games", "give a whole number, such as 100");
  return *games;
}

std::chrono::milliseconds read_timeout(const Arguments& arguments) {
  const std::optional<std::string_view> text = arguments.value("--timeout");
  if (!text) return usual_timeout;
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

ExitStatus execute(const Arguments& arguments, const Console& console) {
  if (arguments.operands().empty()) {
    throw UsageError("check needs a command, as in: battleship check -- python3 solution.py");
  }
  const Solution solution{arguments.operands(), read_timeout(arguments)};
  return check_solution(solution, read_games(arguments), console) ? ExitStatus::Done
                                                                  : ExitStatus::Differs;
}

}  // namespace

Command check_command() {
  return {"check", {{"--games", "--timeout"}, Syntax::a_whole_command}, help, execute};
}

}  // namespace battleship::cli

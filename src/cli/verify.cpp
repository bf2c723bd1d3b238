#include <ostream>

#include "cli/commands.h"
#include "cli/game_input.h"
#include "judge/judge.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Judge another program's transcript of a game.

Examples:
  ./my-solution < game.txt | battleship verify game.txt
  battleship verify game.txt transcript.txt

Usage:
  battleship verify GAME [TRANSCRIPT]   no TRANSCRIPT, or -, is standard input

Events are known by their words, in any case. These are the main ones:
  shot   a player, a cell, and hit, miss or missed
  skip   a player and no more
  win    a player and won or wins
  draw   draw, drawn, tie, peace or no winner

More words count, such as winner and no missiles: see samples/verify.md in the
manual. A line that states no event is passed over.

The words count wherever they stand, except in a banner before the first event.
An event may be told again straight away, in other words.

The verdict is one line, or the first difference with the rule behind it.
To run a program on many games, see 'battleship check --help'.

Exit status: 0 the transcript agrees; 3 it differs; 1 invalid game, or a failed
read or write; 2 wrong usage.
)";

ExitStatus execute(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> game_path = arguments.operand(0);
  const std::string transcript_path = arguments.operand(1).value_or("-");
  if (!game_path) throw UsageError("verify needs a game file");
  if (*game_path == "-" && transcript_path == "-") {
    throw UsageError("the game and the transcript cannot both be standard input");
  }
  const GameConfig game = load_whole_game(*game_path, console);
  const bool typed = transcript_path == "-" && console.keyboard;
  if (typed) {
    console.err << "Paste the transcript, and end it with Ctrl-D (on Windows, Ctrl-Z and Enter).\n"
                   "Or pipe it in: ./my-solution < GAME | battleship verify GAME\n";
  }
  const std::optional<Difference> difference =
      read_from(transcript_path, console,
                [&](std::istream& transcript) { return judge(game, transcript).difference; });
  if (typed) console.err << '\n';
  if (!difference) {
    console.out << "The transcript agrees with the rules.\n";
    return ExitStatus::Done;
  }
  console.out << describe(*difference);
  return ExitStatus::Differs;
}

}  // namespace

Command verify_command() { return {"verify", {{}, 2}, help, execute}; }

}  // namespace battleship::cli

#include <ostream>

#include "battleship/transcript.h"
#include "cli/commands.h"
#include "cli/game_input.h"
#include "output/explain.h"
#include "rules/replay.h"

namespace battleship::cli {
namespace {

constexpr std::string_view help = R"(Referee a game of P/Q Battleship.

Examples:
  battleship game.txt                   print the transcript of a game
  battleship --format explain game.txt  add boards, and a reason to each event
  battleship                            type a game at prompts
  battleship check -- python3 mine.py   find what is wrong with a solution
  battleship play                       play against the computer

Usage:
  battleship [--format FORMAT] [FILE]   no FILE, or -, is standard input
  battleship check -- COMMAND [ARG...]  run another program, and score it
  battleship verify GAME [TRANSCRIPT]   judge another program's transcript
  battleship generate [options]         write a random valid game
  battleship play [options] [FILE]      play shot by shot, or resume FILE
  battleship help [COMMAND]             the same as --help

Options:
  --format FORMAT   text (the default), short, json or explain
  -h, --help        show this help, or after a command, that command's
  --version         show the version

A game file:
  5 E               # the area: width 1-9, height A-Z
  2                 # the number of ships
  Q 1 1 A1 B2       # type, width, height, and each player's top-left cell
  P 2 1 D4 C3       # a P cell takes one hit, a Q cell two
  A1 B2 B2 B3       # Player-1's targets, or - for none
  A1 B2 B3 A1 D1    # Player-2's targets; a hit earns another shot

Exit status: 0 done; 1 invalid or unfinished game, or a failed read or write;
2 wrong usage; 3 verify found a difference, or check a fault.
)";

template <Format format>
void write_as(std::ostream& out, const GameConfig& game, Ending ending) {
  if (ending == Ending::Finished) return write_transcript(out, game, format);
  referee(game, [&](const Event& event) {
    if (!std::holds_alternative<Draw>(event)) out << to_string(event, format) << '\n';
  });
}

ExitStatus execute(const Arguments& arguments, const Console& console) {
  using Writer = void (*)(std::ostream&, const GameConfig&, Ending);
  const std::optional<Writer> chosen =
      arguments.choice<Writer>("--format", {{"text", write_as<Format::Text>},
                                            {"short", write_as<Format::Short>},
                                            {"json", write_as<Format::Json>},
                                            {"explain", write_explanation}});
  const Writer write = chosen.value_or(write_as<Format::Text>);
  const std::string path = arguments.operand(0).value_or("-");
  const GameFile file = load_game(path, console);
  const Ending ending = file.unfinished ? Ending::Unfinished : Ending::Finished;
  write(console.out, file.config, ending);
  // This warning comes last, so that on a screen it stands where the result would.
  console.out.flush();
  warn(path, file.unfinished, console);
  return ending == Ending::Finished ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

Command referee_command() { return {"", {{"--format"}, 1}, help, execute}; }

}  // namespace battleship::cli

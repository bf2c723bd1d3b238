#include <ostream>

#include "cli/commands.h"

namespace battleship::cli {
namespace {

ExitStatus execute(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.operand(0).value_or("");
  for (const Command& command : all_commands()) {
    if (command.name != name) continue;
    console.out << command.help;
    return ExitStatus::Done;
  }
  throw UsageError(cite(name) + " is not a command");
}

}  // namespace

Command help_command() { return {"help", {{}, 1}, referee_command().help, execute}; }

}  // namespace battleship::cli

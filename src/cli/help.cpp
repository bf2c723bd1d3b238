#include <algorithm>
#include <ostream>

#include "cli/commands.h"

namespace battleship::cli {
namespace {

/// How many slips turn one word into the other: a letter added, dropped or changed, or two swapped.
/// Counting stops past `most`.
std::size_t slips_between(std::string_view typed, std::string_view meant, std::size_t most) {
  while (!typed.empty() && !meant.empty() && to_lower(typed.front()) == meant.front()) {
    typed.remove_prefix(1);
    meant.remove_prefix(1);
  }
  if (typed.empty() || meant.empty() || most == 0) return std::max(typed.size(), meant.size());
  const auto after = [&](std::size_t in_typed, std::size_t in_meant) {
    return 1 + slips_between(typed.substr(in_typed), meant.substr(in_meant), most - 1);
  };
  const bool swapped =
      typed.size() > 1 && meant.size() > 1 && typed[0] == meant[1] && typed[1] == meant[0];
  return std::min({after(1, 0), after(0, 1), after(1, 1), swapped ? after(2, 2) : SIZE_MAX});
}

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

std::optional<std::string_view> command_like(std::string_view word) {
  for (const Command& command : all_commands()) {
    const std::size_t most = command.name.size() > 5 ? 2 : 1;
    const bool shortened = word.size() >= 3 && command.name.starts_with(word);
    if (!command.name.empty() && (shortened || slips_between(word, command.name, most) <= most))
      return command.name;
  }
  return std::nullopt;
}

}  // namespace battleship::cli

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "platform/console.h"

namespace battleship::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, Usage = 2, Differs = 3 };

struct Command {
  /// Empty for the referee, which runs when no command is named.
  std::string_view name;
  Syntax syntax;
  std::string_view help;
  ExitStatus (*execute)(const Arguments&, const Console&);
};

Command referee_command();
Command play_command();
Command generate_command();
Command verify_command();
Command check_command();
Command help_command();
std::vector<Command> all_commands();

/// The whole program. `words` are the arguments after the program's name.
ExitStatus run(std::span<const std::string> words, const Console& console);

}  // namespace battleship::cli

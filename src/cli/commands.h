#pragma once

#include <string_view>

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/outcome.h"

namespace battleship::cli {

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

}  // namespace battleship::cli

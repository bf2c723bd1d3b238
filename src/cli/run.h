#pragma once

#include <span>
#include <string>

#include "cli/console.h"
#include "cli/outcome.h"

namespace battleship::cli {

/// The whole program. `words` are the arguments after the program's name.
ExitStatus run(std::span<const std::string> words, const Console& console);

}  // namespace battleship::cli

#pragma once

#include "battleship/parser.h"
#include "cli/console.h"

namespace battleship::cli {

/// Asks for each field in turn, and again after a bad answer. Throws Failure if the input ends.
ParsedGame ask_for_game(const Console& console);

}  // namespace battleship::cli

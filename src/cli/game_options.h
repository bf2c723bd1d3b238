#pragma once

#include <initializer_list>
#include <string_view>

#include "cli/arguments.h"
#include "platform/platform.h"
#include "setup/random_game.h"

// The options that `play` and `generate` share.
namespace battleship::cli {

/// The shared options and the command's own, with no operand.
Syntax with_game_options(std::initializer_list<std::string_view> own_options);

/// Throws UsageError. If no seed is given, one is drawn and printed.
GameOptions read_game_options(const Arguments& arguments, const Console& console);

}  // namespace battleship::cli

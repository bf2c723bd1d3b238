#pragma once

#include <array>
#include <string_view>

#include "cli/arguments.h"
#include "platform/console.h"
#include "setup/random_game.h"

// The options that `play` and `generate` share.
namespace battleship::cli {

inline constexpr std::array<std::string_view, 4> game_option_names{"--area", "--fleet",
                                                                   "--missiles", "--seed"};

/// The command's own options, and the shared ones.
Syntax with_game_options(Syntax own);

/// Throws UsageError. If no seed is given, one is drawn.
GameOptions read_game_options(const Arguments& arguments);

/// Prints a seed that the user did not give.
void tell_seed(const Arguments& arguments, std::uint64_t seed, const Console& console);

}  // namespace battleship::cli

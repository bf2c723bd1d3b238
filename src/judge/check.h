#pragma once

#include <cstdint>

#include "judge/trial.h"
#include "platform/console.h"

namespace battleship {

/// Tries the solution on the named games, and then on generated ones, and writes the report as it
/// goes. Returns whether all passed. Throws Failure if the solution cannot be started.
[[nodiscard]] bool check_solution(const Solution& solution, std::uint64_t generated_games,
                                  const Console& console);

}  // namespace battleship

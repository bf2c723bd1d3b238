#pragma once

#include <cstdint>
#include <string>

#include "judge/trial.h"

namespace battleship {

/// Brief fits in a report of many games. Full adds what the program printed.
enum class Detail : std::uint8_t { Brief, Full };

/// The lines that show a failure: a wrong event with its rule, or else how far the program got;
/// then how it ended, and what else it said.
std::string evidence_of(const Trial& trial, const Solution& solution, Detail detail);

/// As `--timeout` takes it: "10" or "0.25".
std::string seconds_in(std::chrono::milliseconds time);

}  // namespace battleship

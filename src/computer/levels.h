#pragma once

#include <optional>

#include "computer/scoring.h"
#include "setup/random.h"

// Each level is a way to score cells. The player fires at the best cell that may be live.
namespace battleship {

/// Easy: cells that were hit, then their neighbours.
Scores score_by_neighbours(const Evidence& evidence);

/// Medium: the chance of a hit, taking each ship as if it were alone.
Scores score_by_ships(const Evidence& evidence);

/// Hard: the chance of a hit over whole layouts. Empty if its bounded search finds none.
std::optional<Scores> score_by_layouts(const Evidence& evidence, Random& random);

}  // namespace battleship

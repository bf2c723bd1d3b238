#pragma once

#include <optional>
#include <vector>

#include "rules/cell_set.h"
#include "rules/shot_chart.h"
#include "setup/random.h"

namespace battleship {

/// The ships of one type and size.
struct ShipKind {
  Ship ship;
  int count = 0;
  /// The top-left cells at which one such ship, taken alone, agrees with the chart.
  CellSet positions;
};

/// All that a computer player knows, in the form its levels work with.
struct Evidence {
  Size area;
  ShotChart chart;
  /// Largest first.
  std::vector<ShipKind> kinds;
  /// The cells that some ship must cover.
  CellSet struck;
};

Evidence gather_evidence(Size area, const std::vector<Ship>& fleet, const ShotChart& chart);

/// How promising each cell is as a target. Only the order of the scores matters.
using Scores = Grid<double>;

/// Adds `weight` to each cell that would be live if the ship lay at `position`.
void score_live_cells(Scores& scores, const ShotChart& chart, Ship ship, Cell position,
                      double weight);

/// `factor` to the power `hits`: a ship is likelier to lie where it would explain more hits.
double boost_for(int hits, double factor);

// Each level is a way to score cells. The player fires at the best cell that may be live.

/// Easy: cells that were hit, then their neighbours.
Scores score_by_neighbours(const Evidence& evidence);

/// Medium: the chance of a hit, taking each ship as if it were alone.
Scores score_by_ships(const Evidence& evidence);

/// Hard: the chance of a hit over whole layouts. Empty if its bounded search finds none.
std::optional<Scores> score_by_layouts(const Evidence& evidence, Random& random);

}  // namespace battleship

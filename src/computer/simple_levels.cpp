#include <algorithm>
#include <cstdlib>

#include "computer/levels.h"

namespace battleship {

Scores score_by_neighbours(const Evidence& evidence) {
  Scores scores;
  for (const Cell cell : cells_of(evidence.area)) {
    evidence.struck.for_each([&](Cell hit) {
      const int distance =
          std::abs(cell.row() - hit.row()) + std::abs(cell.column() - hit.column());
      scores[cell] = std::max(scores[cell], 2.0 - distance);
    });
  }
  return scores;
}

Scores score_by_ships(const Evidence& evidence) {
  constexpr double boost_per_hit = 8;
  Scores scores;
  for (const ShipKind& kind : evidence.kinds) {
    Grid<double> weights;
    double total = 0;
    kind.positions.for_each([&](Cell position) {
      const int hits = (CellSet::of(kind.ship.size, position) & evidence.struck).size();
      weights[position] = boost_for(hits, boost_per_hit);
      total += weights[position];
    });
    kind.positions.for_each([&](Cell position) {
      score_live_cells(scores, evidence.chart, kind.ship, position,
                       kind.count * weights[position] / total);
    });
  }
  return scores;
}

}  // namespace battleship

#include "computer/scoring.h"

#include <algorithm>
#include <cstdlib>

namespace battleship {
namespace {

bool rules_out(Sighting sighting, ShipType type) {
  return sighting == Sighting::Missed ||
         sighting == (type == ShipType::P ? Sighting::HitTwice : Sighting::HitThenMissed);
}

}  // namespace

Evidence gather_evidence(Size area, const std::vector<Ship>& fleet, const ShotChart& chart) {
  Evidence evidence{area, chart, {}, {}};
  for (const Ship ship : fleet) {
    const auto kind = std::ranges::find(evidence.kinds, ship, &ShipKind::ship);
    if (kind == evidence.kinds.end()) {
      evidence.kinds.push_back({ship, 1, CellSet::of(position_range(area, ship.size))});
    } else {
      ++kind->count;
    }
  }
  std::ranges::stable_sort(evidence.kinds, std::greater(),
                           [](const ShipKind& kind) { return cell_count(kind.ship.size); });
  for (const Cell cell : cells_of(area)) {
    if (chart.struck(cell)) evidence.struck.insert(cell);
    for (ShipKind& kind : evidence.kinds) {
      if (rules_out(chart.at(cell), kind.ship.type)) {
        kind.positions = kind.positions - CellSet::overlapping(kind.ship.size, {1, 1}, cell);
      }
    }
  }
  return evidence;
}

void score_live_cells(Scores& scores, const ShotChart& chart, Ship ship, Cell position,
                      double weight) {
  CellSet::of(ship.size, position).for_each([&](Cell cell) {
    const Sighting sighting = chart.at(cell);
    if (sighting == Sighting::Untried ||
        (sighting == Sighting::HitOnce && ship.type == ShipType::Q)) {
      scores[cell] += weight;
    }
  });
}

double boost_for(int hits, double factor) {
  // std::pow rounds differently from one library to the next. The cap keeps sums finite.
  constexpr int most_hits = 60;
  double boost = 1;
  for (int i = std::min(hits, most_hits); i > 0; --i) boost *= factor;
  return boost;
}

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

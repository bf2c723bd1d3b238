#include "battleship/computer_player.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "computer/scoring.h"
#include "rules/fleet.h"

namespace battleship {
namespace {

template <class Results>
ShotChart chart_of(const Results& results) {
  ShotChart chart;
  for (const auto& shot : results) chart.record(shot.target, shot.result);
  return chart;
}

Scores score(Level level, const Evidence& evidence, Random& random) {
  if (level == Level::Easy) return score_by_neighbours(evidence);
  if (level == Level::Hard) {
    if (const std::optional<Scores> scores = score_by_layouts(evidence, random)) return *scores;
  }
  return score_by_ships(evidence);
}

/// A cell that was hit once may be a Q cell, and so still live, unless all Q cells are destroyed.
std::vector<Cell> cells_that_may_be_live(const Evidence& evidence) {
  std::vector<Cell> cells = cells_of(evidence.area);
  auto q_cells_left = -std::ranges::count(cells, Sighting::HitTwice,
                                          [&](Cell cell) { return evidence.chart.at(cell); });
  for (const ShipKind& kind : evidence.kinds) {
    const int kind_cells = kind.count * cell_count(kind.ship.size);
    if (kind.ship.type == ShipType::Q) q_cells_left += kind_cells;
  }
  std::erase_if(cells, [&](Cell cell) {
    return evidence.chart.spent(cell) || (evidence.chart.struck(cell) && q_cells_left <= 0);
  });
  return cells;
}

}  // namespace

ComputerPlayer::ComputerPlayer(Level level, Size area, std::vector<Ship> fleet, std::uint64_t seed)
    : level_(level), area_(area), fleet_(std::move(fleet)), seed_(seed) {
  if (!is_legal_area(area) || fleet_.empty() || !may_fit(area, fleet_)) {
    throw std::invalid_argument("a computer player needs a legal area and a fleet that fits it");
  }
}

Cell ComputerPlayer::choose_target() const {
  const Evidence evidence = gather_evidence(area_, fleet_, chart_of(results_));
  std::vector<Cell> candidates = cells_that_may_be_live(evidence);
  if (candidates.empty()) throw std::logic_error("every cell is spent");
  Random random(seed_, results_.size());
  const Scores scores = score(level_, evidence, random);
  random.shuffle(candidates);  // Ties go to chance.
  return *std::ranges::max_element(candidates, {}, [&](Cell cell) { return scores[cell]; });
}

void ComputerPlayer::record(Cell target, ShotResult result) {
  if (contains(area_, target) && !chart_of(results_).spent(target)) {
    results_.push_back({target, result});
  } else if (result == ShotResult::Hit) {
    throw std::invalid_argument(to_string(target) + " cannot be hit");
  }
}

}  // namespace battleship

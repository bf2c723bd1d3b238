#pragma once

#include <cstddef>
#include <cstdint>

#include "battleship/event.h"
#include "rules/geometry.h"

namespace battleship {

/// What a shooter has seen at one cell. HitThenMissed shows a P cell, and HitTwice a Q cell.
enum class Sighting : std::uint8_t { Untried, Missed, HitOnce, HitThenMissed, HitTwice };

/// The shooter's view of the opponent's area, made from results alone.
class ShotChart {
 public:
  [[nodiscard]] Sighting at(Cell cell) const { return sightings_[cell]; }

  /// Whether the shooter has missed there, or hit it twice.
  [[nodiscard]] bool spent(Cell cell) const {
    return at(cell) != Sighting::Untried && at(cell) != Sighting::HitOnce;
  }

  /// Whether a ship has been hit there.
  [[nodiscard]] bool struck(Cell cell) const {
    return at(cell) != Sighting::Untried && at(cell) != Sighting::Missed;
  }

  void record(Cell cell, ShotResult result) {
    const bool hit = result == ShotResult::Hit;
    if (at(cell) == Sighting::Untried) {
      sightings_[cell] = hit ? Sighting::HitOnce : Sighting::Missed;
    } else if (at(cell) == Sighting::HitOnce) {
      sightings_[cell] = hit ? Sighting::HitTwice : Sighting::HitThenMissed;
    }
  }

 private:
  Grid<Sighting> sightings_;
};

/// One player's shooting so far.
struct Tally {
  std::size_t shots = 0;
  std::size_t hits = 0;
  ShotChart chart;
};

inline void add_to(PerPlayer<Tally>& tallies, const Event& event) {
  const Shot* const shot = std::get_if<Shot>(&event);
  if (shot == nullptr) return;
  Tally& tally = tallies[shot->player];
  ++tally.shots;
  if (result_of(shot->impact) == ShotResult::Hit) ++tally.hits;
  tally.chart.record(shot->target, result_of(shot->impact));
}

}  // namespace battleship

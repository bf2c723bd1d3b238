#pragma once

#include <cstdint>

#include "battleship/types.h"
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

}  // namespace battleship

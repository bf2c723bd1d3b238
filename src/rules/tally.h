#pragma once

#include <cstddef>

#include "battleship/event.h"
#include "rules/shot_chart.h"

namespace battleship {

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

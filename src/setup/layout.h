#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "battleship/types.h"
#include "setup/random.h"

namespace battleship {

/// The top-left cell of each ship, in the fleet's order.
using Layout = std::vector<Cell>;

enum class NoLayout : std::uint8_t {
  /// Proved: the ships do not fit.
  Impossible,
  /// The bounded search gave up.
  NotFound,
};

/// Places the ships of the fleet that `start` does not already place. The layout is uniform over
/// the legal ones if redrawing finds one quickly. Work is bounded by count, so a seed repeats.
std::variant<Layout, NoLayout> random_layout(Size area, const std::vector<Ship>& fleet,
                                             Random& random, const Layout& start = {});

}  // namespace battleship

#pragma once

#include <cstdint>
#include <vector>

#include "battleship/types.h"
#include "rules/cell_set.h"
#include "setup/random.h"

namespace battleship {

/// The top-left cell of each ship, in the fleet's order.
using Layout = std::vector<Cell>;

enum class Fit : std::uint8_t { Found, Impossible, SearchGaveUp };

/// The result of a search for a layout. A search gives up after a number of steps, never after a
/// time, so a seed always gives the same result.
struct Placement {
  Fit fit = Fit::Found;
  Layout layout{};

  bool operator==(const Placement&) const = default;
};

/// Places the ships of the fleet that `start` does not already place. The layout is uniform over
/// the legal ones if redrawing finds one quickly.
Placement place_at_random(Size area, const std::vector<Ship>& fleet, Random& random,
                          const Layout& start = {});

/// The fallback for a crowded area: packs ships of these sizes into its free cells.
Placement pack(Size area, const CellSet& free, const std::vector<Size>& ships, Random& random);

}  // namespace battleship

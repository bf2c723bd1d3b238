#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/types.h"

namespace battleship {

inline constexpr Size standard_area{9, 9};

/// P5x1, P1x4, Q3x1, P1x3 and Q2x2.
std::vector<Ship> standard_fleet();

/// A top-left cell for each ship, the same for a seed on every platform and in every release.
/// Empty if the fleet does not fit, or a bounded search finds no layout.
/// Throws std::invalid_argument unless the area is from 1x1 to `largest_area`.
std::optional<std::vector<Cell>> random_layout(Size area, const std::vector<Ship>& fleet,
                                               std::uint64_t seed);

}  // namespace battleship

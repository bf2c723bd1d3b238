#pragma once

#include <variant>
#include <vector>

#include "battleship/types.h"
#include "rules/cell_set.h"
#include "setup/layout.h"
#include "setup/random.h"

namespace battleship {

/// Searches for a way to pack ships of these sizes into the free cells of a crowded area.
std::variant<Layout, NoLayout> pack(Size area, const CellSet& free, const std::vector<Size>& ships,
                                    Random& random);

}  // namespace battleship

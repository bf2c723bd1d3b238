#include "setup/layout.h"

#include <cstddef>
#include <optional>

#include "battleship/setup.h"
#include "rules/fleet.h"

namespace battleship {
namespace {

/// Draws one position, and takes the ship's cells from `free` if all of them are there.
std::optional<Cell> try_position(Size area, Size ship, CellSet& free, Random& random) {
  const Size range = position_range(area, ship);
  const int row = random.between(0, range.height - 1);
  const Cell position(row, random.between(0, range.width - 1));
  const CellSet covered = CellSet::of(ship, position);
  if (!(covered - free).empty()) return std::nullopt;
  free = free - covered;
  return position;
}

/// Starting afresh at any clash is what makes every layout equally likely.
std::optional<Layout> redraw(Size area, const CellSet& free, const std::vector<Size>& ships,
                             Random& random) {
  constexpr int attempts = 20'000;
  Layout layout;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    layout.clear();
    CellSet left = free;
    for (const Size ship : ships) {
      const std::optional<Cell> position = try_position(area, ship, left, random);
      if (!position) break;
      layout.push_back(*position);
    }
    if (layout.size() == ships.size()) return layout;
  }
  return std::nullopt;
}

/// A packed layout hugs the top of the area, where an opponent would look first.
void scatter(Size area, CellSet free, const std::vector<Size>& ships, Layout& layout,
             Random& random) {
  constexpr int moves = 50'000;
  for (std::size_t ship = 0; ship < ships.size(); ++ship) {
    free = free - CellSet::of(ships[ship], layout[ship]);
  }
  for (int move = 0; move < moves; ++move) {
    const std::size_t ship = random.below(ships.size());
    CellSet without_ship = free | CellSet::of(ships[ship], layout[ship]);
    if (const std::optional<Cell> position =
            try_position(area, ships[ship], without_ship, random)) {
      layout[ship] = *position;
      free = without_ship;
    }
  }
}

}  // namespace

Placement place_at_random(Size area, const std::vector<Ship>& fleet, Random& random,
                          const Layout& start) {
  if (!may_fit(area, fleet)) return {Fit::Impossible};
  CellSet free = CellSet::of(area);
  std::vector<Size> ships;
  for (std::size_t ship = 0; ship < fleet.size(); ++ship) {
    if (ship < start.size()) {
      free = free - CellSet::of(fleet[ship].size, start[ship]);
    } else {
      ships.push_back(fleet[ship].size);
    }
  }

  std::optional<Layout> layout = redraw(area, free, ships, random);
  if (!layout) {
    Placement packed = pack(area, free, ships, random);
    if (packed.fit != Fit::Found) return packed;
    layout = packed.layout;
    scatter(area, free, ships, *layout, random);
  }
  layout->insert(layout->begin(), start.begin(), start.end());
  return {Fit::Found, *layout};
}

std::vector<Ship> standard_fleet() {
  return {{ShipType::P, {5, 1}},
          {ShipType::P, {1, 4}},
          {ShipType::Q, {3, 1}},
          {ShipType::P, {1, 3}},
          {ShipType::Q, {2, 2}}};
}

std::optional<Layout> random_layout(Size area, const std::vector<Ship>& fleet, std::uint64_t seed) {
  const BattleArea only_if_legal(area);  // Throws if the area is too large or empty.
  Random random = random_for(seed, Purpose::Positions);
  const Placement placement = place_at_random(area, fleet, random);
  return placement.fit == Fit::Found ? std::optional(placement.layout) : std::nullopt;
}

}  // namespace battleship

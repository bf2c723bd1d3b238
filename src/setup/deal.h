#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "battleship/computer_player.h"
#include "battleship/types.h"
#include "setup/layout.h"
#include "setup/random.h"

// What a seed means to `play` and `generate` alike.
namespace battleship {

inline constexpr Size standard_area{9, 9};

inline std::vector<Ship> standard_fleet() {
  return {{ShipType::P, {5, 1}},
          {ShipType::P, {1, 4}},
          {ShipType::Q, {3, 1}},
          {ShipType::P, {1, 3}},
          {ShipType::Q, {2, 2}}};
}

/// Each purpose draws from its own stream, so that no choice reveals or disturbs another.
/// The values are part of what a seed means: add new ones at the end.
enum class Purpose : std::uint8_t { Area, Fleet, Positions, Targets, Computer, Completion };

Random random_for(std::uint64_t seed, Purpose purpose, Player player = Player::One);

/// A random layout for each player.
std::variant<PerPlayer<Layout>, NoLayout> deal_layouts(Size area, const std::vector<Ship>& fleet,
                                                       std::uint64_t seed);

ComputerPlayer seeded_computer(Level level, Size area, const std::vector<Ship>& fleet,
                               std::uint64_t seed, Player player);

}  // namespace battleship

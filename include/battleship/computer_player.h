#pragma once

#include <cstdint>
#include <vector>

#include "battleship/types.h"

namespace battleship {

enum class Level : std::uint8_t { Easy, Medium, Hard };

/// Chooses targets from the area, the fleet's shapes and types, and its own results.
class ComputerPlayer {
 public:
  /// Throws std::invalid_argument for an illegal area, no ships, or more than the area can hold.
  ComputerPlayer(Level level, Size area, std::vector<Ship> fleet, std::uint64_t seed);

  /// Never a cell known to be spent. It depends only on the seed and the results so far.
  /// Throws std::logic_error if every cell is spent.
  [[nodiscard]] Cell choose_target() const;

  /// Any shot may be recorded, chosen or not. Throws std::invalid_argument for a hit that cannot
  /// be: outside the area, or on a cell that was missed or hit twice.
  void record(Cell target, ShotResult result);

 private:
  struct Result {
    Cell target;
    ShotResult result;
  };

  Level level_;
  Size area_;
  std::vector<Ship> fleet_;
  std::uint64_t seed_;
  std::vector<Result> results_;
};

}  // namespace battleship

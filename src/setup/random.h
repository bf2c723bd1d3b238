#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "battleship/types.h"

namespace battleship {

/// Random choices that are the same on every platform, which the standard's distributions and
/// std::shuffle are not. Draw once per statement: the order of a call's arguments is not fixed.
class Random {
 public:
  /// Each stream of a seed is unrelated to its other streams, and to those of nearby seeds.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : engine_(std::mt19937_64(seed)() + stream) {}

  std::uint64_t bits() { return engine_(); }

  /// From 0 to `count` - 1. The bias, below count / 2^64, is too small to observe.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }

  /// Both ends included.
  int between(int least, int most) {
    const int count = most - least + 1;
    return least + static_cast<int>(below(static_cast<std::size_t>(count)));
  }

  bool one_in(std::size_t count) { return below(count) == 0; }

  /// In [0, 1).
  double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  template <class T>
  T pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

/// Each purpose draws from its own stream, so that no choice reveals or disturbs another.
/// Add new values at the end, or a seed would give another game.
enum class Purpose : std::uint8_t { Area, Fleet, Positions, Targets, Computer, Completion };

inline Random random_for(std::uint64_t seed, Purpose purpose, Player player = Player::One) {
  return Random(seed, static_cast<std::uint64_t>(purpose) * 2 + (player == Player::Two ? 1 : 0));
}

}  // namespace battleship

#pragma once

#include <compare>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace battleship {

enum class Player : std::uint8_t { One, Two };

constexpr Player opponent(Player player) {
  return player == Player::One ? Player::Two : Player::One;
}

/// One value for each player.
template <class T>
struct PerPlayer {
  T one;
  T two;

  constexpr T& operator[](Player player) { return player == Player::One ? one : two; }
  constexpr const T& operator[](Player player) const { return player == Player::One ? one : two; }
  bool operator==(const PerPlayer&) const = default;
};

/// The same for numbers and other plain values, which start at zero. The template above cannot have
/// the `{}`: an area has no default, so `std::pair<PerPlayer<BattleArea>, int>` would not compile.
template <class T>
requires std::is_trivially_default_constructible_v<T>
struct PerPlayer<T> {
  T one{};
  T two{};

  constexpr T& operator[](Player player) { return player == Player::One ? one : two; }
  constexpr const T& operator[](Player player) const { return player == Player::One ? one : two; }
  bool operator==(const PerPlayer&) const = default;
};

/// The extent of an area or a ship, in cells.
struct Size {
  int width = 1;
  int height = 1;

  bool operator==(const Size&) const = default;
};

inline constexpr Size largest_area{9, 26};

/// A cell from A1 to Z9. Rows and columns count from zero, so `Cell(3, 1)` is D2.
class Cell {
 public:
  constexpr Cell() = default;

  /// Throws std::out_of_range for a cell beyond the largest area.
  constexpr Cell(int row, int column)
      : row_(static_cast<std::uint8_t>(row)), column_(static_cast<std::uint8_t>(column)) {
    if (row < 0 || row >= largest_area.height || column < 0 || column >= largest_area.width) {
      throw std::out_of_range("a cell lies between A1 and Z9");
    }
  }

  [[nodiscard]] constexpr int row() const { return row_; }
  [[nodiscard]] constexpr int column() const { return column_; }
  bool operator==(const Cell&) const = default;
  /// Reading order: by row, then by column.
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips over the generated body.
  std::strong_ordering operator<=>(const Cell&) const = default;

 private:
  std::uint8_t row_ = 0;
  std::uint8_t column_ = 0;
};

constexpr bool contains(Size area, Cell cell) {
  return cell.row() < area.height && cell.column() < area.width;
}

/// A P cell takes one hit, a Q cell two.
enum class ShipType : std::uint8_t { P, Q };

struct Ship {
  ShipType type = ShipType::P;
  Size size;

  bool operator==(const Ship&) const = default;
};

/// All that a shooter learns from a shot.
enum class ShotResult : std::uint8_t { Miss, Hit };

/// What a shot did to its target. Damaged is the first hit on a Q cell.
enum class Impact : std::uint8_t { Water, OutsideArea, AlreadyDestroyed, Damaged, Destroyed };

constexpr ShotResult result_of(Impact impact) {
  return impact == Impact::Damaged || impact == Impact::Destroyed ? ShotResult::Hit
                                                                  : ShotResult::Miss;
}

/// "D4".
std::string to_string(Cell cell);

/// "Player-1".
std::string to_string(Player player);

}  // namespace battleship

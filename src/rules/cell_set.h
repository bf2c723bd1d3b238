#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "battleship/types.h"
#include "rules/geometry.h"

namespace battleship {

/// Cells of the largest area, one bit each, for searches that try very many layouts.
class CellSet {
 public:
  /// The cells of a rectangle.
  static CellSet of(Size size, Cell position = {});

  /// The top-left cells from which a ship of size `other` would overlap the given rectangle.
  static CellSet overlapping(Size other, Size size, Cell position);

  constexpr void insert(Cell cell) { words_[index_of(cell) / 64] |= bit(cell); }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
    return count;
  }

  /// The first cell in reading order. The set must not be empty.
  [[nodiscard]] Cell first() const {
    std::size_t i = 0;
    while (words_[i] == 0) ++i;
    return lowest(i, words_[i]);
  }

  /// Visits the cells in reading order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) visit(lowest(i, word));
    }
  }

  friend CellSet operator&(CellSet left, const CellSet& right) {
    for (std::size_t i = 0; i < left.words_.size(); ++i) left.words_[i] &= right.words_[i];
    return left;
  }
  friend constexpr CellSet operator|(CellSet left, const CellSet& right) {
    for (std::size_t i = 0; i < left.words_.size(); ++i) left.words_[i] |= right.words_[i];
    return left;
  }
  friend CellSet operator-(CellSet left, const CellSet& right) {
    for (std::size_t i = 0; i < left.words_.size(); ++i) left.words_[i] &= ~right.words_[i];
    return left;
  }

 private:
  static constexpr std::uint64_t bit(Cell cell) { return std::uint64_t{1} << index_of(cell) % 64; }
  static Cell lowest(std::size_t word_index, std::uint64_t word) {
    return cell_at(word_index * 64 + static_cast<std::size_t>(std::countr_zero(word)));
  }

  std::array<std::uint64_t, 4> words_{};
};

namespace detail {

/// Entry n holds the cells whose row, or column, is less than n. Each is built from the one before,
/// since MSVC allows a constant expression only 100,000 steps.
constexpr auto cells_before(int (Cell::*coordinate)() const) {
  std::array<CellSet, largest_area.height + 1> sets;
  for (std::size_t index = 0; index < max_cells; ++index) {
    const Cell cell = cell_at(index);
    sets[static_cast<std::size_t>((cell.*coordinate)()) + 1].insert(cell);
  }
  for (std::size_t n = 1; n < sets.size(); ++n) sets[n] = sets[n] | sets[n - 1];
  return sets;
}

inline constexpr auto rows_before = cells_before(&Cell::row);
inline constexpr auto columns_before = cells_before(&Cell::column);

inline CellSet band(const decltype(rows_before)& before, int from, int to) {
  return before[static_cast<std::size_t>(to)] - before[static_cast<std::size_t>(std::max(from, 0))];
}

}  // namespace detail

inline CellSet CellSet::of(Size size, Cell position) { return overlapping({1, 1}, size, position); }

inline CellSet CellSet::overlapping(Size other, Size size, Cell position) {
  return detail::band(detail::rows_before, position.row() - other.height + 1,
                      position.row() + size.height) &
         detail::band(detail::columns_before, position.column() - other.width + 1,
                      position.column() + size.width);
}

}  // namespace battleship

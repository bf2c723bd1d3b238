#include <algorithm>
#include <cstddef>

#include "setup/layout.h"

namespace battleship {
namespace {

// Never change these numbers: a seed would then give another game.
// Many short attempts escape a bad start. The long one can prove that a small fleet cannot fit.
constexpr int short_attempts = 1000;
constexpr std::size_t short_work = 10'000;
constexpr std::size_t long_work = 2'000'000;
// Shapes are tried in order of bulk (their cells, or their rows) times a random factor, their luck.
constexpr int bulk_of_a_row = 4;
constexpr int least_luck = 8;
constexpr int most_luck = 24;

/// A depth-first search. The first free cell is either some ship's top-left cell, or stays water.
class Packer {
 public:
  Packer(Size area, const std::vector<Size>& ships, Random& random)
      : area_(area), random_(random), layout_(ships.size()) {
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
      auto shape = std::ranges::find(shapes_, ships[ship], &Shape::size);
      if (shape == shapes_.end()) shape = shapes_.insert(shape, {ships[ship], {}});
      shape->unplaced.push_back(ship);
      ship_cells_ += cell_count(ships[ship]);
    }
    for (Shape& shape : shapes_) random.shuffle(shape.unplaced);
  }

  Placement attempt(const CellSet& free, std::size_t work) {
    work_left_ = work;
    // Large ships are the hard ones, so they tend to go first. Chance varies each attempt.
    for (Shape& shape : shapes_) {
      const int bulk =
          random_.one_in(2) ? cell_count(shape.size) : shape.size.height * bulk_of_a_row;
      shape.priority = bulk * random_.between(least_luck, most_luck);
    }
    std::ranges::stable_sort(shapes_, std::greater(), &Shape::priority);
    if (fill(free, ship_cells_)) return {Fit::Found, layout_};
    return {work_left_ > 0 ? Fit::Impossible : Fit::SearchGaveUp};
  }

 private:
  struct Shape {
    Size size;
    std::vector<std::size_t> unplaced;
    int priority = 0;
  };

  bool fill(const CellSet& free, int ship_cells) {
    if (ship_cells == 0) return true;
    work_left_ -= std::min(work_left_, shapes_.size());
    if (work_left_ == 0 || free.size() < ship_cells) return false;
    const Cell cell = free.first();
    const auto too_tall = [&](const Shape& shape) {
      return !shape.unplaced.empty() && cell.row() + shape.size.height > area_.height;
    };
    if (std::ranges::any_of(shapes_, too_tall)) return false;

    for (Shape& shape : shapes_) {
      if (shape.unplaced.empty() || !fits(area_, shape.size, cell)) continue;
      const CellSet covered = CellSet::of(shape.size, cell);
      if (!(covered - free).empty()) continue;
      const std::size_t ship = shape.unplaced.back();
      layout_[ship] = cell;
      shape.unplaced.pop_back();
      const bool filled = fill(free - covered, ship_cells - cell_count(shape.size));
      shape.unplaced.push_back(ship);
      if (filled) return true;
    }
    return fill(free - CellSet::of({1, 1}, cell), ship_cells);
  }

  Size area_;
  Random& random_;
  std::vector<Shape> shapes_;
  int ship_cells_ = 0;
  Layout layout_;
  std::size_t work_left_ = 0;
};

}  // namespace

Placement pack(Size area, const CellSet& free, const std::vector<Size>& ships, Random& random) {
  Packer packer(area, ships, random);
  for (int i = 0; i < short_attempts; ++i) {
    Placement placement = packer.attempt(free, short_work);
    if (placement.fit != Fit::SearchGaveUp) return placement;
  }
  return packer.attempt(free, long_work);
}

}  // namespace battleship

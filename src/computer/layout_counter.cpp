#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "computer/scoring.h"

namespace battleship {
namespace {

/// A search stops when it has done this much work, in positions and kinds looked at.
constexpr std::size_t work_limit = 1'500'000;
/// A search that did less than this, and skipped something, is done again with a larger budget.
constexpr std::size_t enough_work = 150'000;
/// What a first hit on the smallest ship is worth, if a further hit on any ship is 1. Tuned.
constexpr double worth_of_smallest = 1.5;
/// A cell that is live in this share of the layouts is a sure hit, rounding aside.
constexpr double sure_share = 0.999;
/// A budget is roughly how many branches a search follows to their end. A move starts with this.
constexpr double first_budget = 16;
/// When a search is done again, its budget is multiplied by this at most.
constexpr double most_growth = 100;
/// No move takes more searches than this.
constexpr int most_searches = 8;

/// Counts the layouts that agree with the evidence, and how many of them use each position.
///
/// It searches depth first, placing ships over the known hits and then the rest. Each node shares a
/// budget among its branches. A branch whose share is under 1 is visited with that probability and
/// weighted up to match, so counts are unbiased, and exact when the budget covers every branch.
class LayoutCounter {
 public:
  LayoutCounter(const Evidence& evidence, Random& random, double budget)
      : evidence_(evidence), random_(random), tallies_(evidence.kinds.size()) {
    std::size_t ships = 0;
    for (const ShipKind& kind : evidence.kinds) {
      ships += static_cast<std::size_t>(kind.count);
      scales_.push_back(1.0 / std::max(kind.positions.size(), 1));
      cells_left_ += kind.count * cell_count(kind.ship.size);
    }
    nodes_.resize(ships + 1);
    nodes_.front() = {evidence.kinds, evidence.struck, {}};
    layouts_ = count(0, budget, 1);
  }

  [[nodiscard]] std::size_t work() const { return work_; }
  [[nodiscard]] bool exact() const { return exact_; }

  /// Empty if no layout that was found has a live cell.
  [[nodiscard]] std::optional<Scores> scores() const {
    Scores hits;
    Scores scores;
    for (std::size_t k = 0; k < tallies_.size(); ++k) {
      const Ship ship = evidence_.kinds[k].ship;
      evidence_.kinds[k].positions.for_each([&](Cell position) {
        const double layouts = tallies_[k][position];
        score_live_cells(hits, evidence_.chart, ship, position, layouts);
        score_live_cells(scores, evidence_.chart, ship, position, layouts * worth(ship, position));
      });
    }
    double total = 0;
    for (const Cell cell : cells_of(evidence_.area)) {
      // A sure hit risks nothing, so it goes before any gamble.
      if (hits[cell] > sure_share * layouts_) scores[cell] += worth_of_smallest * layouts_;
      total += scores[cell];
    }
    return total > 0 && std::isfinite(total) ? std::optional(scores) : std::nullopt;
  }

 private:
  struct Branch {
    std::size_t kind = 0;
    Cell position;
    /// How many of the kind's ships could be the one placed here.
    int ways = 1;
    /// A guess at its share of the layouts. A bad guess wastes budget, but does not bias the count.
    double promise = 1;
  };

  /// A partial layout: the ships still to place, and the hits still to cover.
  struct Node {
    std::vector<ShipKind> kinds;
    CellSet uncovered;
    std::vector<Branch> branches;
  };

  /// Large ships turn up during the hunt for small ones, so finding a small one is worth more.
  [[nodiscard]] double worth(Ship ship, Cell position) const {
    if (!(CellSet::of(ship.size, position) & evidence_.struck).empty()) return 1;
    return worth_of_smallest * cell_count(evidence_.kinds.back().ship.size) / cell_count(ship.size);
  }

  /// Returns the weighted number of layouts below the node. Each ship counts as a fraction of its
  /// positions, which keeps 234 ships from overflowing a double.
  double count(std::size_t depth, double budget, double weight) {
    Node& node = nodes_[depth];
    find_branches(node);
    double total = 0;
    const auto tally = [&](const Branch& branch, double layouts) {
      tallies_[branch.kind][branch.position] += layouts;
      total += layouts;
    };
    const auto weight_of = [&](const Branch& branch) {
      return weight * branch.ways * scales_[branch.kind];
    };
    if (depth + 2 == nodes_.size()) {  // The last ship must cover every hit that is left.
      for (const Branch& branch : node.branches) {
        if ((node.uncovered - cells_of_branch(branch)).empty()) tally(branch, weight_of(branch));
      }
    } else {
      sample(node.branches, budget, [&](const Branch& branch, double share) {
        tally(branch, count_below(depth, branch, std::max(share, 1.0),
                                  weight_of(branch) / std::min(share, 1.0)));
      });
    }
    return total;
  }

  /// Shares the budget among the branches, and visits those that are drawn, each with its share.
  template <class Visit>
  void sample(const std::vector<Branch>& branches, double budget, Visit visit) {
    double promise = 0;
    for (const Branch& branch : branches) promise += branch.promise;
    double credit = random_.fraction();
    for (const Branch& branch : branches) {
      const double share = budget * branch.promise / promise;
      if (share < 1) {
        exact_ = exact_ && branches.size() == 1;
        credit += share;
        if (credit < 1) continue;
        credit -= 1;
      }
      if (work_ > work_limit) return;
      visit(branch, share);
    }
  }

  void find_branches(Node& node) {
    node.branches.clear();
    if (node.uncovered.empty()) {
      branch_on_a_ship(node);
    } else if (node.uncovered.size() <= cells_left_) {
      branch_on_a_hit(node);
    }
    work_ += node.kinds.size() + node.branches.size();
  }

  double count_below(std::size_t depth, const Branch& branch, double budget, double weight) {
    const Node& node = nodes_[depth];
    const Size size = node.kinds[branch.kind].ship.size;
    Node& child = nodes_[depth + 1];
    child.uncovered = node.uncovered - cells_of_branch(branch);
    child.kinds = node.kinds;
    --child.kinds[branch.kind].count;
    work_ += child.kinds.size();
    for (ShipKind& kind : child.kinds) {
      if (kind.count == 0) continue;
      kind.positions = kind.positions - CellSet::overlapping(kind.ship.size, size, branch.position);
      if (kind.positions.empty()) return 0;
    }
    cells_left_ -= cell_count(size);
    const double layouts = count(depth + 1, budget, weight);
    cells_left_ += cell_count(size);
    return layouts;
  }

  /// Adds a branch for each way in which a ship could cover the first uncovered hit.
  void branch_on_a_hit(Node& node) const {
    constexpr double boost_per_hit = 6;
    const Cell hit = node.uncovered.first();
    for (std::size_t k = 0; k < node.kinds.size(); ++k) {
      const ShipKind& kind = node.kinds[k];
      if (kind.count == 0) continue;
      const CellSet over_hit = kind.positions & CellSet::overlapping(kind.ship.size, {1, 1}, hit);
      over_hit.for_each([&](Cell position) {
        const int hits = (CellSet::of(kind.ship.size, position) & node.uncovered).size();
        node.branches.push_back(
            {k, position, kind.count, kind.count * scales_[k] * boost_for(hits, boost_per_hit)});
      });
    }
  }

  /// Adds a branch for each position of the largest ship that is left.
  static void branch_on_a_ship(Node& node) {
    std::size_t k = 0;
    while (node.kinds[k].count == 0) ++k;
    node.kinds[k].positions.for_each([&](Cell position) {
      node.branches.push_back({k, position});
    });
  }

  [[nodiscard]] CellSet cells_of_branch(const Branch& branch) const {
    return CellSet::of(evidence_.kinds[branch.kind].ship.size, branch.position);
  }

  const Evidence& evidence_;
  Random& random_;
  /// One for each depth.
  std::vector<Node> nodes_;
  // One for each kind.
  std::vector<Grid<double>> tallies_;
  std::vector<double> scales_;
  double layouts_ = 0;
  int cells_left_ = 0;
  std::size_t work_ = 0;
  bool exact_ = true;
};

}  // namespace

std::optional<Scores> score_by_layouts(const Evidence& evidence, Random& random) {
  std::optional<Scores> best;
  double budget = first_budget;
  for (int round = 0; round < most_searches; ++round) {
    const LayoutCounter counter(evidence, random, budget);
    // A search that was cut short favours the branches it came to first.
    if (counter.work() > work_limit && best) break;
    if (const std::optional<Scores> scores = counter.scores()) best = scores;
    if (counter.exact() || counter.work() >= enough_work) break;
    budget *= std::min(2.0 * enough_work / static_cast<double>(counter.work()), most_growth);
  }
  return best;
}

}  // namespace battleship

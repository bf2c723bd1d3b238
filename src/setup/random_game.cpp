#include "setup/random_game.h"

#include <algorithm>
#include <utility>

#include "rules/fleet.h"
#include "rules/geometry.h"
#include "setup/deal.h"

namespace battleship {
namespace {

Size random_size(Size least, Size most, Random& random) {
  const int width = random.between(least.width, most.width);
  return {width, random.between(least.height, most.height)};
}

Size random_area(Random& random) {
  if (random.one_in(8)) return largest_area;
  if (random.one_in(6)) return random_size({1, 1}, largest_area, random);
  return random_size({2, 2}, {7, 7}, random);
}

/// Grows the area until the fleet could fit twice, or it is the largest.
Size with_room_for(std::vector<Ship> fleet, Size area) {
  const std::vector<Ship> copy = fleet;
  fleet.insert(fleet.end(), copy.begin(), copy.end());
  while (area != largest_area && !may_fit(area, fleet)) {
    area = {std::min(area.width + 1, largest_area.width),
            std::min(area.height + 1, largest_area.height)};
  }
  return area;
}

/// Few cells in all, so that a win takes few shots and the game stays readable.
std::vector<Ship> random_fleet(Size area, Random& random) {
  const int ships = random.one_in(6) ? random.between(5, 12) : random.between(1, 4);
  int cells_left = std::clamp(cell_count(area) * 2 / 3, 1, 12);
  std::vector<Ship> fleet;
  while (std::ssize(fleet) < ships && cells_left > 0) {
    const int longest = ships > 4 ? 2 : random.between(2, 5);
    const Size most{std::min(area.width, longest), std::min(area.height, longest)};
    Size size = random_size({1, 1}, most, random);
    if (random.one_in(2)) (random.one_in(2) ? size.width : size.height) = 1;
    if (cell_count(size) > cells_left) continue;
    cells_left -= cell_count(size);
    fleet.push_back({random.one_in(2) ? ShipType::P : ShipType::Q, size});
  }
  return fleet;
}

/// The hits that would win, in any order, among stray and repeated shots. Half the lists are then
/// cut short, and the rest may have missiles to spare.
std::vector<Cell> random_targets(const GameConfig& game, Player player,
                                 std::optional<std::size_t> missiles, Random& random) {
  std::vector<Cell> hits;
  for (std::size_t i = 0; i < game.fleet.size(); ++i) {
    const Ship ship = game.fleet[i];
    for (const Cell cell : cells_of(ship.size, game.positions[opponent(player)][i])) {
      hits.insert(hits.end(), static_cast<std::size_t>(hits_to_destroy(ship.type)), cell);
    }
  }
  random.shuffle(hits);

  const std::vector<Cell> cells = cells_of(game.area);
  std::vector<Cell> targets;
  for (const Cell hit : hits) {
    while (random.one_in(3)) {
      targets.push_back(random.pick(!targets.empty() && random.one_in(3) ? targets : cells));
    }
    targets.push_back(hit);
  }

  std::size_t length =
      random.one_in(2) ? 1 + random.below(targets.size()) : targets.size() + random.below(3);
  length = missiles.value_or(length);
  while (targets.size() < length) targets.push_back(random.pick(cells));
  targets.resize(length);
  return targets;
}

std::variant<GameConfig, NoLayout> laid_out(Size area, std::vector<Ship> fleet,
                                            std::uint64_t seed) {
  const std::variant<PerPlayer<Layout>, NoLayout> layouts = deal_layouts(area, fleet, seed);
  if (const auto* failure = std::get_if<NoLayout>(&layouts)) return *failure;
  return GameConfig{area, std::move(fleet), std::get<PerPlayer<Layout>>(layouts), {}};
}

std::optional<std::size_t> missiles_of(const GameOptions& options, Player player) {
  return options.missiles ? std::optional((*options.missiles)[player]) : std::nullopt;
}

/// Whatever was left to chance gives way if the ships do not fit.
std::variant<GameConfig, NoLayout> random_fleets(const GameOptions& options) {
  if (options.area && options.fleet) return laid_out(*options.area, *options.fleet, options.seed);
  Random for_area = random_for(options.seed, Purpose::Area);
  const Size area = options.area ? *options.area : random_area(for_area);
  if (options.fleet) {
    const Size roomy = with_room_for(*options.fleet, area);
    auto game = laid_out(roomy, *options.fleet, options.seed);
    if (std::holds_alternative<GameConfig>(game) || roomy == largest_area) return game;
    return laid_out(largest_area, *options.fleet, options.seed);
  }
  Random for_fleet = random_for(options.seed, Purpose::Fleet);
  for (std::vector<Ship> fleet = random_fleet(area, for_fleet);; fleet.pop_back()) {
    auto game = laid_out(area, fleet, options.seed);
    if (std::holds_alternative<GameConfig>(game)) return game;
  }
}

}  // namespace

std::variant<GameConfig, NoLayout> random_game(const GameOptions& options) {
  std::variant<GameConfig, NoLayout> result = random_fleets(options);
  if (auto* game = std::get_if<GameConfig>(&result)) {
    for (const Player player : both_players) {
      Random random = random_for(options.seed, Purpose::Targets, player);
      game->targets[player] = random_targets(*game, player, missiles_of(options, player), random);
    }
  }
  return result;
}

std::variant<GameConfig, NoLayout> standard_game(const GameOptions& options) {
  return laid_out(options.area.value_or(standard_area), options.fleet.value_or(standard_fleet()),
                  options.seed);
}

void add_computer_targets(GameConfig& game, Level level, const GameOptions& options) {
  for (const Player player : both_players) {
    ComputerPlayer computer = seeded_computer(level, game.area, game.fleet, options.seed, player);
    BattleArea area = deploy(game, opponent(player));
    std::vector<Cell>& targets = game.targets[player];
    while (area.live_cells() > 0 && targets.size() != missiles_of(options, player)) {
      targets.push_back(computer.choose_target());
      computer.record(targets.back(), result_of(area.fire(targets.back())));
    }
  }
}

}  // namespace battleship

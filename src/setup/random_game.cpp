#include "setup/random_game.h"

#include <algorithm>
#include <utility>

#include "battleship/setup.h"
#include "rules/fleet.h"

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

/// A player's targets. The list starts as every hit that is needed to win, shuffled, with stray and
/// repeated shots mixed in. Its length is then set to `missiles`, if that is given. If not, half of
/// all lists are cut at a random point, and the others get up to two spare missiles.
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

/// In a crowded area, the search may place Player-1's fleet and then fail on Player-2's. `generate`
/// then copies the first layout. `play` searches again, since a copy would give the fleet away.
enum class SecondLayout : std::uint8_t { MayBeACopy, OfItsOwn };

/// Gives each player a random layout.
Fit place_fleets(GameConfig& game, std::uint64_t seed, SecondLayout second) {
  for (const Player player : both_players) {
    Random random = random_for(seed, Purpose::Positions, player);
    Placement placement = place_at_random(game.area, game.fleet, random);
    if (player == Player::Two && second == SecondLayout::MayBeACopy &&
        placement.fit != Fit::Found) {
      placement = {Fit::Found, game.positions.one};
    }
    constexpr int further_searches = 6;
    for (int i = 0; i < further_searches && player == Player::Two && placement.fit != Fit::Found;
         ++i) {
      placement = place_at_random(game.area, game.fleet, random);
    }
    if (placement.fit != Fit::Found) return placement.fit;
    game.positions[player] = placement.layout;
  }
  return Fit::Found;
}

/// If the ships do not fit, a random fleet loses a ship, or a random area becomes the largest.
GameConfig random_fleets(const GameOptions& options,
                         SecondLayout second = SecondLayout::MayBeACopy) {
  Random for_area = random_for(options.seed, Purpose::Area);
  Random for_fleet = random_for(options.seed, Purpose::Fleet);
  GameConfig game;
  game.area = options.area ? *options.area : random_area(for_area);
  game.fleet = options.fleet ? *options.fleet : random_fleet(game.area, for_fleet);
  if (options.fleet && !options.area) game.area = with_room_for(game.fleet, game.area);
  while (true) {
    const Fit fit = place_fleets(game, options.seed, second);
    if (fit == Fit::Found) return game;
    if (!options.fleet) {
      game.fleet.pop_back();
    } else if (options.area || std::exchange(game.area, largest_area) == largest_area) {
      throw NoLayout(fit);
    }
  }
}

GameOptions with_standard_defaults(GameOptions options) {
  if (!options.area) options.area = standard_area;
  if (!options.fleet) options.fleet = standard_fleet();
  return options;
}

}  // namespace

NoLayout::NoLayout(Fit fit)
    : std::runtime_error(fit == Fit::Impossible
                             ? "the fleet does not fit the area; change --area or --fleet"
                             : "the search found no layout for the fleet, though one may exist; "
                               "change --area, --fleet or --seed") {}

GameConfig random_game(const GameOptions& options) {
  GameConfig game = random_fleets(options);
  for (const Player player : both_players) {
    Random random = random_for(options.seed, Purpose::Targets, player);
    game.targets[player] = random_targets(game, player, options.missiles[player], random);
  }
  return game;
}

GameConfig standard_game(const GameOptions& options) {
  return random_fleets(with_standard_defaults(options));
}

GameConfig secret_game(const GameOptions& options) {
  return random_fleets(with_standard_defaults(options), SecondLayout::OfItsOwn);
}

}  // namespace battleship

#include "support/naive_referee.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

namespace battleship::test {
namespace {

struct Ship {
  /// Its type and size, as in "P 2 1".
  std::string shape;
  std::vector<std::string> cells{};
};

struct Extent {
  int width = 0;
  int height = 0;
};

struct Side {
  std::string name;
  std::map<std::string, int> hits_left{};
  std::deque<std::string> missiles{};
  std::vector<Ship> afloat{};
  /// The Q cell that was last left with one hit to take.
  std::string damaged{};
};

int hits_for(char type, int place_in_ship, Flaw flaw) {
  if (type == 'P') return flaw == Flaw::PTakesTwoHits ? 2 : 1;
  const bool bare = flaw == Flaw::QArmouredInFirstCellOnly && place_in_ship > 0;
  return bare || flaw == Flaw::QDiesInOneHit ? 1 : 2;
}

bool ignores_height(Flaw flaw, char type, int width) {
  if (flaw == Flaw::ThinQShipHeightIgnored) return type == 'Q' && width == 1;
  return flaw == Flaw::HeightIgnored || (flaw == Flaw::QHeightIgnored && type == 'Q');
}

/// Whether a ship lacks the cell in that row and column of it.
bool leaves_out(int row, int column, Extent ship, Flaw flaw) {
  if (row == 0 || column == 0) return false;
  const bool inside = row < ship.height - 1 && column < ship.width - 1;
  return flaw == Flaw::FirstRowAndColumnOnly || (flaw == Flaw::HollowShips && inside);
}

/// A ship's line without its two positions.
std::string shape_of(const std::string& line) { return line.substr(0, line.size() - 6); }

void read_ship(const std::string& line, Flaw flaw, std::array<Side, 2>& sides) {
  std::istringstream fields(line);
  char type = 0;
  int width = 0;
  int height = 0;
  fields >> type >> width >> height;
  if (ignores_height(flaw, type, width)) height = 1;
  if (flaw == Flaw::WidthAndHeightSwapped) std::swap(width, height);
  for (Side& side : sides) {
    std::string corner;
    fields >> corner;
    int row = corner[0] - 'A';
    int column = corner[1] - '1';
    if (flaw == Flaw::RowAndColumnSwapped || (flaw == Flaw::PShipFromSwappedCell && type == 'P'))
      std::swap(row, column);
    const int slant = flaw == Flaw::PShipOnTheDiagonal && type == 'P' ? 1 : 0;
    side.afloat.push_back({shape_of(line)});
    for (int i = 0; i < width * height; ++i) {
      if (leaves_out(i / width, i % width, {width, height}, flaw)) continue;
      const std::string cell{static_cast<char>('A' + row + i / width),
                             static_cast<char>('1' + column + i % width + slant * (i / width))};
      if (flaw == Flaw::OneBoardForBoth) sides[0].hits_left.erase(cell);
      side.hits_left[cell] = hits_for(type, i, flaw);
      side.afloat.back().cells.push_back(cell);
    }
  }
}

/// Where ships are kept in a set, this is what tells them apart.
std::string key_of(const std::string& ship, Flaw flaw) {
  if (flaw == Flaw::OneShipInEachRow) return ship.substr(ship.size() - 5, 1);
  if (flaw == Flaw::OneShipOfEachType) return ship.substr(0, 1);
  return flaw == Flaw::TwinShipDropped ? shape_of(ship) : ship;
}

std::array<Side, 2> read_sides(const std::string& game, Flaw flaw) {
  std::array<Side, 2> sides{Side{"Player-1"}, Side{"Player-2"}};
  std::istringstream in(game);
  std::string line;
  std::getline(in, line);
  std::getline(in, line);
  const int ships = std::stoi(line);
  std::set<std::string> kept;
  for (int ship = 0; ship < ships && std::getline(in, line); ++ship) {
    const bool ignored =
        (flaw == Flaw::OnlyTwoShips && ship >= 2) || (flaw == Flaw::OnlyThreeShips && ship >= 3);
    if (!ignored && kept.insert(key_of(line, flaw)).second) read_ship(line, flaw, sides);
  }
  for (Side& side : sides) {
    std::getline(in, line);
    std::istringstream targets(line);
    for (std::string target; targets >> target;) {
      const bool is_a_type = target[0] == 'P' || target[0] == 'Q';
      if (!is_a_type || flaw != Flaw::RowsPAndQTakenForTypes) side.missiles.push_back(target);
    }
  }
  if (flaw == Flaw::PlayersKnownByTheirTargets && sides[1].missiles == sides[0].missiles)
    sides[1].name = sides[0].name;
  return sides;
}

/// Takes a ship with no live cell, if there is one, off the list of those afloat.
void remove_wreck(Side& side, Flaw flaw) {
  auto wreck = std::ranges::find_if(side.afloat, [&](const Ship& ship) {
    return std::ranges::all_of(ship.cells, [&](const std::string& cell) {
      return !side.hits_left.contains(cell) || side.hits_left[cell] <= 0;
    });
  });
  if (wreck == side.afloat.end()) return;
  if (flaw == Flaw::SinkingRemovesFirstTwin) {
    wreck = std::ranges::find(side.afloat, wreck->shape, &Ship::shape);
    for (const std::string& cell : wreck->cells) side.hits_left.erase(cell);
  }
  side.afloat.erase(wreck);
}

/// Where cells are kept by a number, this is that number.
int key_of(const std::string& cell, Extent area, Flaw flaw) {
  const int row = cell[0] - 'A';
  const int column = cell[1] - '1';
  return flaw == Flaw::KeyWrapsAt64 ? (row * area.width + column) % 64 : row * area.height + column;
}

/// The cell that a shot lands on. Water that shares its key with a ship's cell is taken for that.
std::string landing(const std::string& target, const Side& side, Extent area, Flaw flaw) {
  const bool keyed = flaw == Flaw::KeyMultipliesRowByHeight || flaw == Flaw::KeyWrapsAt64;
  if (!keyed || side.hits_left.contains(target)) return target;
  for (const auto& [cell, hits] : side.hits_left) {
    if (key_of(cell, area, flaw) == key_of(target, area, flaw)) return cell;
  }
  return target;
}

/// Whether the shot hits.
bool take_shot(Side& side, const std::string& target, Flaw flaw) {
  if (!side.hits_left.contains(target)) return false;
  const int before = side.hits_left[target]--;
  if (before < 0 && flaw == Flaw::HitCounterPassesZero) return true;
  if (before <= 0) return flaw == Flaw::DestroyedCellIsHit;
  if (before == 2 && flaw == Flaw::OneDamagedQCellRemembered) {
    const std::string forgotten = std::exchange(side.damaged, target);
    if (!forgotten.empty() && side.hits_left[forgotten] == 1) side.hits_left[forgotten] = 2;
  }
  remove_wreck(side, flaw);
  return true;
}

bool sunk(const Side& side, Flaw flaw) {
  int strength = 0;
  for (const auto& [cell, hits] : side.hits_left) strength += std::max(hits, 0);
  return (flaw == Flaw::StrengthKeptInAByte ? strength % 256 : strength) == 0;
}

/// The last lines, once the game is over.
std::optional<std::string> result(const std::array<Side, 2>& sides, std::size_t turn, Flaw flaw) {
  const std::string draw = flaw == Flaw::NoDrawLine ? "" : "The battle ended in a draw\n";
  const bool no_missiles = sides[0].missiles.empty() && sides[1].missiles.empty();
  if (no_missiles && flaw == Flaw::DrawBeforeWin) return draw;
  for (std::size_t loser = 0; loser < 2; ++loser) {
    const bool unnoticed =
        flaw == Flaw::PlaysOnAfterWin || (flaw == Flaw::WinOneTurnLate && turn % 2 != loser);
    const bool behind = flaw == Flaw::MoreSinkingsWin && no_missiles &&
                        sides[loser].afloat.size() < sides[1 - loser].afloat.size();
    if (!(sunk(sides[loser], flaw) || behind) || (unnoticed && !no_missiles)) continue;
    return sides[1 - loser].name + " won the battle\n" +
           (flaw == Flaw::WinAndDraw && no_missiles ? draw : "");
  }
  return no_missiles ? std::optional(draw) : std::nullopt;
}

bool refuses(Extent area, std::size_t ships, Flaw flaw) {
  if (flaw == Flaw::OneColumnRefused) return area.width == 1;
  return flaw == Flaw::ShipsLimitedToWidthPlusHeight &&
         std::cmp_greater(ships, area.width + area.height);
}

}  // namespace

std::string naive_referee(const std::string& game, Flaw flaw) {
  const Extent area{game[0] - '0', game[2] - 'A' + 1};
  std::array<Side, 2> sides = read_sides(game, flaw);
  if (refuses(area, sides[0].afloat.size(), flaw)) return "Invalid game\n";
  const std::size_t missiles = sides[0].missiles.size() + sides[1].missiles.size();
  std::string out;
  for (std::size_t turn = 0, step = 0;; ++step) {
    const bool untested = flaw == Flaw::OpeningShotCannotWin && step == 1;
    if (const std::optional<std::string> end = result(sides, turn, flaw); end && !untested)
      return out + *end;
    if (flaw == Flaw::AsManyTurnsAsMissiles && turn == missiles) return out;

    Side& shooter = sides[turn % 2];
    if (shooter.missiles.empty()) {
      out += shooter.name + " has no more missiles left to launch\n";
      ++turn;
      continue;
    }
    const std::string target = shooter.missiles.front();
    shooter.missiles.pop_front();
    Side& other = sides[1 - turn % 2];
    const bool hit = take_shot(other, landing(target, other, area, flaw), flaw);
    out += shooter.name + " fires a missile with target " + target +
           (hit ? " which got hit\n" : " which got miss\n");
    if (!hit || flaw == Flaw::NoExtraTurn) ++turn;
  }
}

}  // namespace battleship::test

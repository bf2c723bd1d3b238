#include "support/naive_referee.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

namespace battleship::test {
namespace {

struct Side {
  std::string name;
  std::map<std::string, int> hits_left;
  std::deque<std::string> missiles;
};

int hits_for(char type, int place_in_ship, Flaw flaw) {
  if (type == 'P') return flaw == Flaw::PTakesTwoHits ? 2 : 1;
  const bool bare = flaw == Flaw::QArmouredInFirstCellOnly && place_in_ship > 0;
  return bare || flaw == Flaw::QDiesInOneHit ? 1 : 2;
}

void read_ship(const std::string& line, Flaw flaw, std::array<Side, 2>& sides) {
  std::istringstream fields(line);
  char type = 0;
  int width = 0;
  int height = 0;
  fields >> type >> width >> height;
  if (flaw == Flaw::HeightIgnored || (flaw == Flaw::QHeightIgnored && type == 'Q')) height = 1;
  if (flaw == Flaw::WidthAndHeightSwapped) std::swap(width, height);
  for (Side& side : sides) {
    std::string corner;
    fields >> corner;
    int row = corner[0] - 'A';
    int column = corner[1] - '1';
    if (flaw == Flaw::RowAndColumnSwapped || (flaw == Flaw::PShipFromSwappedCell && type == 'P'))
      std::swap(row, column);
    const int slant = flaw == Flaw::PShipOnTheDiagonal && type == 'P' ? 1 : 0;
    for (int i = 0; i < width * height; ++i) {
      if (flaw == Flaw::FirstRowAndColumnOnly && i / width > 0 && i % width > 0) continue;
      const std::string cell{static_cast<char>('A' + row + i / width),
                             static_cast<char>('1' + column + i % width + slant * (i / width))};
      if (flaw == Flaw::OneBoardForBoth) sides[0].hits_left.erase(cell);
      side.hits_left[cell] = hits_for(type, i, flaw);
    }
  }
}

/// Where ships are kept in a set, this is what tells them apart.
std::string key_of(const std::string& ship, Flaw flaw) {
  if (flaw == Flaw::OneShipInEachRow) return ship.substr(ship.size() - 5, 1);
  if (flaw == Flaw::OneShipOfEachType) return ship.substr(0, 1);
  return flaw == Flaw::TwinShipDropped ? ship.substr(0, ship.size() - 6) : ship;
}

std::array<Side, 2> read_sides(const std::string& game, Flaw flaw) {
  std::array<Side, 2> sides{Side{"Player-1", {}, {}}, Side{"Player-2", {}, {}}};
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
    for (std::string target; targets >> target;) side.missiles.push_back(target);
  }
  return sides;
}

bool sunk(const Side& side) {
  return std::ranges::all_of(side.hits_left, [](const auto& cell) { return cell.second <= 0; });
}

/// The last lines, once the game is over.
std::optional<std::string> result(const std::array<Side, 2>& sides, std::size_t turn, Flaw flaw) {
  const std::string draw = flaw == Flaw::NoDrawLine ? "" : "The battle ended in a draw\n";
  const bool no_missiles = sides[0].missiles.empty() && sides[1].missiles.empty();
  if (no_missiles && flaw == Flaw::DrawBeforeWin) return draw;
  for (std::size_t loser = 0; loser < 2; ++loser) {
    const bool unnoticed =
        flaw == Flaw::PlaysOnAfterWin || (flaw == Flaw::WinOneTurnLate && turn % 2 != loser);
    if (!sunk(sides[loser]) || (unnoticed && !no_missiles)) continue;
    return sides[1 - loser].name + " won the battle\n" +
           (flaw == Flaw::WinAndDraw && no_missiles ? draw : "");
  }
  return no_missiles ? std::optional(draw) : std::nullopt;
}

}  // namespace

std::string naive_referee(const std::string& game, Flaw flaw) {
  std::array<Side, 2> sides = read_sides(game, flaw);
  std::string out;
  for (std::size_t turn = 0;;) {
    if (const std::optional<std::string> end = result(sides, turn, flaw)) return out + *end;

    Side& shooter = sides[turn % 2];
    if (shooter.missiles.empty()) {
      out += shooter.name + " has no more missiles left to launch\n";
      ++turn;
      continue;
    }
    const std::string target = shooter.missiles.front();
    shooter.missiles.pop_front();
    std::map<std::string, int>& cells = sides[1 - turn % 2].hits_left;
    const bool hit =
        cells.contains(target) && (cells[target]-- > 0 || flaw == Flaw::DestroyedCellIsHit);
    out += shooter.name + " fires a missile with target " + target +
           (hit ? " which got hit\n" : " which got miss\n");
    if (!hit || flaw == Flaw::NoExtraTurn) ++turn;
  }
}

}  // namespace battleship::test

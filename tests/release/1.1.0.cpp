// Uses every public name that release 1.1.0 added, as its users could. If it stops compiling or
// passing, a change has broken somebody's program. Edit it only for a break that has its upgrade
// step in samples/CHANGELOG.md.
#include <battleship/notation.h>
#include <battleship/parser.h>
#include <battleship/setup.h>
#include <battleship/turn_engine.h>

#include <iostream>
#include <set>
#include <sstream>
#include <utility>

using namespace battleship;

namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

template <class Call>
bool is_misuse(Call call) {
  try {
    call();
  } catch (const std::invalid_argument&) {
    return true;
  }
  return false;
}

constexpr PerPlayer<int> counts;
static_assert(counts.one == 0 && counts[Player::Two] == 0);
static_assert(standard_area == Size{9, 9});
static_assert(Cell(0, 8) < Cell(1, 0) && std::is_gt(Cell(0, 1) <=> Cell(0, 0)));

// A second overload of any of these would stop this compiling.
const auto read_cell = &parse_cell;
const auto write = &write_game;
const auto make_fleet = &standard_fleet;
const auto make_layout = &random_layout;

void use_notation() {
  const std::optional<Cell> cell = read_cell(std::string_view("d4"));
  require(cell == Cell(3, 3) && !parse_cell("D10") && !parse_cell(std::string()), "parse_cell");
  require(*std::set<Cell>{Cell(1, 0), Cell(0, 8)}.begin() == Cell(0, 8), "the order of cells");
  parse_cell("A1");

  GameConfig game = parse_game("3x2\nq 1 a a1 b2\n-\nA1,A1\n").config;
  std::ostringstream out;
  write(out, game);
  game.positions.one.clear();
  require(is_misuse([&] { write_game(out, game); }), "an illegal game");
  require(out.str() == "3 B\n1\nQ 1 1 A1 B2\n-\nA1 A1\n", "write_game");
  require(parse_game(out.str() + "Output:\n").warning.value().line == 6, "the unread rest");
}

void use_setup() {
  const std::vector<Ship> fleet = make_fleet();
  const std::optional<std::vector<Cell>> layout = make_layout(standard_area, fleet, 1);
  std::ostringstream out;
  write_game(out, {standard_area, fleet, {layout.value(), layout.value()}, {}});
  require(out.str() ==
              "9 I\n5\nP 5 1 H3 H3\nP 1 4 B7 B7\nQ 3 1 G5 G5\nP 1 3 B2 B2\nQ 2 2 B4 B4\n-\n-\n",
          "the standard fleet, as seed 1 places it");
  require(!random_layout({4, 4}, fleet, 1), "a fleet that does not fit");
  require(is_misuse([&] { random_layout({10, 4}, fleet, 1); }), "an illegal area");
  standard_fleet();
}

void use_engine() {
  const TurnEngine start(parse_game("1 A\nP 1 1 A1 A1\nA1\n-\n").config);
  TurnEngine engine = start;
  engine.fire(Cell());
  const std::optional<Player> winner = engine.winner();
  require(!start.winner() && winner == Player::One, "winner");
}

}  // namespace

int main() {
  try {
    use_notation();
    use_setup();
    use_engine();
  } catch (const std::exception& error) {
    std::cerr << "changed since 1.1.0: " << error.what() << '\n';
    return 1;
  }
}

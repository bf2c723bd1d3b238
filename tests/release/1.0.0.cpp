// Uses every public name of release 1.0.0 as its users could. If it stops compiling or passing, a
// change has broken somebody's program. Edit it only for a break that has its upgrade step in
// samples/CHANGELOG.md.
#include <battleship/battle_area.h>
#include <battleship/computer_player.h>
#include <battleship/event.h>
#include <battleship/game_config.h>
#include <battleship/parser.h>
#include <battleship/transcript.h>
#include <battleship/turn_engine.h>
#include <battleship/types.h>

#include <iostream>
#include <map>
#include <sstream>
#include <tuple>
#include <type_traits>
#include <utility>

using namespace battleship;

// What a user had to write for themselves. A later name in the same headers would clash with these.
namespace battleship {
bool operator<(const Cell& left, const Cell& right) { return to_string(left) < to_string(right); }
}  // namespace battleship
constexpr Size standard_area{9, 9};
std::vector<Ship> standard_fleet() { return {{ShipType::P, {5, 1}}}; }
Cell parse_cell(std::string_view name) { return {name[0] - 'A', name[1] - '1'}; }
void write_game(std::ostream& out, const GameConfig& game) { out << game.fleet.size(); }

namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

template <class Error, class Call>
void require_throw(Call call, const char* what) {
  try {
    call();
  } catch (const Error&) {
    return;
  }
  require(false, what);
}

constexpr std::string_view small_game = "3 B\n1\nQ 1 1 A1 B2\nB2 C1\nA1 A1 A2\n";

static_assert(opponent(Player::One) == Player::Two && largest_area == Size{9, 26});
static_assert(Cell(3, 1).row() == 3 && Cell(3, 1).column() == 1 && Cell() == Cell(0, 0));
static_assert(contains(standard_area, Cell(8, 8)) && !contains(standard_area, Cell(9, 0)));
static_assert(result_of(Impact::Damaged) == ShotResult::Hit);
static_assert(PerPlayer<int>{1, 2}[Player::Two] == 2);
static_assert(PerPlayer<int>{.one = 1, .two = 2} == PerPlayer<int>{1, 2});
static_assert(!std::is_default_constructible_v<PerPlayer<BattleArea>>);
static_assert(std::is_same_v<Event, std::variant<Shot, OutOfMissiles, Victory, Draw>>);
static_assert(std::is_base_of_v<std::runtime_error, InputError>);

// With no default, a new enumerator is a warning.
int number_of(Impact impact) {
  switch (impact) {
    case Impact::Water: return 0;
    case Impact::OutsideArea: return 1;
    case Impact::AlreadyDestroyed: return 2;
    case Impact::Damaged: return 3;
    case Impact::Destroyed: return 4;
  }
  return -1;
}

const char* win_in(Format format) {
  switch (format) {
    case Format::Text:
    case Format::Short: return "Player-2 won the battle";
    case Format::Json: return R"({"event":"victory","player":2})";
  }
  return "";
}

void use_values() {
  const auto [type, size] = Ship{.type = ShipType::Q, .size = {.width = 2, .height = 3}};
  const auto [width, height] = size;
  require(type == ShipType::Q && width == 2 && height == 3, "Ship");
  const auto [shooter, target, impact] = Shot{Player::Two, Cell(3, 1), Impact::Damaged};
  require(to_string(shooter) + to_string(target) == "Player-2D2" && number_of(impact) == 3, "Shot");
  const auto [skipper] = OutOfMissiles{.player = Player::One};
  const auto [victor] = Victory{.player = Player::Two};
  require(skipper != victor && Event(Draw{}) == Event(Draw{}), "Event");
  const std::map<Cell, ShotResult> seen{{parse_cell("B1"), ShotResult::Miss},
                                        {parse_cell("A2"), ShotResult::Hit}};
  require(seen.begin()->first == Cell(0, 1), "a user's own order of cells");
  require_throw<std::out_of_range>([] { return Cell(26, 0); }, "Cell");
  opponent(Player::One);
  contains(largest_area, Cell());
  result_of(Impact::Water);
  to_string(Cell());
  to_string(Player::One);
}

void use_parser() {
  const auto [config, warning] = parse_game(small_game);
  const auto& [area, fleet, positions, targets] = config;
  const auto& [first, second] = targets;
  require(first.size() == 2 && second.size() == 3, "PerPlayer");
  require(config == GameConfig{area, fleet, positions, targets}, "GameConfig");
  const auto [line, column, message, excerpt] = warning.value();
  require(line == 4 && column == 4 && excerpt == "  B2 C1\n     ^~\n", "the warning");
  const InputError error(Diagnostic{line, column, message, excerpt});
  require(error.what() == message && error.diagnostic().line == 4, "InputError");

  std::istringstream in{std::string(small_game)};
  const ParsedGame same{parse_game(in).config, std::nullopt};
  require(same.config == config, "a stream");
  require_throw<std::ios_base::failure>([&] { parse_game(in); }, "a spent stream");
  require_throw<InputError>([] { parse_game("5 E"); }, "half a game");
  // An unfinished save opens, with a warning.
  require(parse_game("# unfinished\n1 A\nP 1 1 A1 A1\n-\n-\n").warning.has_value(), "a save");
  std::ostringstream out;
  write_game(out, config);
  require(out.str() == "1", "a user's own write_game");
}

void use_engine() {
  BattleArea area(standard_area);
  const Ship ship = standard_fleet().front();
  require(area.can_place(ship, Cell()), "can_place");
  area.place(ship, Cell());
  require_throw<std::invalid_argument>([&] { area.place(ship, Cell()); }, "place");
  area.fire(Cell());
  const auto [index, type, hits_left] = area.at(Cell()).value_or(ShipCell{9, ShipType::Q, 9});
  require(index == 0 && type == ShipType::P && hits_left == 0, "ShipCell");
  require(area.size() == standard_area && area.live_cells() == 4, "BattleArea");

  const std::pair<PerPlayer<BattleArea>, PerPlayer<std::size_t>> sides{{area, area}, {1, 0}};
  TurnEngine engine = std::make_from_tuple<TurnEngine>(sides);
  require(engine.needs_target() && engine.to_move() == Player::One, "the start");
  require_throw<std::logic_error>([&] { engine.advance(); }, "advance");
  engine.fire(Cell(0, 1));
  engine.advance();
  require(engine.finished() && engine.missiles_left(Player::One) == 0, "the end");
  require(engine.area(Player::Two).live_cells() == 3, "area");
}

void use_referee() {
  const GameConfig game = parse_game(small_game).config;
  std::vector<Event> events;
  referee(game, [&](const Event& event) { events.push_back(event); });
  require(events.size() == 5, "referee");
  for (const Format format : {Format::Text, Format::Short, Format::Json}) {
    std::ostringstream out;
    write_transcript(out, game, format);
    require(out.str().ends_with(to_string(events.back(), format) + '\n'), "write_transcript");
    require(to_string(events.back(), format) == win_in(format), "to_string");
  }
  std::ostringstream out;
  write_transcript(out, game);
  to_string(events.front());

  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    ComputerPlayer computer(level, game.area, game.fleet, 1);
    TurnEngine engine(
        GameConfig{game.area, game.fleet, game.positions, {std::vector<Cell>(12), {}}});
    run_turns(
        engine, [&](Player) { return computer.choose_target(); },
        [&](const Event& event) {
          if (const Shot* shot = std::get_if<Shot>(&event)) {
            computer.record(shot->target, result_of(shot->impact));
          }
        });
    require(engine.area(Player::Two).live_cells() == 0, "ComputerPlayer");
  }
}

}  // namespace

int main() {
  try {
    use_values();
    use_parser();
    use_engine();
    use_referee();
  } catch (const std::exception& error) {
    std::cerr << "changed since 1.0.0: " << error.what() << '\n';
    return 1;
  }
}

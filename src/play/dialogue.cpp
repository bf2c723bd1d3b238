#include "play/dialogue.h"

#include <ostream>

#include "input/fields.h"
#include "input/messages.h"
#include "output/board.h"
#include "platform/platform.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

constexpr std::string_view help =
    R"(Destroy every cell of the other fleet. A P cell takes one hit and a Q cell two,
so a cell that you hit once may still be live. A hit earns another shot. Ships
may touch and are never rotated, and nobody is told when one sinks.
  D4       a cell: row letter, then column digit
  random   while placing: put all remaining ships at random
  hint     while firing: where the hard computer would fire
  quit     leave the game
)";

std::string position_prompt(const GameConfig& game, std::size_t index) {
  const Ship ship = game.fleet[index];
  return "Ship " + std::to_string(index + 1) + " of " + std::to_string(game.fleet.size()) + ", " +
         name_of(ship) + ": its top-left cell (" + extent_of(position_range(game.area, ship.size)) +
         "), or random:";
}

/// Why the answer cannot place the next ship. Where the opponent is watching, it names no cell.
std::optional<std::string> position_fault(const GameConfig& game, const Layout& placed,
                                          Player owner, std::string_view answer, Secrecy secrecy) {
  const std::optional<Cell> cell = cell_named(answer);
  const Field field{FieldKind::Position, placed.size() + 1, owner};
  std::optional<std::string> fault =
      cell ? placement_fault(deploy(game, placed), field, game.fleet[placed.size()].size, *cell)
           : messages::not_a_cell(answer);
  if (!fault || secrecy == Secrecy::Open) return fault;
  return cell ? "The ship would overhang the area or overlap another"
              : "That is not a cell; a cell is a row letter, then a column digit";
}

}  // namespace

std::optional<std::string> Dialogue::ask(const std::string& prompt, Secrecy secrecy) {
  while (true) {
    const std::optional<Snippet> line = prompter_.ask(prompt, secrecy);
    if (!line || platform::interrupted()) return std::nullopt;
    Snippet rest = *line;
    const Snippet word = rest.take_word();
    const std::string_view answer = (rest.blank() ? word : line->trimmed()).text();
    if (equals_ignoring_case(answer, "quit")) return std::nullopt;
    if (equals_ignoring_case(answer, "help")) {
      console_.err << help;
    } else if (!answer.empty()) {
      return std::string(answer);
    }
  }
}

std::optional<std::string> Dialogue::ask_for_position(const GameConfig& game, const Layout& placed,
                                                      Player owner, Secrecy secrecy) {
  if (secrecy == Secrecy::Open) {
    console_.err << '\n';
    draw_boards(console_.err, {owners_view("Your fleet", deploy(game, placed))}, console_.colour);
  }
  while (std::optional<std::string> answer = ask(position_prompt(game, placed.size()), secrecy)) {
    if (equals_ignoring_case(*answer, "random")) return answer;
    const std::optional<std::string> fault = position_fault(game, placed, owner, *answer, secrecy);
    if (!fault) return answer;
    console_.err << *fault << ".\n";
  }
  return std::nullopt;
}

std::optional<Layout> Dialogue::ask_for_layout(const GameConfig& game, Player owner,
                                               Secrecy secrecy, Random& random) {
  Layout placed;
  // A way to finish what is placed. Seeking it at each step finds a dead end at once.
  Placement whole{Fit::Found, game.positions[owner]};
  while (placed.size() < game.fleet.size()) {
    const std::optional<std::string> answer = ask_for_position(game, placed, owner, secrecy);
    if (!answer) return std::nullopt;
    if (const std::optional<Cell> position = cell_named(*answer)) {
      placed.push_back(*position);
      whole = place_at_random(game.area, game.fleet, random, placed);
      // Where the search merely gave up, the person may still know a way.
      if (whole.fit != Fit::Impossible) continue;
    } else if (whole.fit == Fit::Found) {
      return whole.layout;
    }
    console_.err << "There is no room left for the remaining ships. Start again from ship 1.\n";
    placed.clear();
    whole = {Fit::Found, game.positions[owner]};
  }
  return placed;
}

std::optional<Cell> Dialogue::ask_for_target(Player shooter, Size area, const ShotChart& chart,
                                             const ComputerPlayer& adviser) {
  const std::string prompt = to_string(shooter) + ", your target (or hint, help, quit):";
  while (const std::optional<std::string> answer = ask(prompt, Secrecy::Open)) {
    const std::optional<Cell> cell = cell_named(*answer);
    if (equals_ignoring_case(*answer, "hint")) {
      console_.err << "Hint: try " << to_string(adviser.choose_target()) << ".\n";
    } else if (!cell) {
      console_.err << messages::not_a_cell(*answer) << ".\n";
    } else if (!contains(area, *cell)) {
      console_.err << to_string(*cell) << " is outside the area (" << extent_of(area) << ").\n";
    } else if (chart.spent(*cell)) {
      const bool twice = chart.at(*cell) == Sighting::HitTwice;
      console_.err << to_string(*cell) << " is spent: you have already "
                   << (twice ? "hit it twice" : "missed there") << ".\n";
    } else {
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace battleship

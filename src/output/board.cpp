#include "output/board.h"

#include <algorithm>
#include <array>
#include <ostream>
#include <string_view>
#include <utility>

#include "text/names.h"
#include "text/strings.h"

namespace battleship {
namespace {

/// With its labels and a prompt, a taller board scrolls on a screen of 24 lines.
constexpr int tallest_in_sight = 15;

struct Style {
  Mark mark;
  char symbol;
  Paint paint;
  std::string_view meaning;
};

/// In the order of Mark.
constexpr std::array<Style, 7> styles{{
    {Mark::Blank, '.', Paint::Faint, "no shot"},
    {Mark::Miss, 'o', Paint::Cyan, "miss"},
    {Mark::Hit, 'x', Paint::BoldYellow, "hit once"},
    {Mark::Destroyed, '#', Paint::BoldRed, "destroyed"},
    {Mark::P, 'P', Paint::Green, "takes one hit"},
    {Mark::Q, 'Q', Paint::BoldGreen, "takes two"},
    {Mark::DamagedQ, 'q', Paint::BoldYellow, "Q hit once"},
}};

std::string painted(Mark mark, Colour colour) {
  const Style& style = styles.at(static_cast<std::size_t>(mark));
  return start_of(style.paint, colour) + style.symbol + start_of(Paint::Plain, colour);
}

Mark mark_of(ShipCell cell) {
  if (cell.hits_left == 0) return Mark::Destroyed;
  if (cell.type == ShipType::P) return Mark::P;
  return cell.hits_left == 1 ? Mark::DamagedQ : Mark::Q;
}

Mark mark_of(Sighting sighting) {
  if (sighting == Sighting::Untried) return Mark::Blank;
  if (sighting == Sighting::Missed) return Mark::Miss;
  return sighting == Sighting::HitOnce ? Mark::Hit : Mark::Destroyed;
}

/// The board's lines, each padded to the same width on screen.
std::vector<std::string> lines_of(const Board& board, Colour colour) {
  const std::size_t grid_width = 2 + 3 * static_cast<std::size_t>(board.area.width);
  // Room for any title, so that the second board does not shift from turn to turn.
  constexpr std::size_t width = 34;
  std::vector<std::string> lines{board.title, "  "};
  lines.front().resize(width, ' ');
  for (int column = 0; column < board.area.width; ++column) {
    lines.back() += {' ', column_digit(column), ' '};
  }
  for (const Cell cell : cells_of(board.area)) {
    if (cell.row() < board.first_row) continue;
    if (cell.column() == 0) lines.push_back({row_letter(cell.row()), ' '});
    const bool latest = std::ranges::count(board.latest_shots, cell) > 0;
    lines.back() +=
        (latest ? '[' : ' ') + painted(board.marks[cell], colour) + (latest ? ']' : ' ');
  }
  if (board.area.height - board.first_row > tallest_in_sight) lines.push_back(lines[1]);
  for (std::size_t i = 1; i < lines.size(); ++i) lines[i].append(width - grid_width, ' ');
  return lines;
}

void draw_legend(std::ostream& out, const std::vector<Board>& boards, Legend legend) {
  std::vector<std::string> entries;
  for (const Style& style : styles) {
    const auto shows_it = [&](const Board& board) {
      return std::ranges::any_of(cells_of(board.area),
                                 [&](Cell cell) { return board.marks[cell] == style.mark; });
    };
    if (legend == Legend::Whole || std::ranges::any_of(boards, shows_it)) {
      entries.push_back(std::string{style.symbol, ' '}.append(style.meaning));
    }
  }
  if (legend == Legend::Whole) entries.emplace_back("[ ] latest shots");
  out << wrapped(entries, "   ");
}

}  // namespace

Board shooters_view(std::string title, Size area, const ShotChart& shots) {
  Board board{std::move(title), area, {}, {}};
  for (const Cell cell : cells_of(area)) board.marks[cell] = mark_of(shots.at(cell));
  return board;
}

Board owners_view(std::string title, const BattleArea& area, const ShotChart& shots) {
  Board board = shooters_view(std::move(title), area.size(), shots);
  for (const Cell cell : cells_of(area.size())) {
    if (const std::optional<ShipCell> ship = area.at(cell)) board.marks[cell] = mark_of(*ship);
  }
  return board;
}

void draw_boards(std::ostream& out, const std::vector<Board>& boards, Colour colour,
                 Legend legend) {
  std::vector<std::string> rows;
  for (const Board& board : boards) {
    const std::vector<std::string> lines = lines_of(board, colour);
    rows.resize(std::max(rows.size(), lines.size()));
    for (std::size_t i = 0; i < lines.size(); ++i) rows[i] += lines[i];
  }
  std::string picture;
  for (const std::string& row : rows)
    picture += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  out << picture;
  if (legend != Legend::None) draw_legend(out, boards, legend);
}

void draw_folded(std::ostream& out, const Board& board, Colour colour) {
  std::vector<Board> parts{board};
  if (board.area.height > tallest_in_sight) {
    parts.push_back(board);
    parts[1].title.clear();
    parts[1].first_row = parts[0].area.height = (board.area.height + 1) / 2;
  }
  draw_boards(out, parts, colour, Legend::MarksShown);
}

void draw_fleets(std::ostream& out, const TurnEngine& engine, const PerPlayer<Tally>& tallies,
                 Colour colour) {
  draw_boards(out,
              {owners_view("Player-1's fleet", engine.area(Player::One), tallies.two.chart),
               owners_view("Player-2's fleet", engine.area(Player::Two), tallies.one.chart)},
              colour, Legend::MarksShown);
}

std::string score_of(const Tally& tally) {
  return plural(tally.shots, "shot") + ", " + plural(tally.hits, "hit");
}

std::string fleet_line(const std::vector<Ship>& fleet) {
  std::vector<std::string> items{"Each fleet (type, width x height):"};
  for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
    if (std::ranges::find(fleet, *ship) != ship) continue;
    const auto count = std::ranges::count(fleet, *ship);
    items.push_back((count > 1 ? std::to_string(count) + " of " : "") + name_of(*ship));
  }
  return wrapped(items, "  ");
}

}  // namespace battleship

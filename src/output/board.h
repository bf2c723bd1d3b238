#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "battleship/turn_engine.h"
#include "rules/shot_chart.h"
#include "text/colour.h"

namespace battleship {

enum class Mark : std::uint8_t { Blank, Miss, Hit, Destroyed, P, Q, DamagedQ };

/// One area, as somebody may see it.
struct Board {
  std::string title;
  Size area;
  Grid<Mark> marks;
  /// Drawn in brackets.
  std::vector<Cell> latest_shots;
  /// The rows above this one are left out.
  int first_row = 0;
};

/// The ships, and the shots that were fired at them.
Board owners_view(std::string title, const BattleArea& area, const ShotChart& shots = {});

/// Made from the shooter's results alone, so it cannot give a ship away.
Board shooters_view(std::string title, Size area, const ShotChart& shots);

enum class Legend : std::uint8_t { None, MarksShown, Whole };

/// Draws boards side by side: two fit in 80 columns.
void draw_boards(std::ostream& out, const std::vector<Board>& boards, Colour colour, Legend legend);

/// Draws one board, in two halves if it is too tall for a small screen.
void draw_folded(std::ostream& out, const Board& board, Colour colour);

/// Draws both fleets openly, with the shots that they have taken.
void draw_fleets(std::ostream& out, const TurnEngine& engine, const PerPlayer<Tally>& tallies,
                 Colour colour);

/// "10 shots, 4 hits".
std::string score_of(const Tally& tally);

/// Each kind of ship once, with its number if there are several.
std::string fleet_line(const std::vector<Ship>& fleet);

}  // namespace battleship

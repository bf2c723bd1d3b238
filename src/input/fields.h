#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "battleship/battle_area.h"
#include "battleship/parser.h"
#include "input/answers.h"
#include "text/snippet.h"

// One reader for each field, shared by files, prompts and options. Each throws InputError.
namespace battleship {

/// Leaves in `text` whatever follows the area.
Size take_area(Snippet& text);
std::size_t read_count(Snippet text, Size area);
ShipType read_type(Snippet word);

struct SizeWords {
  Snippet width;
  Snippet height;
};

/// Takes `2 1`, `2x1` or `2 x 1`.
SizeWords take_size_words(Snippet& text);
Size read_ship_size(SizeWords words);

/// Refuses a ship whose type runs into its size, as in `P2x1` and `P2 1`.
void expect_space_after_type(Snippet ship);

Cell read_cell(Snippet word);

struct TargetList {
  std::vector<Cell> cells;
  /// How many lie outside the area, and the first of them with its place.
  std::size_t outside = 0;
  Cell first_outside;
  Diagnostic first_outside_place;
};

TargetList read_targets(Snippet text, Size area);

/// Why a ship cannot lie at `cell`, if it cannot. `position` names the ship and its owner.
std::optional<std::string> placement_fault(const BattleArea& area, Field position, Size size,
                                           Cell cell);

/// Refuses anything left over after a field.
void expect_end(Snippet rest, Field after);

}  // namespace battleship

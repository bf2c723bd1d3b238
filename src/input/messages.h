#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "battleship/types.h"
#include "input/answers.h"

/// Everything that can be said about a game's text. A `word` is the user's, as it was written.
namespace battleship::messages {

// The file as a whole.
std::string too_large();
std::string not_plain_text();
std::string no_game();
std::string typed_line_too_long();
std::string arrow_key();
std::string rest_not_read();
std::string unfinished();
std::string unfinished_taken_as_whole();

// Any field.
std::string missing(Field field);
std::string text_after(Field field, std::string_view word);
std::string wrong_label(Field due);
std::string unknown_label(std::string_view word, Field due);
std::string label_needs_colon(Field field);

// The area and the fleet.
std::string not_an_area();
std::string spaced_area();
std::string title_hides_area(std::size_t line);
std::string area_width(std::string_view word);
std::string area_height(std::string_view word);
std::string not_a_count(std::string_view word);
std::string no_ships();
std::string more_ships_than_cells(Size area);
std::string too_few_ships(std::size_t announced, std::size_t given);
std::string too_many_ships(std::size_t announced);

// One ship. `position` is the field that places it.
std::string ship_type(std::string_view word);
std::string type_needs_space(std::string_view word);
std::string ship_width(std::string_view word);
std::string ship_height(std::string_view word);
std::string larger_than_area(std::size_t ship, Size size, Size area);
std::string no_room(std::size_t ship, Player owner);
std::string overhang(Field position, Size size, Cell cell, Size area);
std::string overlap(Field position, std::size_t other_ship, Cell cell);

// Cells and target lists.
std::string not_a_cell(std::string_view word);
std::string not_a_list(std::string_view word);
std::string dash_among_targets();
std::string list_needs_label(Player player);
std::string wrapped_list();
std::string no_lists();
std::string whose_list();
std::string outside_area(Cell first, std::size_t count, Size area);

}  // namespace battleship::messages

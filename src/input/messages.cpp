#include "input/messages.h"

#include "rules/geometry.h"
#include "text/names.h"

namespace battleship::messages {
namespace {

std::string ship_name(std::size_t ship) { return "ship " + std::to_string(ship); }

std::string owned_ship(Field position) {
  return to_string(position.player) + "'s " + ship_name(position.ship);
}

std::string field_name(Field field) {
  switch (field.kind) {
    case FieldKind::Area: return "the area";
    case FieldKind::Count: return "the number of ships";
    case FieldKind::Type: return ship_name(field.ship) + "'s type";
    case FieldKind::Dimension: return ship_name(field.ship) + "'s size";
    case FieldKind::Position: return to_string(field.player) + "'s position";
    case FieldKind::Targets: break;
  }
  return to_string(field.player) + "'s targets";
}

std::string is_due(Field field) {
  return field_name(field) + (field.kind == FieldKind::Targets ? " are" : " is") + " due, as '" +
         label_of(field) + "'";
}

std::string bad_extent(std::string_view word, std::string_view name, std::string_view rule) {
  const std::string cause = word.empty() ? "the " + std::string(name) + " is missing"
                                         : cite(word) + " cannot be the " + std::string(name);
  return cause + "; " + std::string(rule);
}

constexpr std::string_view dash_advice = "write - for a player who has no missiles";

}  // namespace

std::string too_large() { return "the input is over 64 MiB, the limit for a game"; }

std::string not_plain_text() {
  return "this is not plain text; save the game as a text file in UTF-8";
}

std::string no_game() { return "there is no game; a game starts with its area, such as 5 E"; }

std::string typed_line_too_long() {
  return "the terminal may have cut this long line short; put the game in a file";
}

std::string arrow_key() {
  return "an arrow key, or one like it, does not edit an answer here; use\n"
         "Backspace, or start the program as 'rlwrap battleship'";
}

std::string rest_not_read() { return "the game ends above this line, and the rest is not read"; }

std::string unfinished() {
  return "this game is unfinished, so its transcript stops short of a true result; 'battleship "
         "play FILE' resumes it";
}

std::string unfinished_taken_as_whole() {
  return "this game is unfinished, but another program cannot know that, so its lists are taken as "
         "a whole game, which ends in a draw";
}

std::string missing(Field field) {
  const std::string name = field_name(field);
  switch (field.kind) {
    case FieldKind::Area: return no_game();
    case FieldKind::Count: return name + " is missing; give it, or leave out its label";
    case FieldKind::Type: return name + " is missing; the type is P or Q";
    case FieldKind::Dimension: return name + " is missing; give width and height, such as 2 1";
    case FieldKind::Position:
      return name + " is missing for " + ship_name(field.ship) + "; give its top-left cell";
    case FieldKind::Targets: break;
  }
  return name + " are missing; " + std::string(dash_advice);
}

std::string text_after(Field field, std::string_view word) {
  if (field.kind == FieldKind::Targets) {
    return "text after " + field_name(field) +
           "; keep each list on one line, and start a comment with #";
  }
  return "unexpected " + cite(word) + " after " + field_name(field) +
         "; remove it, or move it to the next line";
}

std::string wrong_label(Field due) { return "this label is out of place; " + is_due(due); }

std::string unknown_label(std::string_view word, Field due) {
  return "the label " + cite(word) + " is unknown; " + is_due(due);
}

std::string label_needs_colon(Field field) {
  return "a label needs its colon, as in '" + label_of(field) + "'";
}

std::string not_an_area() { return "expected the area: a width and a height, such as 5 E"; }

std::string spaced_area() {
  return "write the area as 5 E, 5 5 or 5x5; an x that stands apart is the height X";
}

std::string title_hides_area(std::size_t line) {
  return "line " + std::to_string(line) +
         " was taken as a title; a title before a value needs a colon, as in 'Area: 5 E'";
}

std::string area_width(std::string_view word) {
  return bad_extent(word, "area's width", "the width is 1 to 9");
}

std::string area_height(std::string_view word) {
  return bad_extent(word, "area's height", "the height is A to Z, or 1 to 26");
}

std::string not_a_count(std::string_view word) {
  return cite(word) + " is not a number of ships; give one in digits, such as 2";
}

std::string no_ships() { return "a game needs at least one ship, such as P 2 1 A1 B2"; }

std::string more_ships_than_cells(Size area) {
  return "more ships than cells; this area holds at most " + std::to_string(cell_count(area));
}

std::string too_few_ships(std::size_t announced, std::size_t given) {
  return plural(announced, "ship") + " announced, " + std::to_string(given) +
         " given; add a ship, or correct the number";
}

std::string too_many_ships(std::size_t announced) {
  return "a ship beyond the " + std::to_string(announced) +
         " announced; remove it, or correct the number";
}

std::string ship_type(std::string_view word) {
  return cite(word) + " is not a ship type; the type is P or Q";
}

std::string type_needs_space(std::string_view word) {
  return cite(word) + " lacks a space after the ship's type; write " + word.front() + ' ' +
         printable(word.substr(1), 24);
}

std::string ship_width(std::string_view word) {
  return bad_extent(word, "ship's width", "the width is at least 1 and at most 9");
}

std::string ship_height(std::string_view word) {
  return bad_extent(word, "ship's height", "the height is at least 1 and at most 26, or A to Z");
}

std::string larger_than_area(std::size_t ship, Size size, Size area) {
  const bool wide = size.width > area.width;
  return ship_name(ship) + " would overhang the area's " +
         (wide ? "right edge anywhere; its width" : "bottom edge anywhere; its height") +
         " is at most " + std::to_string(wide ? area.width : area.height);
}

std::string no_room(std::size_t ship, Player owner) {
  return to_string(owner) + "'s " + ship_name(ship) +
         " would overlap an earlier ship anywhere; make it smaller";
}

std::string overhang(Field position, Size size, Cell cell, Size area) {
  const std::string edge = cell.column() + size.width > area.width ? "right" : "bottom";
  return owned_ship(position) +
         (contains(area, cell) ? " overhangs the area's " + edge + " edge"
                               : " is outside the area") +
         "; its top-left cell can be " + extent_of(position_range(area, size));
}

std::string overlap(Field position, std::size_t other_ship, Cell cell) {
  return owned_ship(position) + " overlaps " + ship_name(other_ship) + " at " + to_string(cell);
}

std::string not_a_cell(std::string_view word) {
  return cite(word) + " is not a cell; a cell is a row A to Z, then a column 1 to 9";
}

std::string not_a_list(std::string_view word) {
  return cite(word) + " is not a cell such as A1; " + std::string(dash_advice);
}

std::string dash_among_targets() {
  return "- means no missiles, so it stands alone; remove it or the targets";
}

std::string list_needs_label(Player player) {
  return to_string(player) + "'s list needs its label, as the other has one; put '" +
         label_of(targets_of(player)) + "' on the line of its targets";
}

std::string wrapped_list() {
  return "keep each list on one line; if this is Player-2's list, it needs its label, '" +
         label_of(targets_of(Player::Two)) + "'";
}

std::string no_lists() { return "both players' targets are missing; " + std::string(dash_advice); }

std::string whose_list() {
  return "there is only one list of targets, and it could be either player's; " +
         std::string(dash_advice);
}

std::string outside_area(Cell first, std::size_t count, Size area) {
  return to_string(first) + " is outside the area (" + extent_of(area) +
         "), so it can only miss; " + plural(count, "target") + (count == 1 ? " is" : " are") +
         " outside";
}

}  // namespace battleship::messages

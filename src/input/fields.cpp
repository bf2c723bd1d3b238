#include "input/fields.h"

#include <algorithm>
#include <array>
#include <utility>

#include "input/diagnostic.h"
#include "input/markup.h"
#include "input/messages.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

constexpr std::array<std::string_view, 2> times_signs{"x", "\xC3\x97"};

std::optional<int> number_up_to(Snippet word, int most) {
  const std::optional<std::uint64_t> number = number_in(word.text());
  if (!number || *number < 1 || *number > static_cast<std::uint64_t>(most)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<int> height_in(Snippet word) {
  if (is_one_letter(word)) return to_lower(word.text().front()) - 'a' + 1;
  return number_up_to(word, largest_area.height);
}

/// Refuses the target at that offset. In `A10B2`, the error points at `A10` alone.
[[noreturn]] void refuse_target(Snippet list, std::size_t at) {
  const Snippet word = list.part(at).take_word();
  if (is_dash(word.text())) refuse(word, messages::dash_among_targets());
  // A list with no column in it, such as `none` or `0`, is probably meant to be empty.
  if (list.text().find_first_of("123456789") == std::string_view::npos)
    refuse(word, messages::not_a_list(word.text()));
  const std::size_t letters = run_length(word.text(), is_letter);
  const std::size_t length = letters + run_length(word.text().substr(letters), is_digit);
  const Snippet blamed = letters > 0 && length > letters ? word.part(0, length) : word;
  refuse(blamed, messages::not_a_cell(blamed.text()));
}

/// A fast path for the usual "A1 B2 ...", since a list may have millions of targets. It stops at
/// anything else, and returns how many bytes it took.
std::size_t take_plain_targets(std::string_view bytes, Size area, std::vector<Cell>& cells) {
  std::size_t at = 0;
  for (; at + 2 < bytes.size() && bytes[at + 2] == ' '; at += 3) {
    const int row = bytes[at] - 'A';
    const int column = bytes[at + 1] - '1';
    if (row < 0 || row >= area.height || column < 0 || column >= area.width) break;
    cells.emplace_back(row, column);
  }
  return at;
}

}  // namespace

Size take_area(Snippet& text) {
  const Snippet whole = text.trimmed();
  Snippet width = text.take_word();
  const std::size_t run =
      std::max(run_length(width.text(), is_digit), run_length(width.text(), is_letter));
  if (run == 0) refuse(whole, messages::not_an_area());
  Snippet height = run < width.size() ? width.part(run) : text.take_word();
  width = width.part(0, run);
  if (height.empty() || (is_one_letter(width) && !text.blank())) {
    refuse(whole, messages::not_an_area());
  }
  if (is_one_letter(width)) {
    std::swap(width, height);
  } else if (const std::size_t times = prefix_length(height.text(), times_signs);
             times < height.size()) {
    height = height.part(times);  // In 5x5 the x is a sign, but in 5x it is the height.
  }

  const std::optional<int> columns = number_up_to(width, largest_area.width);
  if (!columns) refuse(width, messages::area_width(width.text()));
  const std::optional<int> rows = height_in(height);
  if (!rows) refuse(height, messages::area_height(height.text()));
  if (equals_ignoring_case(height.text(), "x") && number_in(Snippet(text).take_word().text())) {
    refuse(whole, messages::spaced_area());
  }
  return {*columns, *rows};
}

std::size_t read_count(Snippet text, Size area) {
  const Snippet word = text.take_word();
  if (!std::ranges::all_of(word.text(), is_digit)) refuse(word, messages::not_a_count(word.text()));
  if (number_in(word.text()) == 0U) refuse(word, messages::no_ships());
  const std::optional<int> count = number_up_to(word, cell_count(area));
  if (!count) refuse(word, messages::more_ships_than_cells(area));
  expect_end(text, {FieldKind::Count});
  return static_cast<std::size_t>(*count);
}

ShipType read_type(Snippet word) {
  const std::optional<ShipType> type = type_named(word.text());
  if (!type) refuse(word, messages::ship_type(word.text()));
  return *type;
}

SizeWords take_size_words(Snippet& text) {
  const Snippet first = text.take_word();
  const std::size_t digits = run_length(first.text(), is_digit);
  const std::size_t times = prefix_length(first.text().substr(digits), times_signs);
  if (digits > 0 && times > 0) return {first.part(0, digits), first.part(digits + times)};
  const Snippet second = text.take_word();
  // In `2 x 1` the x is a sign, but in `2 x A1` it is the height X.
  const bool is_sign = prefix_length(second.text(), times_signs) == second.size() &&
                       number_in(Snippet(text).take_word().text());
  return {first, is_sign ? text.take_word() : second};
}

void expect_space_after_type(Snippet ship) {
  const Snippet word = Snippet(ship).take_word();
  if (word.size() < 2 || !type_named(word.text().substr(0, 1))) return;
  Snippet rest = ship.trimmed().part(1);
  const SizeWords size = take_size_words(rest);
  if (number_in(size.width.text()) && height_in(size.height))
    refuse(word, messages::type_needs_space(word.text()));
}

Size read_ship_size(SizeWords words) {
  const auto [width, height] = words;
  const std::optional<int> columns = number_up_to(width, largest_area.width);
  if (!columns) refuse(width, messages::ship_width(width.text()));
  const std::optional<int> rows = height_in(height);
  if (!rows) refuse(height, messages::ship_height(height.text()));
  return {*columns, *rows};
}

Cell read_cell(Snippet word) {
  const std::optional<Cell> cell = cell_named(word.text());
  if (!cell) refuse(word, messages::not_a_cell(word.text()));
  return *cell;
}

TargetList read_targets(Snippet text, Size area) {
  TargetList list;
  if (Snippet rest = text; is_dash(rest.take_word().text()) && rest.blank()) return list;

  const std::string_view bytes = text.text();
  list.cells.reserve(bytes.size() / 2);
  for (std::size_t at = take_plain_targets(bytes, area, list.cells); at < bytes.size();) {
    const std::optional<Cell> cell = cell_named(bytes.substr(at, 2));
    if (!cell) {
      const std::size_t separator = separator_length(bytes.substr(at));
      if (separator == 0) refuse_target(text, at);
      at += separator;
      continue;
    }
    const char next = at + 2 < bytes.size() ? bytes[at + 2] : ' ';
    if (is_digit(next)) refuse_target(text, at);
    if (!contains(area, *cell) && list.outside++ == 0) {
      list.first_outside = *cell;
      list.first_outside_place = diagnose(text.part(at, 2), {});
    }
    // Built in place: g++ copies a Cell through the stack, which nearly doubles this loop's time.
    list.cells.emplace_back(cell->row(), cell->column());
    at += next == ' ' ? 3 : 2;
  }
  return list;
}

std::optional<std::string> placement_fault(const BattleArea& area, Field position, Size size,
                                           Cell cell) {
  if (!fits(area.size(), size, cell)) return messages::overhang(position, size, cell, area.size());
  const std::optional<Cell> shared = first_overlap(area, size, cell);
  if (!shared) return std::nullopt;
  return messages::overlap(position, area.at(*shared)->ship + 1, *shared);
}

void expect_end(Snippet rest, Field after) {
  const Snippet word = rest.take_word();
  if (!word.empty()) refuse(word, messages::text_after(after, word.text()));
}

}  // namespace battleship

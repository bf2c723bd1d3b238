#include "input/game_reader.h"

#include <algorithm>
#include <utility>

#include "input/messages.h"
#include "rules/fleet.h"
#include "text/diagnostic.h"
#include "text/names.h"

namespace battleship {
namespace {

// A valid ship starts with P or Q as a word of its own, and a valid list never does. These two
// tests also place faulty lines, which only decides the error that they get.
bool looks_like_ship(Snippet value) {
  return is_one_letter(value.take_word()) ||
         (number_in(value.take_word().text()) && !cell_named(value.take_word().text()));
}

bool looks_like_targets(Snippet value) {
  const std::string_view first = value.take_word().text();
  return (first == "-" || cell_named(first.substr(0, 2))) && !number_in(value.take_word().text());
}

enum class Unarmed : std::uint8_t { PlayerOne, PlayerTwo, Both, Unclear };

/// Who has no missiles in a file with fewer than two lists. It never guesses.
Unarmed unarmed_in(Spacing empty, bool has_list) {
  if (empty.in_fleet || empty.comment_after_fleet) return Unarmed::Unclear;
  if (!has_list) return empty.at_end >= 2 ? Unarmed::Both : Unarmed::Unclear;
  if (empty.before_list == 0 && empty.at_end > 0) return Unarmed::PlayerTwo;
  return empty.before_list == 1 && empty.at_end == 0 ? Unarmed::PlayerOne : Unarmed::Unclear;
}

}  // namespace

void GameReader::read(Snippet line) {
  const std::optional<Field> was_due = due_;
  bool any = false;
  Answers answers(line);
  while (const std::optional<Answer> answer = answers.next()) {
    if (!due_) {
      if (was_due) due_ = targets_of(Player::Two);
      refuse(answer->head, messages::text_after(targets_of(Player::Two), answer->head.text()));
    }
    read_answer(*answer);
    any = true;
  }
  if (!any) {
    const bool comment = line.text().find('#') != std::string_view::npos;
    spacing_.comment_after_fleet |= comment;
    spacing_.at_end += comment ? 0 : 1;
    return;
  }
  last_line_ = line;
  if (list_labelling_) {
    spacing_.before_list = std::exchange(spacing_.at_end, 0);
  } else {
    spacing_ = {spacing_.in_fleet || (spacing_.at_end > 0 && was_due != Field{FieldKind::Area})};
  }
}

bool GameReader::fleet_may_end() const {
  return due_ && due_->kind == FieldKind::Type && !announced_;
}

Field GameReader::guess_field(Snippet value) const {
  const Field ship{FieldKind::Type, ship_number()};
  const Field list = targets_of(Player::One);
  if (fleet_may_end()) return looks_like_ship(value) ? ship : list;
  if (due_->kind == FieldKind::Count || due_->kind == FieldKind::Type) {
    if (looks_like_targets(value)) return list;
    if (is_one_letter(value.take_word())) return ship;
  }
  if (due_ == list && type_named(value.take_word().text())) return ship;
  return *due_;
}

void GameReader::check_order(Field field, Snippet head) const {
  const Field next_ship{FieldKind::Type, ship_number()};
  const Field first_list = targets_of(Player::One);
  if (field == due_ || (due_->kind == FieldKind::Count && field == next_ship)) return;
  if (fleet_may_end() && field.kind == FieldKind::Targets) {
    if (field == first_list) return;
    refuse(head, messages::wrong_label(first_list));
  }
  if (field == first_list && (due_->kind == FieldKind::Count || due_ == next_ship)) {
    refuse_incomplete_fleet(head);
  }
  if (field == next_ship && due_ == first_list) {
    refuse(head, messages::too_many_ships(game_.fleet.size()));
  }
  refuse(head, messages::wrong_label(*due_));
}

void GameReader::refuse_incomplete_fleet(Snippet where) const {
  if (due_->kind == FieldKind::Count) refuse(where, messages::no_ships());
  if (due_->kind == FieldKind::Type && announced_) {
    refuse(where, messages::too_few_ships(*announced_, game_.fleet.size()));
  }
  refuse(where, messages::missing(*due_));
}

void GameReader::read_answer(const Answer& answer) {
  const Field field = answer.label ? *answer.label : guess_field(answer.value);
  check_order(field, answer.head);
  Snippet value = answer.value;
  if (field.kind == FieldKind::Area && !answer.label) value = without_titles(value);
  if (value.blank() && field.kind != FieldKind::Targets) {
    if (field.kind == FieldKind::Area) return;  // A title, which the area's bare label also is.
    refuse(value.take_word(), messages::missing(field));
  }

  switch (field.kind) {
    case FieldKind::Area:
      game_.area = read_area(value);
      areas_ = {BattleArea(game_.area), BattleArea(game_.area)};
      due_ = Field{FieldKind::Count};
      break;
    case FieldKind::Count:
      announced_ = read_count(value, game_.area);
      due_ = Field{FieldKind::Type, ship_number()};
      break;
    case FieldKind::Type: read_ship(value); break;
    case FieldKind::Dimension: read_dimension(value); break;
    case FieldKind::Position: {
      const Cell position = take_position(value, field.player);
      expect_end(value, field);
      if (field.player == Player::Two) return add_ship({first_position_, position});
      first_position_ = position;
      due_->player = Player::Two;
      break;
    }
    case FieldKind::Targets: read_list(answer, field.player); break;
  }
}

void GameReader::read_ship(Snippet text) {
  ship_.type = read_type(text.take_word());
  if (text.blank()) {
    due_ = Field{FieldKind::Dimension, ship_number()};
    return;
  }
  ship_.size = take_size(text);
  const PerPlayer<Cell> positions{take_position(text, Player::One),
                                  take_position(text, Player::Two)};
  expect_end(text, {FieldKind::Position, ship_number(), Player::Two});
  add_ship(positions);
}

void GameReader::read_dimension(Snippet text) {
  const Snippet whole = text.trimmed();
  ship_.size = take_size(text);
  expect_end(text, *due_);
  // Refused here, because at a prompt no position could put it right.
  for (const Player owner : both_players) {
    const auto has_room = [&](Cell cell) { return areas_[owner].can_place(ship_, cell); };
    if (std::ranges::none_of(cells_of(game_.area), has_room)) {
      refuse(whole, messages::no_room(ship_number(), owner));
    }
  }
  due_ = Field{FieldKind::Position, ship_number(), Player::One};
}

Size GameReader::take_size(Snippet& text) const {
  const Snippet width = text.take_word();
  const Snippet height = text.take_word();
  const Size size = read_ship_size(width, height);
  if (!fits(game_.area, size)) {
    refuse(size.width > game_.area.width ? width : height,
           messages::larger_than_area(ship_number(), size, game_.area));
  }
  return size;
}

Cell GameReader::take_position(Snippet& text, Player owner) const {
  const Field field{FieldKind::Position, ship_number(), owner};
  const Snippet word = text.take_word();
  if (word.empty()) refuse(word, messages::missing(field));
  const Cell position = read_cell(word);
  if (const auto fault = placement_fault(areas_[owner], field, ship_.size, position)) {
    refuse(word, *fault);
  }
  return position;
}

void GameReader::add_ship(PerPlayer<Cell> positions) {
  game_.fleet.push_back(ship_);
  for (const Player owner : both_players) {
    areas_[owner].place(ship_, positions[owner]);
    game_.positions[owner].push_back(positions[owner]);
  }
  due_ = announced_ == game_.fleet.size() ? targets_of(Player::One)
                                          : Field{FieldKind::Type, ship_number()};
}

void GameReader::read_list(const Answer& answer, Player player) {
  const Labelling labelling = answer.label ? Labelling::Labelled : Labelling::Plain;
  if (list_labelling_ && list_labelling_ != labelling) {
    refuse(answer.head, messages::list_needs_label(answer.label ? Player::One : Player::Two));
  }
  lists_[player] = read_targets(answer.value, game_.area);
  list_labelling_ = labelling;
  due_ = player == Player::One ? std::optional(targets_of(Player::Two)) : std::nullopt;
}

ParsedGame GameReader::finish() {
  if (due_) {
    const Snippet end = last_line_.part(last_line_.size());
    if (due_->kind != FieldKind::Targets && !fleet_may_end()) refuse_incomplete_fleet(end);
    const bool has_list = due_ == targets_of(Player::Two);
    if (has_list &&
        (list_labelling_ == Labelling::Labelled || spacing_.before_list + spacing_.at_end == 0)) {
      refuse(end, messages::missing(*due_));
    }
    const Unarmed unarmed = unarmed_in(spacing_, has_list);
    if (unarmed == Unarmed::Unclear) {
      has_list ? refuse(last_line_.trimmed(), messages::whose_list())
               : refuse(end, messages::no_lists());
    }
    if (unarmed == Unarmed::PlayerOne) std::swap(lists_.one, lists_.two);
  }
  std::optional<Diagnostic> warning;
  if (const std::size_t outside = lists_.one.outside + lists_.two.outside; outside > 0) {
    const TargetList& list = lists_.one.outside > 0 ? lists_.one : lists_.two;
    warning = list.first_outside_place;
    warning->message = messages::outside_area(list.first_outside, outside, game_.area);
  }
  game_.targets = {std::move(lists_.one.cells), std::move(lists_.two.cells)};
  return {std::move(game_), std::move(warning)};
}

}  // namespace battleship

#include "input/game_reader.h"

#include <algorithm>
#include <utility>

#include "input/diagnostic.h"
#include "input/markup.h"
#include "input/messages.h"
#include "rules/fleet.h"
#include "rules/replay.h"
#include "text/names.h"

namespace battleship {
namespace {

// These two tell a ship's line from a list of targets. For valid lines the first word is enough: a
// ship starts with one letter, and a list with a cell or a dash. They also look at the words after
// it, so that a mistyped line such as `PP 2 1 D4 C3` gets the error for what it was meant to be.
bool looks_like_ship(Snippet value) {
  return is_one_letter(value.take_word()) ||
         (number_in(value.take_word().text()) && !cell_named(value.take_word().text()));
}

bool looks_like_targets(Snippet value) {
  const std::string_view first = value.take_word().text();
  return (is_dash(first) || cell_named(first.substr(0, 2))) && !number_in(value.take_word().text());
}

}  // namespace

ParsedLine GameReader::read(Snippet line) {
  ParsedLine parsed{line};
  if (unread_rest_) return parsed;
  const Spacing::Part part = due_ == area_field ? Spacing::Part::Area : Spacing::Part::Fleet;
  const Snippet content = due_ == area_field ? content_before_area(line) : content_of(line);
  if (!due_ && starts_output(content)) {
    unread_rest_ = diagnose(content.trimmed(), messages::rest_not_read());
    return parsed;
  }
  // A divider is skipped only before and after the game. Within it, it might mean "no missiles".
  if ((!due_ || due_ == area_field) && is_divider(content))
    return {.text = line, .dropped = content};
  parsed.marks_game_unfinished =
      due_ == area_field && content.blank() && is_unfinished_mark(comment_in(line));
  if (parsed.marks_game_unfinished && !unfinished_)
    unfinished_ = Diagnostic{line.line_number(), 1, messages::unfinished(), {}};

  Answers answers(content);
  while (std::optional<Answer> answer = answers.next()) {
    if (!due_) {
      refuse<UnclearLists>(answer->head,
                           messages::text_after(targets_of(Player::Two), answer->head.text()));
    }
    if (due_ == area_field) answer = drop_titles(*answer, parsed);
    if (!answer) continue;
    const Field field = read_answer(*answer);
    if (!parsed.field) parsed.field = field;
  }
  if (parsed.field || !parsed.dropped.empty()) {
    last_line_ = line;
    spacing_.note_answers(list_labelling_ ? Spacing::Part::Lists : part);
  } else {
    spacing_.note_gap(line);
  }
  return parsed;
}

/// What is left of the answer, if anything is. The line's `dropped` grows to cover the rest.
std::optional<Answer> GameReader::drop_titles(const Answer& answer, ParsedLine& line) {
  const std::optional<Answer> left = titles_.take(answer);
  if (!left) {
    line.dropped = line.text.part(0, answer.value.offset() + answer.value.size());
  } else if (left->value.size() < answer.value.size()) {
    line.dropped = line.text.part(0, left->value.trimmed().offset());
  }
  return left;
}

void GameReader::refuse_if_prose(Snippet value) const {
  if (!is_prose(value)) return;
  value = value.trimmed();
  if (const std::optional<Field> field = label_without_colon(value)) {
    refuse(value, messages::label_needs_colon(*field));
  }
  const std::size_t colon = value.text().find(':');
  const Snippet after = value.part(colon == std::string_view::npos ? value.size() : colon + 1);
  if (list_may_come() && starts_output(value) && !looks_like_targets(after)) {
    refuse(value,
           due_ == targets_of(Player::Two) ? messages::missing(*due_) : messages::no_lists());
  }
  if (colon == std::string_view::npos) return;
  const bool field_is_open = due_->kind == FieldKind::Count || fleet_may_end();
  const Snippet label = value.part(0, colon + 1);
  refuse(label, messages::unknown_label(label.text(), field_is_open ? guess_field(after) : *due_));
}

void GameReader::expect_area() const {
  if (due_ == area_field) throw titles_.no_area();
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
    refuse<WrongCount>(head, messages::too_many_ships(game_.fleet.size()));
  }
  refuse(head, messages::wrong_label(*due_));
}

void GameReader::refuse_incomplete_fleet(Snippet where) const {
  if (due_->kind == FieldKind::Count) refuse(where, messages::no_ships());
  if (due_->kind == FieldKind::Type && announced_) {
    refuse<WrongCount>(where, messages::too_few_ships(*announced_, game_.fleet.size()));
  }
  refuse(where, messages::missing(*due_));
}

Field GameReader::read_answer(const Answer& answer) {
  if (!answer.label && due_ != area_field) refuse_if_prose(answer.value);
  // Where a list may come, `P2x1` is two targets.
  const bool ship_is_due = due_->kind == FieldKind::Count || due_->kind == FieldKind::Type;
  if (answer.label ? answer.label->kind == FieldKind::Type : ship_is_due && !fleet_may_end())
    expect_space_after_type(answer.value);
  const Field field = answer.label ? *answer.label : guess_field(answer.value);
  check_order(field, answer.head);
  Snippet value = answer.value;
  if (value.blank() && field.kind != FieldKind::Targets) {
    refuse(value.take_word(), messages::missing(field));
  }

  switch (field.kind) {
    case FieldKind::Area:
      game_.area = take_area(value);
      expect_end(value, field);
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
      if (field.player == Player::One) {
        first_position_ = position;
        due_->player = Player::Two;
      } else {
        add_ship({first_position_, position});
      }
      break;
    }
    case FieldKind::Targets: read_list(answer, field.player); break;
  }
  return field;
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
  // A ship that fits nowhere is refused now, or a prompt would ask for its position for ever.
  for (const Player owner : both_players) {
    const auto has_room = [&](Cell cell) { return areas_[owner].can_place(ship_, cell); };
    if (std::ranges::none_of(cells_of(game_.area), has_room)) {
      refuse(whole, messages::no_room(ship_number(), owner));
    }
  }
  due_ = Field{FieldKind::Position, ship_number(), Player::One};
}

Size GameReader::take_size(Snippet& text) const {
  const SizeWords words = take_size_words(text);
  const Size size = read_ship_size(words);
  if (!fits(game_.area, size)) {
    refuse(size.width > game_.area.width ? words.width : words.height,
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
  if (player == Player::Two && list_labelling_ && list_labelling_ != labelling) {
    if (answer.label) refuse<UnclearLists>(answer.head, messages::list_needs_label(Player::One));
    refuse<UnclearLists>(answer.head, lists_.one.cells.empty()
                                          ? messages::list_needs_label(Player::Two)
                                          : messages::wrapped_list());
  }
  lists_[player] = read_targets(answer.value, game_.area);
  list_labelling_ = labelling;
  due_ = player == Player::One ? std::optional(targets_of(Player::Two)) : std::nullopt;
}

void GameReader::settle_missing_lists() {
  const Snippet end = last_line_.part(last_line_.size());
  if (!has_fleet() && !fleet_may_end()) refuse_incomplete_fleet(end);
  const bool has_list = due_ == targets_of(Player::Two);
  const Unarmed unarmed = has_list ? spacing_.with_one_list() : spacing_.with_no_list();
  if (list_labelling_ == Labelling::Labelled || unarmed == Unarmed::NoEmptyLine)
    refuse(end, messages::missing(*due_));
  if (unarmed == Unarmed::Unclear && has_list) refuse(last_line_.trimmed(), messages::whose_list());
  if (unarmed == Unarmed::Unclear) refuse(end, messages::no_lists());
  if (unarmed == Unarmed::PlayerOne) std::swap(lists_.one, lists_.two);
}

GameFile GameReader::finish() {
  expect_area();
  if (due_) settle_missing_lists();
  std::optional<Diagnostic> warning;
  if (const std::size_t outside = lists_.one.outside + lists_.two.outside; outside > 0) {
    const TargetList& list = lists_.one.outside > 0 ? lists_.one : lists_.two;
    warning = list.first_outside_place;
    warning->message = messages::outside_area(list.first_outside, outside, game_.area);
  }
  game_.targets = {std::move(lists_.one.cells), std::move(lists_.two.cells)};
  if (unfinished_ && winner_of(game_)) unfinished_.reset();
  return {std::move(game_), std::move(warning), std::move(unread_rest_), std::move(unfinished_)};
}

}  // namespace battleship

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/battle_area.h"
#include "input/answers.h"
#include "input/fields.h"
#include "input/game_file.h"
#include "input/spacing.h"
#include "input/titles.h"

namespace battleship {

/// The ships and their announced number disagree, so a prompt says how to get back to the number.
struct WrongCount : InputError {
  using InputError::InputError;
};

/// It is unclear where a list of targets ends, so a prompt asks for both lists again.
struct UnclearLists : InputError {
  using InputError::InputError;
};

/// The grammar of a game, fed a line at a time from a file or from prompts. A bad answer throws
/// InputError and leaves its field due, with all earlier answers kept.
class GameReader {
 public:
  ParsedLine read(Snippet line);

  /// The next field, or empty once the game is complete.
  [[nodiscard]] std::optional<Field> due() const { return due_; }

  /// Whether either another ship or Player-1's targets may come next, as no ship count was given.
  [[nodiscard]] bool fleet_may_end() const;

  [[nodiscard]] bool list_may_come() const { return due_ && (has_fleet() || fleet_may_end()); }

  /// Whether the last ship has been read.
  [[nodiscard]] bool has_fleet() const { return !due_ || due_->kind == FieldKind::Targets; }

  /// Throws InputError unless the lines so far have held the area.
  void expect_area() const;

  /// Makes both lists due again.
  void forget_lists() { due_ = targets_of(Player::One); }

  /// Call before a prompt asks again. In a file both lists need a label or neither does, but now
  /// the prompt says whose list is due, so that rule is lifted. Earlier titles are forgotten too.
  void resume_after_error() {
    list_labelling_.reset();
    titles_ = {};
  }

  /// Call at the end of the input. Throws InputError if the game is incomplete.
  GameFile finish();

 private:
  enum class Labelling : std::uint8_t { Plain, Labelled };

  [[noreturn]] void refuse_incomplete_fleet(Snippet where) const;
  [[nodiscard]] Field guess_field(Snippet value) const;
  void check_order(Field field, Snippet head) const;
  std::optional<Answer> drop_titles(const Answer& answer, ParsedLine& line);
  /// Returns the field that it answers.
  Field read_answer(const Answer& answer);
  void refuse_if_prose(Snippet value) const;
  void settle_missing_lists();
  void read_ship(Snippet text);
  void read_dimension(Snippet text);
  void read_list(const Answer& answer, Player player);
  [[nodiscard]] Size take_size(Snippet& text) const;
  [[nodiscard]] Cell take_position(Snippet& text, Player owner) const;
  void add_ship(PerPlayer<Cell> positions);
  [[nodiscard]] std::size_t ship_number() const { return game_.fleet.size() + 1; }

  GameConfig game_;
  std::optional<Field> due_ = Field{FieldKind::Area};
  std::optional<std::size_t> announced_;
  PerPlayer<BattleArea> areas_{BattleArea(Size{}), BattleArea(Size{})};
  /// The ship being read, and Player-1's position for it.
  Ship ship_;
  Cell first_position_;
  PerPlayer<TargetList> lists_;
  std::optional<Labelling> list_labelling_;
  Titles titles_;
  Spacing spacing_;
  Snippet last_line_;
  std::optional<Diagnostic> unread_rest_;
  std::optional<Diagnostic> unfinished_;
};

}  // namespace battleship

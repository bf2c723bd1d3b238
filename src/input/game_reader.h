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

/// The number of ships may be the answer that is wrong.
struct WrongCount : InputError {
  using InputError::InputError;
};

/// It is unclear where a list ends, so neither list can be trusted.
struct UnclearLists : InputError {
  using InputError::InputError;
};

/// The grammar of a game, fed a line at a time from a file or from prompts. A bad answer throws
/// InputError and leaves its field due, with all earlier answers kept.
class GameReader {
 public:
  void read(Snippet line);

  /// The next field, or empty once the game is complete.
  [[nodiscard]] std::optional<Field> due() const { return due_; }

  /// Whether, for want of a ship count, Player-1's targets may come in place of the ship due.
  [[nodiscard]] bool fleet_may_end() const;

  /// Whether all that is left is the lists, or nothing.
  [[nodiscard]] bool has_fleet() const { return !due_ || due_->kind == FieldKind::Targets; }

  /// Throws InputError unless the lines so far have held the area.
  void expect_area() const;

  /// Makes both lists due again.
  void forget_lists() { due_ = targets_of(Player::One); }

  /// For a person who answers again: Player-2's list may then differ from Player-1's in having a
  /// label, since the prompt tells them apart.
  void resume_after_error() {
    list_labelling_.reset();
    titles_ = {};
  }

  /// The game of a file that ends here, where empty lines may stand for lists. Throws InputError.
  GameFile finish();

 private:
  enum class Labelling : std::uint8_t { Plain, Labelled };

  [[noreturn]] void refuse_incomplete_fleet(Snippet where) const;
  [[nodiscard]] Field guess_field(Snippet value) const;
  void check_order(Field field, Snippet head) const;
  void read_answer(const Answer& answer);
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
};

}  // namespace battleship

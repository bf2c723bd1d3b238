#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "battleship/battle_area.h"
#include "battleship/parser.h"
#include "input/answers.h"
#include "input/fields.h"
#include "text/snippet.h"

namespace battleship {

/// The lines of a file that hold no answer, as far as they bear on who has no missiles.
struct Spacing {
  /// Whether an empty line lies between the area and the last ship.
  bool in_fleet = false;
  bool comment_after_fleet = false;
  /// Counts of empty lines: before the latest list, and since the latest answer.
  std::size_t before_list = 0;
  std::size_t at_end = 0;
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

  /// Lets Player-2's list differ from Player-1's in having a label, when a prompt tells them apart.
  void waive_list_labelling() { list_labelling_.reset(); }

  /// The game of a file that ends here, where empty lines may stand for lists. Throws InputError.
  ParsedGame finish();

 private:
  enum class Labelling : std::uint8_t { Plain, Labelled };

  [[noreturn]] void refuse_incomplete_fleet(Snippet where) const;
  [[nodiscard]] Field guess_field(Snippet value) const;
  void check_order(Field field, Snippet head) const;
  void read_answer(const Answer& answer);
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
  Spacing spacing_;
  Snippet last_line_;
};

}  // namespace battleship

#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "input/markup.h"

namespace battleship {

/// Who has no missiles in a file with fewer than two lists. The last two values are errors.
enum class Unarmed : std::uint8_t { PlayerOne, PlayerTwo, Both, Unclear, NoEmptyLine };

/// Tracks empty lines and comment lines. Some files write "no missiles" as an empty line, and that
/// is accepted only where the line could mean nothing else. The manual has the table.
class Spacing {
 public:
  /// The part of the game that a line's answers belong to.
  enum class Part : std::uint8_t { Area, Fleet, Lists };

  /// For a line with no answer on it.
  void note_gap(Snippet line) {
    if (is_empty_line(line)) {
      ++at_end_;
    } else {
      comment_after_fleet_ = true;
    }
  }

  void note_answers(Part part) {
    const std::size_t empty = std::exchange(at_end_, 0);
    if (part == Part::Fleet && empty > 0) empty_line_in_fleet_ = true;
    before_list_ = empty;
    if (part != Part::Lists) comment_after_fleet_ = false;  // The fleet had not ended after all.
    comment_before_list_ = comment_after_fleet_;
  }

  [[nodiscard]] Unarmed with_no_list() const {
    return is_clear() && at_end_ >= 2 ? Unarmed::Both : Unarmed::Unclear;
  }

  [[nodiscard]] Unarmed with_one_list() const {
    if (!comment_before_list_ && before_list_ + at_end_ == 0) return Unarmed::NoEmptyLine;
    if (is_clear() && before_list_ == 0) return Unarmed::PlayerTwo;
    return is_clear() && before_list_ == 1 && at_end_ == 0 ? Unarmed::PlayerOne : Unarmed::Unclear;
  }

 private:
  /// In a file that is spaced out, or has a list commented out, an empty line proves nothing.
  [[nodiscard]] bool is_clear() const { return !empty_line_in_fleet_ && !comment_after_fleet_; }

  bool empty_line_in_fleet_ = false;
  bool comment_after_fleet_ = false;
  bool comment_before_list_ = false;
  // Counts of empty lines: before the latest answer, and since.
  std::size_t before_list_ = 0;
  std::size_t at_end_ = 0;
};

}  // namespace battleship

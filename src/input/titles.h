#pragma once

#include <optional>

#include "battleship/parser.h"
#include "input/answers.h"

namespace battleship {

/// The text that may stand before the area, such as `Sample Input:`.
class Titles {
 public:
  /// What is left of the answer without its titles, if anything is. In `Area 5 E`, with no colon,
  /// the area is lost as part of a title; InputError says so when a count or a ship comes next.
  std::optional<Answer> take(Answer answer);

  /// The error for a file in which no area follows the titles.
  [[nodiscard]] InputError no_area() const;

 private:
  std::optional<Diagnostic> area_in_title_;
};

}  // namespace battleship

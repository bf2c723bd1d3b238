#pragma once

#include <optional>

#include "battleship/parser.h"
#include "input/answers.h"

namespace battleship {

/// The text that may stand before the area, such as `Sample Input:`.
class Titles {
 public:
  /// What is left of the answer without its titles, if anything is. Throws InputError for what
  /// should follow the area, if a title seems to have held it.
  std::optional<Answer> take(Answer answer);

  /// What to say if no area comes after them.
  [[nodiscard]] InputError no_area() const;

 private:
  std::optional<Diagnostic> area_in_title_;
};

}  // namespace battleship

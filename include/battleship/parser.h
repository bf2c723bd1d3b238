#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "battleship/game_config.h"

namespace battleship {

/// A remark about one place in a game file. Lines and columns count characters, from one.
struct Diagnostic {
  std::size_t line = 1;
  std::size_t column = 1;
  std::string message;
  /// The user's line with a caret line below it, safe to print. Empty if there is nothing to show.
  std::string excerpt;
};

/// The text is not a valid game. `what()` is the diagnostic's message.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Diagnostic diagnostic);

  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

struct ParsedGame {
  GameConfig config;
  /// The first of these that applies:
  /// - The mark `# unfinished`, unless a player has won. The targets are then only the shots so
  ///   far, so the draw that `referee` gives when they run out is false.
  /// - The first target that lies outside the area.
  /// - The line where reading stopped because the game's output follows it.
  std::optional<Diagnostic> warning;
};

/// Reads and checks a whole game file, in any accepted form and encoding. Throws InputError.
ParsedGame parse_game(std::string_view bytes);

/// The same, to the end of a stream. Throws std::ios_base::failure if reading fails.
ParsedGame parse_game(std::istream& in);

}  // namespace battleship

#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/parser.h"
#include "input/answers.h"

// From a file's bytes to its game. The program calls these two steps, and `parse_game` wraps them.
namespace battleship {

/// A game with all its warnings. The public `ParsedGame` has room for just one, and cannot grow,
/// since its users unpack it as `auto [config, warning]`.
struct GameFile {
  GameConfig config;
  /// The first target that lies outside the area.
  std::optional<Diagnostic> outside_area;
  /// Where reading stopped, if the game's output follows it.
  std::optional<Diagnostic> unread_rest;
  /// For a game with the unfinished mark. If a player has won, the mark is out of date, and this is
  /// empty.
  std::optional<Diagnostic> unfinished;
};

/// A game that was saved before its result has this comment line before its area.
inline constexpr std::string_view unfinished_mark = "# unfinished";

/// Whether the comment is that mark, in any case and spacing. A further `#` may follow it.
bool is_unfinished_mark(Snippet comment);

/// The whole stream as UTF-8. Throws InputError past 64 MiB, and ios_base::failure if a read fails.
std::string read_text(std::istream& in);

/// What the parser made of one line.
struct ParsedLine {
  Snippet text;
  /// The first field that the line answers, if any.
  std::optional<Field> field{};
  /// Any titles or divider that the line starts with, which are no part of the game.
  Snippet dropped{};
  /// Whether it has the unfinished mark where that counts: on a comment line before the area.
  bool marks_game_unfinished = false;
};

/// Each line is shown to `on_line`, if there is one. Throws InputError.
GameFile read_game_file(std::string_view text,
                        const std::function<void(const ParsedLine&)>& on_line = {});

}  // namespace battleship

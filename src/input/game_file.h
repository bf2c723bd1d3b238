#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/parser.h"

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
  /// For a game that was saved before its result.
  std::optional<Diagnostic> unfinished{};
};

/// The first line of a game that was saved before its result.
inline constexpr std::string_view unfinished_mark = "# unfinished";
bool starts_unfinished(std::string_view text);

/// The whole stream as UTF-8. Throws InputError past 64 MiB, and ios_base::failure if a read fails.
std::string read_text(std::istream& in);

/// Throws InputError.
GameFile read_game_file(std::string_view text);

}  // namespace battleship

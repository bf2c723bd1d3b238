#pragma once

#include <string_view>

#include "platform/console.h"

// What console.cpp needs from console_posix.cpp or console_windows.cpp.
namespace battleship::platform {

/// A paste has ended when nothing arrives for this long, or when it is too large to be a game.
inline constexpr int paste_pause_milliseconds = 50;
inline constexpr std::size_t longest_paste = std::size_t{64} * 1024 * 1024;

// Some terminals copy the screen to the scrollback when it is erased from its first cell, even if
// it is the alternate screen. `to_own_screen` erases that way, so that a terminal with one screen
// keeps the user's text. `wipe_screen` erases from the second cell, and then the first line, so
// that a fleet is not copied.
inline constexpr std::string_view to_own_screen = "\x1B[?1049h\x1B[H\x1B[J";
inline constexpr std::string_view wipe_screen = "\x1B[1;2H\x1B[J\x1B[H\x1B[2K";
inline constexpr std::string_view to_usual_screen = "\x1B[?1049l";

struct Streams {
  Source in;
  std::optional<Keyboard> keyboard;
  bool out_is_terminal = false;
  bool err_is_terminal = false;
};

Streams open_streams();
void write_output(std::string_view bytes);
/// A failure goes unreported, as there is nowhere to report it.
void write_error(std::string_view bytes);
/// Whether standard error is a terminal that will take escape codes.
bool error_takes_codes();

}  // namespace battleship::platform

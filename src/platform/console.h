#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/colour.h"
#include "text/streams.h"

namespace battleship {

/// A terminal that a person types at. Its stream takes in a paste whole: all that arrives without
/// a pause, even a last line with no end. So no paste is left for the shell.
struct Keyboard {
  /// The terminal cuts a typed line at this many bytes, Enter included.
  std::size_t line_capacity = 0;
};

/// The streams a command works with. Results go to `out`; all else goes to `err`.
/// A failed read of `in`, or write of `out`, throws Failure.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  /// Present if `in` is a terminal.
  std::optional<Keyboard> keyboard{};
  /// Applies to `err` only.
  Colour colour = Colour::Off;
  bool out_is_terminal = false;
  bool err_is_terminal = false;
};

}  // namespace battleship

namespace battleship::platform {

/// The command line in UTF-8, without the program's name.
std::vector<std::string> arguments(int count, char** words);

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// The standard streams, and what they are connected to.
Console open_console();

/// What is typed while one lives is left neither on the screen nor in the console's history, and it
/// reaches the scrollback only by scrolling off the window. The terminal is put back when the
/// object goes, and at Ctrl-C. There may be only one at a time, and not while a Process lives.
class PrivateScreen {
 public:
  PrivateScreen();
  ~PrivateScreen();
  PrivateScreen(const PrivateScreen&) = delete;
  PrivateScreen& operator=(const PrivateScreen&) = delete;

  /// Whether stderr goes to the terminal's alternate screen. If it cannot, typing is not echoed.
  static bool is_separate();

  /// Wipes the alternate screen.
  static void clear();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace battleship::platform

#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/streams.h"

namespace battleship {

enum class Colour : std::uint8_t { Off, On };

/// A terminal that a person types at. Its stream takes in a paste whole: all that arrives without
/// a pause, with a line end added if the last line has none. So no paste is left for the shell.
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
};

}  // namespace battleship

/// All that standard C++ cannot do. Paths and arguments are UTF-8, and a failure throws Failure.
namespace battleship::platform {

/// A paste has ended when nothing arrives for this long, or when it is too large to be a game.
inline constexpr int paste_pause_milliseconds = 50;
inline constexpr std::size_t longest_paste = std::size_t{64} * 1024 * 1024;

/// The standard streams, and what they are connected to.
Console open_console();

Source open_file(const std::string& path);

struct Exit {
  enum class Kind : std::uint8_t { Clean, Failing, Crash };

  Kind kind = Kind::Clean;
  /// "exit status 1", or "signal 11 (Segmentation fault)".
  std::string cause;
};

/// Another program, started with no shell. There is one at a time. When the object goes, or Ctrl-C
/// ends this program, it is killed along with all that it started, and its input file is removed.
class Process {
 public:
  /// A file that holds `input` replaces each argument `{}`, or failing that is standard input.
  Process(std::vector<std::string> command, std::string_view input);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  struct News {
    std::string out;
    std::string err;
    /// Comes with the last of the output, though a child of the program may still hold its pipes.
    std::optional<Exit> exit;
  };

  /// Returns once there is news, or after some milliseconds without.
  News wait_briefly();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// While one lives, typing is not echoed. Use it within an InterruptGuard, so that it is destroyed.
class HiddenTyping {
 public:
  HiddenTyping();
  ~HiddenTyping();
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;
};

/// While one lives, a signal that would end the process ends standard input instead, so that the
/// program can tidy up. Any such signal but Ctrl-C is raised again when the guard goes.
class InterruptGuard {
 public:
  InterruptGuard();
  ~InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
};

/// Whether the living InterruptGuard has caught a signal.
bool interrupted();

}  // namespace battleship::platform

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/colour.h"
#include "text/streams.h"

namespace battleship {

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

/// Those of `main`, after the program's name.
std::vector<std::string> arguments(int count, char** words);

/// The standard streams, and what they are connected to.
Console open_console();

inline std::filesystem::path path_of(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

/// Does for a typed `~/` what a shell would.
std::string with_home_folder(const std::string& path);

Source open_file(const std::string& path);

/// Leaves the file as it is, and never waits for a pipe's reader.
void check_writable(const std::string& path);

/// A pipe, a device, the program's own output and a file in a read-only folder cannot be replaced.
enum class Replacement : std::uint8_t { Done, NotPossible };

/// Gives the file these contents whole or not at all. Its permissions and links to it stay.
Replacement replace_file(const std::string& path, std::string_view bytes);

void write_in_place(const std::string& path, std::string_view bytes);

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

  /// Returns whether the command has a `{}`.
  static bool fill_in_file(std::vector<std::string>& command, const std::string& path) {
    const auto first = std::find(command.begin() + 1, command.end(), "{}");
    std::replace(first, command.end(), std::string("{}"), path);
    return first != command.end();
  }

  std::unique_ptr<State> state_;
};

/// While one lives, nothing typed at the keyboard stays on the screen or in its scrollback. The
/// terminal is put back when it goes, and at Ctrl-C. There is one at a time, and no Process.
class PrivateScreen {
 public:
  PrivateScreen();
  ~PrivateScreen();
  PrivateScreen(const PrivateScreen&) = delete;
  PrivateScreen& operator=(const PrivateScreen&) = delete;

  /// Whether the error stream now leads to a screen of its own. If not, typing is not echoed.
  [[nodiscard]] bool is_separate() const;

  /// Wipes that screen.
  static void clear();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace battleship::platform

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/games.h"

// Runs real processes. A shell command runs in a scratch directory, in the C locale, with
// `battleship` and `test_helper` on its PATH. It should keep to what POSIX promises. An absolute
// path may hold any character, so none is pasted into a command: the project's folder is in
// "$BATTLESHIP_SOURCE".
namespace battleship::test {

/// The built `battleship`.
std::string program_path();

Outcome shell(const Scratch& directory, const std::string& command);

struct Drained {
  int status = 0;
  std::size_t bytes = 0;
  long peak_kib = 0;
};

/// Runs a program, with no shell, into a pipe whose contents are read and dropped.
Drained drain(std::vector<std::string> words);

/// A command on a pseudo-terminal, which is its standard input, output and error.
class Terminal {
 public:
  Terminal(const Scratch& directory, const std::string& command);
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  void type(std::string_view keys) const;
  /// Types a long text with no pause that the command could see, however busy the machine is.
  void paste(std::string_view text) const;
  /// To the command's whole process group, as the keyboard would.
  void send_signal(int signal) const;

  /// Waits until the text appears after the last text awaited. Throws if it does not.
  void await(std::string_view text);

  /// Awaits the prompt, then types the line and Enter.
  void answer(std::string_view prompt, const std::string& line);

  /// Waits for the command to end, and returns its status.
  int finish();

  /// All that has been shown, without carriage returns.
  [[nodiscard]] const std::string& screen() const { return screen_; }
  /// The same with its carriage returns.
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// Only while the command runs: macOS revokes the terminal when it ends.
  [[nodiscard]] bool echoes() const;

 private:
  bool read_within(int milliseconds);

  int master_ = -1;
  /// Held open, so that what the command wrote outlives it.
  int slave_ = -1;
  int child_ = -1;
  std::string screen_;
  std::string bytes_;
  std::size_t awaited_ = 0;
};

}  // namespace battleship::test

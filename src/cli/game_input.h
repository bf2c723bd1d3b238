#pragma once

#include <fstream>
#include <string>

#include "battleship/game_config.h"
#include "platform/platform.h"

namespace battleship::cli {

/// Exit status 1, with a compiler-style report that is printed as it is.
class InvalidGame : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file named on the command line, where `-` is standard input.
class InputFile {
 public:
  /// Throws Failure if it cannot be opened.
  InputFile(const std::string& path, const Console& console);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Returns `reader(stream)`, turning a failed read into a Failure that names the file.
  template <class Reader>
  auto read(Reader reader) {
    try {
      return reader(file_.is_open() ? file_ : standard_input_);
    } catch (const std::ios_base::failure&) {
      throw Failure(with_system_reason("cannot read " + name_));
    }
  }

 private:
  std::string name_;
  std::istream& standard_input_;
  std::ifstream file_;
};

/// Reads a game from a file, a pipe or prompts, and prints its warning.
/// Throws InvalidGame or Failure.
GameConfig load_game(const std::string& path, const Console& console);

}  // namespace battleship::cli

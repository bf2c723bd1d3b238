#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "text/streams.h"

// Arguments are UTF-8, and a failure throws Failure.
namespace battleship::platform {

struct Exit {
  enum class Kind : std::uint8_t { Clean, Failing, Crash };

  Kind kind = Kind::Clean;
  /// "exit status 1", or "signal 11 (Segmentation fault)".
  std::string cause;
};

class NotStarted : public Failure {
 public:
  NotStarted(const std::string& program, std::error_condition cause);
};

/// Another program, started with no shell. There is one at a time. When the object goes, or Ctrl-C
/// ends this program, it is killed along with all that it started, and its input file is removed.
class Process {
 public:
  /// `input` is written to a temporary file, whose path replaces each argument `{}`. If there is
  /// no such argument, the file is the program's standard input.
  Process(std::vector<std::string> command, std::string_view input);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// What has come from the program since the last wait.
  struct Output {
    std::string out;
    std::string err;
    /// Set once the program has ended. No output follows, even if a child of it lives on.
    std::optional<Exit> exit;
  };

  /// Returns once the program has written or ended, or else after some milliseconds.
  Output wait_briefly();

 private:
  struct State;

  /// An absolute path that is new at each call, since an earlier file may not have been removable.
  /// Two paths differ only in a number of fixed length, so messages that quote them compare equal.
  static std::string input_path_in(const std::string& folder);

  /// Replaces each argument `{}` with the path, and returns whether there was one.
  static bool fill_in_file(std::vector<std::string>& command, const std::string& path);

  std::unique_ptr<State> state_;
};

}  // namespace battleship::platform

#pragma once

#include <cerrno>
#include <cstdint>
#include <ostream>
#include <stdexcept>
#include <string>
#include <system_error>

namespace battleship::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, Usage = 2, Differs = 3 };

/// The command line is wrong: exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command cannot finish: exit status 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Exit status 1, with a compiler-style report that is printed as it is.
class InvalidGame : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The message, and the system's reason for the call that has just failed.
inline std::string with_system_reason(const std::string& message) {
  return errno == 0 ? message : message + ": " + std::generic_category().message(errno);
}

/// A write error shows only once the stream is flushed. Throws Failure.
inline void flush_output(std::ostream& out) {
  if (!out.flush()) throw Failure(with_system_reason("cannot write the output"));
}

}  // namespace battleship::cli

#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <stdexcept>
#include <string>
#include <system_error>

namespace battleship {

enum class InputKind : std::uint8_t { Stream, Terminal };
enum class Colour : std::uint8_t { Off, On };

/// The streams a command works with. Results go to `out`; all else goes to `err`.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  InputKind input = InputKind::Stream;
  /// Applies to `err` only.
  Colour colour = Colour::Off;
};

/// The command cannot finish: exit status 1.
class Failure : public std::runtime_error {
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

}  // namespace battleship

/// All that standard C++ cannot do. Every call here concerns the process's own standard input.
namespace battleship::platform {

/// A terminal silently drops what is typed beyond this many bytes on one line.
inline constexpr std::size_t line_capacity = 4095;

/// The standard streams, and what they are connected to.
Console open_console();

/// Whether a whole line has been typed ahead.
bool line_waiting();

/// Drops what was typed ahead, along with the rest of a paste that is still arriving.
void discard_typed_ahead();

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

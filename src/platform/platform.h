#pragma once

#include <cstddef>

#include "cli/console.h"

/// All that standard C++ cannot do. Every call here concerns the process's own standard input.
namespace battleship::cli::platform {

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

}  // namespace battleship::cli::platform

#pragma once

#include <cstdint>
#include <iosfwd>

namespace battleship::cli {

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

}  // namespace battleship::cli

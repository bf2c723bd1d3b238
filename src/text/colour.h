#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace battleship {

enum class Colour : std::uint8_t { Off, On };

enum class Paint : std::uint8_t {
  Plain,
  Faint,
  Cyan,
  Green,
  Yellow,
  BoldGreen,
  BoldYellow,
  BoldRed
};

/// What makes a terminal write in that paint from here on.
inline std::string start_of(Paint paint, Colour colour) {
  constexpr std::array codes{"0", "2", "36", "32", "33", "1;32", "1;33", "1;31"};
  if (colour == Colour::Off) return {};
  return std::string("\x1B[") + codes.at(static_cast<std::size_t>(paint)) + 'm';
}

}  // namespace battleship

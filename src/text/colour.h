#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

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

/// The escape code that makes a terminal write in that paint. Empty if colour is off.
inline std::string start_of(Paint paint, Colour colour) {
  constexpr std::array codes{"0", "2", "36", "32", "33", "1;32", "1;33", "1;31"};
  if (colour == Colour::Off) return {};
  return std::string("\x1B[") + codes.at(static_cast<std::size_t>(paint)) + 'm';
}

/// The length of the colour code or cursor movement that the text starts with, or 0.
inline std::size_t colour_code_length(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  return std::min(text.find_first_not_of("0123456789;?", 2), text.size() - 1) + 1;
}

inline std::string without_colour_codes(std::string_view line) {
  std::string text;
  for (std::size_t at = 0; (at = line.find("\x1B[")) != std::string_view::npos;) {
    text += line.substr(0, at);
    line.remove_prefix(at + colour_code_length(line.substr(at)));
  }
  return text += line;
}

}  // namespace battleship

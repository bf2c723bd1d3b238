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

/// The length of the colour code or cursor movement that the text starts with, or 0. That is any
/// control sequence of ECMA-48, or a code with which `tput sgr0` picks the usual character set.
inline std::size_t colour_code_length(std::string_view text) {
  // The first is xterm's. The second is that of tmux, screen and the Linux console.
  for (const std::string_view usual_characters : {"\x1B(B", "\x0F"}) {
    if (text.starts_with(usual_characters)) return usual_characters.size();
  }
  // ESC [ may also be written as the one character U+009B.
  if (!text.starts_with("\x1B[") && !text.starts_with("\xC2\x9B")) return 0;
  std::size_t length = 2;
  const auto next_is_within = [&](char first, char last) {
    return length < text.size() && text[length] >= first && text[length] <= last;
  };
  while (next_is_within('0', '?')) ++length;              // Parameters.
  while (next_is_within(' ', '/')) ++length;              // Intermediate bytes.
  return next_is_within('@', '~') ? length + 1 : length;  // The final byte, unless it was cut off.
}

inline std::string without_colour_codes(std::string_view line) {
  // Most lines have no byte that could start a code, and a program may log millions of them.
  const auto lacks = [&](char byte) { return line.find(byte) == std::string_view::npos; };
  if (lacks('\x1B') && lacks('\x0F') && lacks('\xC2')) return std::string(line);
  std::string text;
  while (!line.empty()) {
    const std::size_t code = colour_code_length(line);
    if (code == 0) text += line.front();
    line.remove_prefix(std::max<std::size_t>(code, 1));
  }
  return text;
}

}  // namespace battleship

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "text/colour.h"
#include "text/snippet.h"

// Lines that another program printed, kept as evidence.
namespace battleship {

struct NumberedLine {
  std::size_t number = 0;
  std::string text;
};
using Lines = std::vector<NumberedLine>;

/// Of a longer output, at least this many lines are kept from the start, and as many from the end.
inline constexpr std::size_t lines_kept = 150;

/// Adds the line without its colour codes, or returns false if it is blank. Only what a report can
/// show is kept, so a long line loses its middle, and so do many lines. Nothing kept is judged.
inline bool keep(Lines& lines, Snippet line) {
  const std::string text = without_colour_codes(line.text());
  if (Snippet(text).blank()) return false;
  constexpr std::size_t dropped_at_once = 100;
  if (lines.size() > 2 * lines_kept + dropped_at_once)
    lines.erase(lines.begin() + lines_kept, lines.end() - lines_kept);
  lines.push_back({line.line_number(), text.size() > longest_quote ? abridged(text) : text});
  return true;
}

}  // namespace battleship

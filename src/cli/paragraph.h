#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::cli {

/// The items with `gap` between them, on as few lines of under 80 columns as will hold them.
inline std::string wrapped(const std::vector<std::string>& items, std::string_view gap) {
  constexpr std::size_t width = 79;
  std::string text;
  std::size_t line_start = 0;
  for (const std::string& item : items) {
    if (text.size() - line_start + gap.size() + item.size() > width) {
      text += '\n';
      line_start = text.size();
    } else if (!text.empty()) {
      text += gap;
    }
    text += item;
  }
  return text + '\n';
}

}  // namespace battleship::cli

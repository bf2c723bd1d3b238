#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace battleship {

/// "1 ship", "2 ships".
inline std::string plural(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace battleship

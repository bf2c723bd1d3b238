#include "judge/errors.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace battleship {

bool tells_of_an_error(std::string_view text) {
  constexpr std::array signs{"error", "exception", "panic", "invalid"};
  const std::string lower = lower_case(text);
  const auto has = [&](const char* sign) { return lower.find(sign) != std::string::npos; };
  return std::ranges::any_of(signs, has);
}

}  // namespace battleship

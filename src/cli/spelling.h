#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace battleship::cli {

/// The name that the word is most likely a slip for, or the start of. Empty if none is close.
std::optional<std::string_view> name_like(std::string_view word,
                                          const std::vector<std::string_view>& names);

}  // namespace battleship::cli

#pragma once

#include <string_view>

namespace battleship {

/// Whether the text has a word for an error, even within a longer one such as `IndexError`.
bool tells_of_an_error(std::string_view text);

}  // namespace battleship

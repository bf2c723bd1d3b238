#pragma once

#include <string_view>

#include "battleship/event.h"

namespace battleship {

/// Whether the text is exactly the event's line, in any of the formats.
bool is_our_line(std::string_view text, const Event& event);

}  // namespace battleship

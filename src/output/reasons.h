#pragma once

#include <string>

#include "battleship/event.h"

namespace battleship {

/// The event's transcript line, and in brackets why it happens.
std::string with_reason(const Event& event);

}  // namespace battleship

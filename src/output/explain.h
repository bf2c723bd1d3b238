#pragma once

#include <iosfwd>
#include <string>

#include "battleship/event.h"
#include "battleship/game_config.h"
#include "rules/replay.h"

namespace battleship {

/// The event's transcript line, and in brackets why it happens.
std::string with_reason(const Event& event);

/// The game for people: boards before and after, each event with its reason, and the totals.
void write_explanation(std::ostream& out, const GameConfig& game, Ending ending);

}  // namespace battleship

#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "battleship/event.h"
#include "battleship/game_config.h"

namespace battleship {

enum class Format : std::uint8_t { Text, Short, Json };

/// The event's line, without a line end.
std::string to_string(const Event& event, Format format = Format::Text);

/// Referees the game and writes one line for each event. A failed write shows in the stream's
/// state. Throws std::invalid_argument, before any output, if the game breaks a rule.
void write_transcript(std::ostream& out, const GameConfig& game, Format format = Format::Text);

}  // namespace battleship

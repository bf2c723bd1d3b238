#pragma once

#include "judge/claim.h"

// Guesses at what an unreadable line was meant as. They shape a report or fail a transcript, but
// never make one agree.
namespace battleship {

/// Whether the line names what this event would: a shot's target and no other cell, a skip's
/// player, or for a result, either player.
bool resembles(std::string_view text, const Claim& claim);

/// Whether it fires at a cell, or has a hit or a miss with something that may be a player or cell.
bool is_nearly_a_shot(std::string_view text);

/// Why the line is no shot: "found no player".
std::string missing_from_shot(std::string_view text);

/// Whether it says "no more", as a skip does.
bool is_nearly_a_skip(std::string_view text);

/// Who has won, if the line names just one player and says `win`, `lost`, `loses` or `loser`.
std::optional<Player> implied_winner(std::string_view text);

}  // namespace battleship

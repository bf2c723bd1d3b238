#pragma once

#include "judge/difference.h"
#include "judge/passed_over.h"

// A transcript lacks the event that is due. Either the program played wrongly, or it stated the
// event in words that could not be read. These functions decide which.
namespace battleship {

/// "a skip needs Player-1 or Player-2, and 'no more'"
std::string words_needed(ClaimKind kind);

/// For a line whose claim breaks a rule.
Difference wrong_event(const Place& place, Snippet line, const Claim& claim);

/// For a line that states something other than the event due.
Difference blame_line(const Place& place, const PassedOver& passed, Snippet line,
                      const Reading& reading);

/// For a transcript that ends too soon, after `line_count` lines.
Difference blame_ending(const Place& place, const PassedOver& passed, std::size_t line_count);

}  // namespace battleship

#pragma once

#include "judge/broken_rule.h"
#include "judge/difference.h"
#include "judge/lines.h"

// A transcript lacks the event that is due. Either the program played wrongly, or it stated the
// event in words that could not be read. These functions decide which.
namespace battleship {

/// What the transcript has between its last right event and the place where it differs.
struct PassedOver {
  const Lines& lines;
  /// Until a shot has been read, nothing shows how this program names a player or a cell.
  bool any_shot_read = false;
};

/// For a line that states something other than the event due.
Difference blame_line(const Moment& moment, PassedOver passed, Snippet line, const Claim& claim);

/// For a transcript that ends too soon, after `line_count` lines.
Difference blame_ending(const Moment& moment, PassedOver passed, std::size_t line_count);

}  // namespace battleship

#pragma once

#include "judge/broken_rule.h"
#include "judge/difference.h"
#include "judge/lines.h"
#include "judge/reading.h"

// A transcript lacks the event that is due. Either the program played wrongly, or it stated the
// event in words that could not be read. These functions decide which.
namespace battleship {

/// The lines since the last right event. Those that blame may need are picked as they come.
struct PassedOver {
  struct Pick {
    NumberedLine line;
    Reading reading;
  };

  void add(Snippet line, const Reading& reading, const Claim& due);

  Lines lines;
  /// The line that is most like the event due, or else the last.
  Pick likeliest;
  /// The last line that has a closing outcome, and the players whom such lines call the winner.
  Pick closing;
  PerPlayer<bool> favoured;
  /// The first line that says "no more".
  std::optional<std::string> skip;
};

/// For a line that states something other than the event due.
Difference blame_line(const Moment& moment, const PassedOver& passed, Snippet line,
                      const Reading& reading);

/// For a transcript that ends too soon, after `line_count` lines.
Difference blame_ending(const Moment& moment, const PassedOver& passed, std::size_t line_count);

}  // namespace battleship

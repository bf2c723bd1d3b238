#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/lines.h"
#include "judge/place.h"
#include "judge/reading.h"

namespace battleship {

/// How much a line that was passed over looks like the event due, from least to most.
enum class Likeness : std::uint8_t { None, NamesTheCell, NearlyAShot, Close, AllButTheShooter };

/// The lines since the last right event. If the event due never comes, these explain why. The few
/// that may be needed are picked as they come, so that a line is never read again.
struct PassedOver {
  struct Pick {
    NumberedLine line;
    Reading reading;
  };

  void add(Snippet line, const Reading& reading, const Place& place);

  /// Whether these lines, in a draw's place, single out one player. They may then tell a win.
  /// To say the same of both players, even that each has lost, is one way to word a draw.
  [[nodiscard]] bool single_out_a_player() const {
    return named.one != named.two || has_lost.one != has_lost.two;
  }

  Lines lines;
  /// The line that is most like the event due, or else the last, and how like it is.
  Pick likeliest;
  Likeness likeness = Likeness::None;
  /// The first line that says "no more".
  std::optional<std::string> skip;

  // These are kept only where a draw is due.
  /// A line such as "Player-1 lost". It is blamed if no draw follows.
  std::optional<Pick> implies_a_win;
  PerPlayer<bool> named;
  PerPlayer<bool> has_lost;
};

}  // namespace battleship

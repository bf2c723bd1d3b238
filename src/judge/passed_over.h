#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/errors.h"
#include "judge/lines.h"
#include "judge/place.h"
#include "judge/reading.h"

namespace battleship {

/// How much a line that was passed over looks like the event due, from least to most.
enum class Likeness : std::uint8_t {
  None,
  NamesTheCell,
  NearlyAShot,
  Close,
  AllButTheShooter,
  /// Where an outcome is due: "Winner: 2", or "Winner: N/A".
  SeemsToTellAWin,
};

/// The lines since the last right event. If the event due never comes, these explain why. The few
/// that may be needed are picked as they come, so that a line is never read again.
struct PassedOver {
  struct Pick {
    NumberedLine line;
    Reading reading;
  };
  struct Win {
    NumberedLine line;
    Claim claim;
  };

  void add(Snippet line, const Reading& reading, const Place& place, const UsualErrors& usual);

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
  /// A line such as "Player-1 lost". It is blamed if no draw follows, and one player is singled
  /// out.
  std::optional<Win> win;
  NewError error;
  PerPlayer<bool> named;
  PerPlayer<bool> has_lost;

 private:
  void add_in_a_draws_place(const Reading& reading, Likeness like);
};

}  // namespace battleship

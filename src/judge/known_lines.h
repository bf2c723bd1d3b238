#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/reading.h"
#include "rules/geometry.h"
#include "text/strings.h"

namespace battleship {

/// `read_line`, made fast for a long game. Most programs tell equal events in equal lines, and a
/// line means the same wherever it stands. So each event's last line is kept with its reading.
class KnownLines {
 public:
  /// The reading is valid until the next call.
  const Reading& read(std::string_view text, const Claim& due) {
    std::optional<Known>& known = known_[slot_for(due)];
    if (known && known->text == text) return known->reading;
    latest_ = read_line(text);
    if (latest_.event == due && text.size() <= longest_quote) known = {std::string(text), latest_};
    return latest_;
  }

 private:
  struct Known {
    std::string text;
    Reading reading;
  };

  /// Each player has a slot for a miss and for a hit at each cell, and one for any other event.
  static constexpr std::size_t slots_each = 2 * max_cells + 1;

  static std::size_t slot_for(const Claim& event) {
    const std::size_t first = event.player == Player::One ? 0 : slots_each;
    if (event.kind != ClaimKind::Shot) return first + 2 * max_cells;
    return first + index_of(event.target) + (event.result == ShotResult::Hit ? max_cells : 0);
  }

  std::vector<std::optional<Known>> known_ = std::vector<std::optional<Known>>(2 * slots_each);
  Reading latest_;
};

}  // namespace battleship

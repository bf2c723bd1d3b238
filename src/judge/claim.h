#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "battleship/event.h"

namespace battleship {

/// What a line of another program's transcript says happened.
struct Claim {
  enum class Kind : std::uint8_t {
    Shot,
    Skip,
    Win,
    Draw,
    // These never agree with an event.
    UnreadableShot,
    WinAndDraw,
    SeveralEvents,
  };

  Kind kind = Kind::Draw;
  /// For a shot, a skip or a win.
  Player player = Player::One;
  // For a shot.
  Cell target{};
  ShotResult result = ShotResult::Miss;

  bool operator==(const Claim&) const = default;
};

/// A banner may mention a draw, so before the first event the words of a draw can be ignored.
enum class DrawWords : std::uint8_t { Count, Ignored };

/// Knows events by their words. Empty for a line that states none.
std::optional<Claim> read_claim(std::string_view line, DrawWords draw_words = DrawWords::Count);

/// What a correct transcript says about the event.
Claim claim_of(const Event& event);

}  // namespace battleship

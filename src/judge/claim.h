#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/event.h"

namespace battleship {

/// How far a line's words can be trusted.
enum class Words : std::uint8_t {
  /// The exercise's own: `Player-1`, `C3`, `hit`.
  Plain,
  /// Others that are just as clear: `Player A`, `C-3`, `hits`.
  Varied,
  /// Words that also turn up in chatter, and count only where such an event is due.
  Loose,
};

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
  Words words = Words::Plain;

  /// Equal claims state the same event, in whatever words.
  bool operator==(const Claim& other) const {
    return kind == other.kind && player == other.player && target == other.target &&
           result == other.result;
  }
};

constexpr bool is_result(const Claim& claim) {
  return claim.kind == Claim::Kind::Win || claim.kind == Claim::Kind::Draw;
}

/// Before the game, a line may speak of a result, or echo the cells "to hit". In such a banner,
/// only `won` states a result.
enum class LineKind : std::uint8_t { Ordinary, Banner };

/// The event that the line states, going by its words. Empty if it states none.
std::optional<Claim> read_claim(std::string_view text, LineKind kind = LineKind::Ordinary);

/// What a correct transcript says about the event.
Claim claim_of(const Event& event);

/// "Player-2 hits at D4".
std::string to_string(const Claim& claim);

}  // namespace battleship

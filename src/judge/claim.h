#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "battleship/event.h"

namespace battleship {

/// How far a line's words can be trusted.
enum class Words : std::uint8_t {
  /// The exercise's own: `Player-1`, `C3`, `hit`.
  Plain,
  /// Others that are just as clear: `Player A`, `C-3`, `hits`.
  Varied,
  /// Words that also turn up in chatter, and count only where such an event is due. So does a shot
  /// whose only player seems to suffer it.
  Loose,
  /// The first shot, as a banner may state it by chance. The game need not have begun.
  Echo,
};

enum class ClaimKind : std::uint8_t {
  Shot,
  Skip,
  Win,
  Draw,
  // These never agree with an event.
  UnreadableShot,
  WinAndDraw,
  SeveralEvents,
};

/// What a line of another program's transcript says happened.
struct Claim {
  ClaimKind kind = ClaimKind::Draw;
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

constexpr bool is_outcome(const Claim& claim) {
  return claim.kind == ClaimKind::Win || claim.kind == ClaimKind::Draw;
}

struct Sentence;

/// The event that the line states, going by its words alone. Empty if it states none.
std::optional<Claim> read_claim(const Sentence& line);

/// What a correct transcript says about the event. It is inline for `verify`'s speed.
inline Claim claim_of(const Event& event) {
  if (const auto* shot = std::get_if<Shot>(&event))
    return {ClaimKind::Shot, shot->player, shot->target, result_of(shot->impact)};
  if (const auto* skip = std::get_if<OutOfMissiles>(&event)) return {ClaimKind::Skip, skip->player};
  if (const auto* victory = std::get_if<Victory>(&event)) return {ClaimKind::Win, victory->player};
  return {ClaimKind::Draw};
}

/// "Player-2 hits at D4".
std::string to_string(const Claim& claim);

}  // namespace battleship

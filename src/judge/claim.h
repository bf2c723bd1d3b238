#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "battleship/event.h"

namespace battleship {

enum class ClaimKind : std::uint8_t {
  Shot,
  Skip,
  Win,
  Draw,
  /// "Player-2's ship was hit at C3". It names no shooter, so it is passed over wherever it stands.
  SufferedShot,
  // These never agree with an event.
  UnreadableShot,
  /// "Player-None won": a win by a name that was never set.
  UnsetWin,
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

  bool operator==(const Claim&) const = default;
};

constexpr bool is_win(const Claim& claim) {
  return claim.kind == ClaimKind::Win || claim.kind == ClaimKind::UnsetWin;
}

constexpr bool is_outcome(const Claim& claim) {
  return is_win(claim) || claim.kind == ClaimKind::Draw;
}

/// Whether both state the same event, or shots that differ only in the player named.
constexpr bool tell_the_same(const Claim& one, const Claim& other) {
  return one.kind == other.kind && one.target == other.target && one.result == other.result &&
         (one.player == other.player || one.kind == ClaimKind::Shot);
}

struct Sentence;

/// The event that the line states, going by its words alone. Empty if it states none.
std::optional<Claim> read_claim(const Sentence& line);

/// Whether the line names a winner that was never set, such as Player-None or null, whatever else
/// it tells. " won the battle" is an unset win too, but it names nobody.
bool names_an_unset_winner(const Sentence& line);

/// Whether the line seems to say that somebody won, named or not. This is only a guess: it is also
/// true of "Winner is undecided".
bool says_somebody_won(const Sentence& line);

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

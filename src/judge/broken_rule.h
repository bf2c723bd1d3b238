#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/turn_engine.h"
#include "judge/claim.h"

namespace battleship {

/// The ways in which an event can break the rules.
enum class Breach : std::uint8_t {
  MissesLiveCell,
  MissesDamagedCell,
  HitsWater,
  HitsDestroyedCell,
  WrongTarget,
  WrongStarter,
  PassesAfterHit,
  KeepsTurn,
  SkipsArmed,
  FiresUnarmed,
  OmitsSkip,
  WinsEarly,
  DrawsEarly,
  PlaysOnAfterWin,
  PlaysOnAfterDraw,
  WrongWinner,
  DrawForWin,
  WinForDraw,
  SecondResult,
  SharesLine,
};

/// What the program does, in a few words: "misses a live cell".
std::string_view name_of(Breach breach);

struct BrokenRule {
  Breach breach;
  /// The rule, as it applies to this game and this event.
  std::string reason;
};

/// A place in a game: the event before it, and the one that is due. After the result, none is.
struct Moment {
  std::optional<Event> last;
  std::optional<Event> due;
};

/// The rule that a transcript breaks by stating `claim`. The engine has just yielded the event due.
BrokenRule broken_rule(const GameConfig& game, const TurnEngine& engine, const Moment& moment,
                       const Claim& claim);

}  // namespace battleship

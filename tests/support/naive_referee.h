#pragma once

#include <cstdint>
#include <string>

namespace battleship::test {

/// Mistakes that solutions to the exercise make.
enum class Flaw : std::uint8_t {
  None,
  HeightIgnored,
  WidthAndHeightSwapped,
  QDiesInOneHit,
  DestroyedCellIsHit,
  NoExtraTurn,
  PlaysOnAfterWin,
  NoDrawLine,
  WinAndDraw,
  OnlyTwoShips,
  OnlyThreeShips,
  QHeightIgnored,
  FirstRowAndColumnOnly,
  WinOneTurnLate,
  DrawBeforeWin,
  TwinShipDropped,
  OneShipOfEachType,
  OneBoardForBoth,
  RowAndColumnSwapped,
  QArmouredInFirstCellOnly,
  PTakesTwoHits,
  PShipFromSwappedCell,
  PShipOnTheDiagonal,
  OneShipInEachRow,
  MoreSinkingsWin,
  HitCounterPassesZero,
  PlayersKnownByTheirTargets,
  SinkingRemovesFirstTwin,
  OneDamagedQCellRemembered,
  RowsPAndQTakenForTypes,
  AsManyTurnsAsMissiles,
  OpeningShotCannotWin,
  OneColumnRefused,
  ShipsLimitedToWidthPlusHeight,
  KeyMultipliesRowByHeight,
  KeyWrapsAt64,
  StrengthKeptInAByte,
  ThinQShipHeightIgnored,
  HollowShips,
  /// No flaw, but the number of those above. It stays last.
  Count,
};

/// The transcript of a game in the plain form. It shares no code with the product.
std::string naive_referee(const std::string& game, Flaw flaw = Flaw::None);

}  // namespace battleship::test

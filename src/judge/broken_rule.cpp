#include "judge/broken_rule.h"

#include "rules/fleet.h"
#include "rules/geometry.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;

std::string result_rule(const GameConfig& game, const TurnEngine& engine, const Shot& shot) {
  const std::string target = to_string(shot.target);
  const Player owner = opponent(shot.player);
  const std::optional<ShipCell> cell = engine.area(owner).at(shot.target);
  if (shot.impact == Impact::OutsideArea)
    return target + " is outside the area, so this shot misses";
  if (!cell) return target + " is water in " + to_string(owner) + "'s area, so this shot misses";
  if (shot.impact == Impact::AlreadyDestroyed) {
    return target + " was destroyed by an earlier shot, so this one misses";
  }
  const Ship ship = game.fleet[cell->ship];
  const std::string place = to_string(owner) + "'s ship " + std::to_string(cell->ship + 1) + " (" +
                            std::to_string(ship.size.width) + " wide and " +
                            std::to_string(ship.size.height) + " high from " +
                            to_string(game.positions[owner][cell->ship]) + ')';
  if (ship.type == ShipType::Q && shot.impact == Impact::Destroyed) {
    return target + " is a Q cell of " + place + "; it takes two hits, and this is the second";
  }
  return target + " is a live cell of " + place + ", so this shot hits";
}

std::string turn_rule(const Progress& progress) {
  if (!progress.last_event) return "Player-1 starts";
  const Claim last = claim_of(*progress.last_event);
  const std::string name = to_string(last.player);
  if (last.player == progress.engine.to_move())
    return name + "'s last shot hit, so " + name + " fires again";
  return name + (last.kind == Kind::Skip ? " has no missile" : " missed") +
         ", so the turn passes to " + to_string(opponent(last.player));
}

std::string missiles_rule(const TurnEngine& engine, Player player) {
  return to_string(player) + " still has " + plural(engine.missiles_left(player), "missile") +
         ", so the game goes on";
}

std::string no_win_rule(const TurnEngine& engine, Player claimant) {
  return to_string(claimant) + " has not won: " + to_string(opponent(claimant)) +
         "'s fleet still has a live cell, and takes " +
         plural(hits_left(engine.area(opponent(claimant))), "more hit");
}

std::string shot_rule(const GameConfig& game, const Progress& progress, const Shot& due,
                      const Claim& claim) {
  if (claim.kind != Kind::Draw && claim.player != due.player) return turn_rule(progress);
  if (claim.kind != Kind::Shot) return missiles_rule(progress.engine, due.player);
  if (claim.target == due.target) return result_rule(game, progress.engine, due);
  return "each shot spends the next missile, and " + to_string(due.player) + "'s target number " +
         std::to_string(game.targets[due.player].size() -
                        progress.engine.missiles_left(due.player) + 1) +
         " is " + to_string(due.target);
}

std::string win_rule(Player winner, const Claim& claim) {
  const std::string fact =
      to_string(opponent(winner)) + " has no live cell left, so " + to_string(winner) + " wins";
  if (claim.kind == Kind::Draw)
    return fact + "; a win comes before a draw, even with no missile left";
  if (claim.kind == Kind::Win) return fact + "; the winner is the one whose fleet survives";
  if (claim.kind == Kind::Shot && claim.player == winner)
    return fact + " at once; spare missiles are never fired";
  return fact + " at once, before any other turn";
}

std::string skip_rule(const Progress& progress, Player unarmed, const Claim& claim) {
  if (claim.kind == Kind::Draw || claim.kind == Kind::Skip)
    return missiles_rule(progress.engine, opponent(unarmed));
  if (claim.player == unarmed)
    return to_string(unarmed) + " has spent every missile, and each target is fired once";
  return "it is " + to_string(unarmed) +
         "'s turn with no missile left, and every such turn gets this line";
}

}  // namespace

std::string broken_rule(const GameConfig& game, const Progress& progress,
                        const std::optional<Event>& due, const Claim& claim) {
  if (claim.kind == Kind::UnreadableShot) return words_needed(Kind::Shot);
  if (claim.kind == Kind::WinAndDraw) return "a game ends in a win or a draw, never both";
  if (claim.kind == Kind::SeveralEvents) return "each event needs a line of its own";
  if (!due) return "a game ends with its one result, a win or a draw, and no event follows it";

  const Claim expected = claim_of(*due);
  if (expected.kind == Kind::Win) return win_rule(expected.player, claim);
  if (claim.kind == Kind::Win) return no_win_rule(progress.engine, claim.player);
  if (expected.kind == Kind::Draw) {
    return "neither player has a missile and both fleets have a live cell, so it is a draw";
  }
  if (expected.kind == Kind::Shot) return shot_rule(game, progress, std::get<Shot>(*due), claim);
  return skip_rule(progress, expected.player, claim);
}

std::string words_needed(Kind kind) {
  if (kind == Kind::Skip) return "a skip needs Player-1 or Player-2, and 'no more'";
  if (kind == Kind::Win) return "a win needs Player-1 or Player-2, and 'won' or 'wins'";
  if (kind == Kind::Draw) return "a draw needs 'draw', 'tie', 'peace' or 'no winner'";
  return "a shot needs Player-1 or Player-2, one cell, and 'hit' or 'miss' on one line";
}

}  // namespace battleship

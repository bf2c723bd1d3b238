#include "judge/broken_rule.h"

#include "rules/fleet.h"
#include "text/strings.h"

namespace battleship {
namespace {

BrokenRule result_rule(const Place& place, const Shot& shot) {
  const std::string target = to_string(shot.target);
  const Player owner = opponent(shot.player);
  const std::optional<ShipCell> cell = place.engine().area(owner).at(shot.target);
  if (!cell) {
    const std::string where = shot.impact == Impact::Water
                                  ? "water in " + to_string(owner) + "'s area"
                                  : "outside the area";
    return {"hits water", target + " is " + where + ", so this shot misses"};
  }
  if (shot.impact == Impact::AlreadyDestroyed) {
    return {"hits a destroyed cell",
            target + " was destroyed by an earlier shot, so this one misses"};
  }
  const Ship ship = place.game().fleet[cell->ship];
  const std::string where = to_string(owner) + "'s ship " + std::to_string(cell->ship + 1) + " (" +
                            std::to_string(ship.size.width) + " wide and " +
                            std::to_string(ship.size.height) + " high from " +
                            to_string(place.game().positions[owner][cell->ship]) + ')';
  if (ship.type == ShipType::Q && shot.impact == Impact::Destroyed) {
    return {"misses a Q cell's second hit",
            target + " is a Q cell of " + where + "; it takes two hits, and this is the second"};
  }
  return {"misses a live cell", target + " is a live cell of " + where + ", so this shot hits"};
}

/// The game's event before the one due, even if it is a skip that the transcript left out.
const std::optional<Claim>& event_before(const Place& place) {
  return place.open_skip() ? place.open_skip() : place.last();
}

BrokenRule turn_rule(const std::optional<Claim>& before, Player to_move) {
  if (!before) return {"lets Player-2 start", "Player-1 starts"};
  const Claim& last = *before;
  const std::string name = to_string(last.player);
  if (last.player == to_move)
    return {"passes the turn after a hit", name + "'s last shot hit, so " + name + " fires again"};
  return {"does not pass the turn",
          name + (last.kind == ClaimKind::Skip ? " has no missile" : " missed") +
              ", so the turn passes to " + to_string(to_move)};
}

BrokenRule missiles_rule(Player armed, std::size_t missiles, const Claim& claim) {
  return {claim.kind == ClaimKind::Draw ? "draws too early" : "skips with missiles left",
          to_string(armed) + " still has " + plural(missiles, "missile") + ", so the game goes on"};
}

constexpr const char* why_a_draw =
    "neither player has a missile and both fleets have a live cell, so it is a draw";

std::string why_no_win(const TurnEngine& engine, const Claim& due, const Claim& win) {
  if (win.kind == ClaimKind::UnsetWin) {
    return due.kind == ClaimKind::Draw
               ? why_a_draw
               : "by the shots so far, nobody has won: both fleets still have a live cell";
  }
  const Player claimant = win.player;
  const bool hit_is_due = due.player == claimant && due.result == ShotResult::Hit;
  const std::size_t hits = hits_left(engine.area(opponent(claimant))) + (hit_is_due ? 1 : 0);
  return "by the shots so far, " + to_string(claimant) +
         " has not won: " + to_string(opponent(claimant)) +
         "'s fleet still has a live cell, and takes " + plural(hits, "more hit");
}

BrokenRule shot_rule(const Place& place, const Claim& claim) {
  const Shot due = std::get<Shot>(*place.due());
  const std::size_t left = place.engine().missiles_left(due.player);
  if (claim.kind != ClaimKind::Draw && claim.player != due.player)
    return turn_rule(event_before(place), due.player);
  if (claim.kind != ClaimKind::Shot) return missiles_rule(due.player, left + 1, claim);
  if (claim.target == due.target) return result_rule(place, due);
  return {"fires at the wrong target",
          "each shot spends the next missile, and " + to_string(due.player) + "'s target number " +
              std::to_string(place.game().targets[due.player].size() - left) + " is " +
              to_string(due.target)};
}

BrokenRule win_rule(Player winner, const Claim& claim) {
  const std::string fact =
      to_string(opponent(winner)) + " has no live cell left, so " + to_string(winner) + " wins";
  if (claim.kind == ClaimKind::Draw)
    return {"calls a win a draw", fact + "; a win comes before a draw, even with no missile left"};
  if (is_win(claim))
    return {"names the wrong winner", fact + "; the winner is the one whose fleet survives"};
  if (claim.kind == ClaimKind::Shot && claim.player == winner)
    return {"plays on after the win", fact + " at once; spare missiles are never fired"};
  return {"plays on after the win", fact + " at once, before any other turn"};
}

BrokenRule skip_rule(const TurnEngine& engine, Player unarmed, const Claim& claim) {
  if (claim.kind == ClaimKind::Draw)
    return missiles_rule(opponent(unarmed), engine.missiles_left(opponent(unarmed)), claim);
  if (claim.player == unarmed)
    return {"fires with no missile left",
            to_string(unarmed) + " has spent every missile, and each target is fired once"};
  return {"leaves out a skipped turn",
          "it is " + to_string(unarmed) +
              "'s turn with no missile left, and every such turn gets this line"};
}

/// An event after the right outcome may be more play, or only a summary. The line cannot show
/// which, so all get one symptom.
BrokenRule ending_rule(const Claim& outcome, const Claim& claim) {
  const std::string rule =
      "a game ends with its one result, a win or a draw, and no event follows it";
  // This may be the same win, told again under a name that was never set.
  if (claim.kind == ClaimKind::UnsetWin && is_win(outcome)) return win_rule(outcome.player, claim);
  if (is_outcome(claim) && claim != outcome) return {"gives two results", rule};
  return {"tells an event after the end",
          rule + "; if this line is only a summary, reword it or send it to stderr"};
}

}  // namespace

BrokenRule broken_rule(const Place& place, const Claim& claim) {
  const TurnEngine& engine = place.engine();
  if (claim.kind == ClaimKind::WinAndDraw)
    return {"gives two results", "a game ends in a win or a draw, never both"};
  if (!place.due()) return ending_rule(place.due_claim(), claim);
  if (claim.kind == ClaimKind::SeveralEvents)
    return {"puts two events on one line", "each event needs a line of its own"};
  const Claim& due = place.due_claim();
  if (due.kind == ClaimKind::Win) return win_rule(due.player, claim);
  if (is_win(claim)) {
    return {due.kind == ClaimKind::Draw ? "calls a draw a win" : "prints a win before the last hit",
            why_no_win(engine, due, claim)};
  }
  if (due.kind == ClaimKind::Draw) return {"plays on after the draw", why_a_draw};
  if (claim.kind == ClaimKind::Skip && claim.player != due.player) {
    return {"skips the player who is not to move",
            "it is " + to_string(due.player) + "'s turn, and only the player to move can skip one"};
  }
  return due.kind == ClaimKind::Shot ? shot_rule(place, claim)
                                     : skip_rule(engine, due.player, claim);
}

}  // namespace battleship

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace battleship {

/// What a word, or a short phrase, means to the judge.
enum class Meaning : std::uint8_t {
  Other,
  Player,
  /// "Player-None", "Player-0", or the "Player-" of "Player- won": what a program prints for a
  /// player that it never set.
  UnsetPlayer,
  /// The same with no "Player" before it, though it may be any other missing value too.
  Null,
  Cell,
  Number,
  Zero,
  // A shot.
  Fires,
  Shoots,
  Aim,
  Hit,
  Miss,
  Hits,
  Misses,
  // The other events. Loose words count only on a line that has no other reading.
  Skip,
  LooseSkip,
  Won,
  Wins,
  LooseWin,
  Draw,
  LooseDraw,
  // These state no event. But with a player's name, they imply who has won.
  Win,
  Lost,
  Game,
  // Labels for the player who does not act.
  Loser,
  Opponent,
  // Negation.
  Not,
  No,
  Nobody,
  /// It changes no event. But "ended without a winner" does not say that somebody won.
  Without,
  False,
  Yet,
  // Grammar.
  By,
  For,
  To,
  Pronoun,
  Against,
  Passive,
  OtherVerb,
  Ship,
  NewClause,
};

struct Entry {
  Meaning meaning;
  /// With commas between. Where several phrases fit, the longest wins.
  std::string_view phrases;
};

inline constexpr auto vocabulary = std::to_array<Entry>({
    {Meaning::Null, "null,nil,undefined"},
    {Meaning::Fires, "fires"},
    {Meaning::Shoots, "shoots,aims,attacks,launches,fired,shot,attacked"},
    {Meaning::Aim, "at,target"},
    {Meaning::Hit, "hit"},
    {Meaning::Miss, "miss,missed,hit nothing,hit water,hit the water"},
    {Meaning::Hits, "hits"},
    {Meaning::Misses, "misses,hits nothing,hits water,hits the water"},
    {Meaning::Skip, "no more"},
    {Meaning::LooseSkip, "not more,not have any,not have more,not have missiles"},
    {Meaning::LooseSkip, "no missiles,no missile left,no rockets,no ammo,no shots"},
    {Meaning::LooseSkip, "out of missiles,out of rockets,out of ammo,out of shots"},
    {Meaning::Won, "won"},
    {Meaning::Wins, "wins"},
    {Meaning::LooseWin, "winner,victory,victorious"},
    {Meaning::Draw, "draw,drawn,tie,peace,no winner"},
    {Meaning::LooseDraw, "tied,no winners"},
    {Meaning::Win, "win"},
    {Meaning::Lost, "lost,loses"},
    {Meaning::Game, "battle,game,match,war"},
    {Meaning::Loser, "loser"},
    {Meaning::Opponent, "defender,opponent"},
    {Meaning::Not, "not,never,cannot,didnt,doesnt,hasnt,isnt,wasnt,fails to,failed to"},
    {Meaning::No, "no"},
    {Meaning::Nobody, "nobody,noone,none,neither,no one,no body,no player,no side,no team"},
    {Meaning::Without, "without"},
    {Meaning::False, "false"},
    {Meaning::Yet, "yet,so far"},
    {Meaning::By, "by,by the"},
    {Meaning::For, "for,of"},
    {Meaning::To, "to"},
    {Meaning::Pronoun, "who,you"},
    {Meaning::Against, "on,against,over,vs,versus,towards"},
    // Not "got hit": in the exercise's words, that is said of the shooter.
    {Meaning::Passive, "was hit,is hit,been hit,was not hit,is not hit,takes a hit,took a hit"},
    {Meaning::Passive, "was missed,is missed,been missed,suffers a hit,suffered a hit"},
    {Meaning::OtherVerb,
     "sink,sunk,destroy,destroyed,beat,defeat,decided,found,tried,left,survive"},
    {Meaning::Ship, "ship,battleship,fleet"},
    {Meaning::NewClause, "and,but,so,which,because,since,then,while,hence,thus,therefore,it,its"},
    // These contain a phrase from above, but mean nothing. Being longer, they match in its place.
    {Meaning::Other,
     "no more ships,no more battleships,not more ships,not have any ships,no doubt"},
    {Meaning::Other, "game over,is over"},
});

}  // namespace battleship

#pragma once

#include "judge/sentence.h"

// Which of the players that a sentence names is the one who acts.
namespace battleship {

/// The player after "by", or else the last before the verb who is no owner and no object, or else
/// the first after it. The sentence must name a player, and for a verb like "hit" also a cell.
const Token& actor_of(const Sentence& sentence, const Token& verb);

/// The player after the "by" of a passive shot, as in "was missed at C3 by Player-1", or null.
const Token* agent_of_shot(const Sentence& sentence);

/// Whether this is the only player that a shot's sentence names, and is shot at.
bool suffers_the_shot(const Sentence& sentence, const Token& player);

/// The player whom a noun such as "winner" or "victory" refers to, or null. Word order is not
/// enough for a noun: the two must share a clause, or the player must stand alone in one.
const Token* holder_of(const Sentence& sentence, const Token& noun);

/// Whether the word for a win is said of a name that was never set, such as Player-None or null.
bool has_an_unset_winner(const Sentence& sentence, const Token& win);

/// The player who is said to have lost the game, and not just a ship or a turn, or null.
const Token* loser_in(const Sentence& sentence);

}  // namespace battleship

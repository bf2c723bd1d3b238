#pragma once

#include "judge/check.h"
#include "judge/evidence.h"
#include "platform/console.h"

// What `check` prints, as a function of its results.
namespace battleship {

/// `ok`, `FAIL` or `skip`, the game's name, and a few words.
void write_status(const Result& result, const Console& console);

/// The failures, and last what must stay on the screen: every symptom, what to do, and the count.
/// `Detail::Brief` shows one game for each of the first symptoms, and `Detail::Full` every game.
void write_report(const Results& results, const Solution& solution, Detail detail,
                  const Console& console);

}  // namespace battleship

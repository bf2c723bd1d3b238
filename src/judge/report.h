#pragma once

#include "judge/check.h"
#include "judge/evidence.h"
#include "platform/console.h"

// What `check` prints, as a function of its findings.
namespace battleship {

/// `ok`, `FAIL` or `skip`, the game's name, and a few words.
void write_status(const CheckedGame& checked, const Console& console);

/// Shows failed games, and then sums up, so that the symptoms, the advice and the count stay on the
/// screen. Brief shows one game for each of the first three symptoms, and Full each kept failure.
void write_report(const Findings& findings, const Solution& solution, Detail detail,
                  const Console& console);

}  // namespace battleship

#pragma once

#include "judge/check.h"
#include "judge/evidence.h"
#include "platform/console.h"

// What `check` prints, as a function of its findings.
namespace battleship {

/// `ok`, `FAIL` or `skip`, the game's name, and a few words.
void write_status(const CheckedGame& checked, const Console& console);

/// Shows how many generated games are done, on one line of stderr, if that is a terminal. The line
/// goes when the object does.
class GameCounter {
 public:
  GameCounter(std::uint64_t games, const Console& console) : games_(games), console_(console) {}
  ~GameCounter() { erase(); }
  GameCounter(const GameCounter&) = delete;
  GameCounter& operator=(const GameCounter&) = delete;

  void show(std::uint64_t done);
  /// Call before anything else is printed.
  void erase();

 private:
  std::uint64_t games_;
  const Console& console_;
  std::size_t columns_shown_ = 0;
};

/// Shows failed games, and then sums up, so that the symptoms, the advice and the count stay on the
/// screen. Brief shows one game for each of the first three symptoms, and Full each kept failure.
void write_report(const Findings& findings, const Solution& solution, Detail detail,
                  const Console& console);

}  // namespace battleship

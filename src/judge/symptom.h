#pragma once

#include <cstdint>
#include <string>

#include "judge/trial.h"

// Sums a trial up in two ways. Its verdict is the kind of ending, such as "wrong" or "crashed". Its
// symptom says what the program did, such as "misses a live cell".
namespace battleship {

enum class Verdict : std::uint8_t { Right, Wrong, Crashed, NeverEnds, Unreadable };

Verdict verdict_of(const Trial& trial);
std::string name_of(Verdict verdict);

/// What the program did wrong, in a few words. For a pass, what is worth a note, or else nothing.
std::string symptom_of(const Trial& trial);

}  // namespace battleship

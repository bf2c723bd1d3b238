#pragma once

#include <cstdint>
#include <string>

#include "judge/trial.h"

// A trial in a word, which is its verdict, and in a few words, which are its symptom.
namespace battleship {

enum class Verdict : std::uint8_t { Right, Wrong, Crashed, NeverEnds, Unreadable };

Verdict verdict_of(const Trial& trial);
std::string name_of(Verdict verdict);

/// What the program did wrong, in a few words. For a pass, what is worth a note, or else nothing.
std::string symptom_of(const Trial& trial);

}  // namespace battleship

#pragma once

#include <cstdint>
#include <string>

#include "judge/trial.h"

// What a trial comes to.
namespace battleship {

enum class Verdict : std::uint8_t { Right, Wrong, Crashed, NeverEnds, Unreadable };

Verdict verdict_of(const Trial& trial);
std::string name_of(Verdict verdict);

/// What the program did wrong, in a few words. For a pass, what is worth a note, or else nothing.
std::string symptom_of(const Trial& trial);

/// Whether they say the same, but for numbers and cells.
bool is_same_symptom(const std::string& one, const std::string& other);

}  // namespace battleship

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "battleship/parser.h"
#include "text/snippet.h"

namespace battleship {

enum class Severity : std::uint8_t { Warning, Error };

/// Locates a message, and cuts its excerpt from the line.
Diagnostic diagnose(Snippet where, std::string message);

/// Throws the InputError. Its message also names any character there that is not what it seems.
[[noreturn]] void refuse(Snippet where, std::string message);

/// The diagnostic as a compiler would print it, with its last line end.
std::string report(std::string_view file, Severity severity, const Diagnostic& diagnostic);

}  // namespace battleship

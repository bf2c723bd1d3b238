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

/// The same, and the message also names any non-ASCII character there, such as a Cyrillic A.
Diagnostic diagnose_fault(Snippet where, const std::string& message);

template <class Error = InputError>
[[noreturn]] void refuse(Snippet where, const std::string& message) {
  throw Error(diagnose_fault(where, message));
}

/// The diagnostic as a compiler would print it, with its last line end.
std::string report(std::string_view file, Severity severity, const Diagnostic& diagnostic);

}  // namespace battleship

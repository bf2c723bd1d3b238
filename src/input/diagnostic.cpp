#include "input/diagnostic.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "text/decoder.h"

namespace battleship {
namespace {

constexpr std::size_t excerpt_width = 72;
/// How many characters of a long line are shown before the caret.
constexpr std::size_t lead_in = 36;

/// A Cyrillic or full-width letter looks right on screen, and a zero-width mark does not show.
std::string note_on_odd_character(Snippet where) {
  for (std::string_view rest = where.text(); !rest.empty();
       rest.remove_prefix(character_length(rest))) {
    const std::optional<Character> character = first_character(rest);
    if (!character || character->length == 1 || separator_length(rest) > 0) continue;
    std::ostringstream note;
    note << "; U+" << std::hex << std::uppercase << std::setfill('0') << std::setw(4)
         << std::uint32_t{character->code} << " here is no Latin letter A to Z, and no digit";
    return note.str();
  }
  return {};
}

}  // namespace

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

Diagnostic diagnose(Snippet where, std::string message) {
  std::string_view before = where.line().substr(0, where.offset());
  const std::size_t characters_before = count_characters(before);
  Diagnostic diagnostic{where.line_number(), characters_before + 1, std::move(message), {}};
  if (where.line().empty()) return diagnostic;

  std::string lead;
  if (characters_before > lead_in && count_characters(where.line()) > excerpt_width) {
    lead = "...";
    for (std::size_t count = characters_before; count > lead_in; --count) {
      before.remove_prefix(character_length(before));
    }
  }
  lead += printable(before);
  const std::size_t indent = count_characters(lead);
  const std::size_t room = std::max(excerpt_width, indent + 8) - indent;
  const std::size_t marked = count_characters(printable(where.text(), room));
  diagnostic.excerpt = "  " + lead + printable(where.line().substr(where.offset()), room) + "\n  " +
                       std::string(indent, ' ') + '^' +
                       std::string(std::max<std::size_t>(marked, 1) - 1, '~') + '\n';
  return diagnostic;
}

Diagnostic diagnose_fault(Snippet where, const std::string& message) {
  return diagnose(where, message + note_on_odd_character(where));
}

std::string report(std::string_view file, Severity severity, const Diagnostic& diagnostic) {
  return std::string(file) + ':' + std::to_string(diagnostic.line) + ':' +
         std::to_string(diagnostic.column) +
         (severity == Severity::Error ? ": error: " : ": warning: ") + diagnostic.message + '\n' +
         diagnostic.excerpt;
}

}  // namespace battleship

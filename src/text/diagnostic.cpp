#include "text/diagnostic.h"

#include <algorithm>
#include <utility>

#include "text/decoder.h"

namespace battleship {
namespace {

constexpr std::size_t excerpt_width = 72;
/// How many characters of a long line are shown before the caret.
constexpr std::size_t lead_in = 36;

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

void refuse(Snippet where, std::string message) {
  throw InputError(diagnose(where, std::move(message)));
}

std::string report(std::string_view file, Severity severity, const Diagnostic& diagnostic) {
  return std::string(file) + ':' + std::to_string(diagnostic.line) + ':' +
         std::to_string(diagnostic.column) +
         (severity == Severity::Error ? ": error: " : ": warning: ") + diagnostic.message + '\n' +
         diagnostic.excerpt;
}

}  // namespace battleship

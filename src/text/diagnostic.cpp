#include "text/diagnostic.h"

#include <algorithm>
#include <utility>

#include "text/decoder.h"

namespace battleship {
namespace {

constexpr std::size_t excerpt_width = 72;
/// How many characters of a long line are shown before the caret.
constexpr std::size_t lead_in = 36;
constexpr std::string_view ellipsis = "...";

/// A byte that is not UTF-8 counts as a character of its own.
std::size_t character_length(std::string_view text) {
  const std::optional<Character> character = first_character(text);
  return character ? character->length : 1;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(character_length(text));
  return count;
}

/// Controls, and the marks that are invisible or reorder a line.
bool needs_escape(char32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
         (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

std::string escaped(std::string_view bytes) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string result;
  for (const char byte : bytes) {
    const auto bits = static_cast<unsigned char>(byte);
    result += {'\\', 'x', hex[bits / 16], hex[bits % 16]};
  }
  return result;
}

}  // namespace

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

std::string printable(std::string_view text, std::size_t width) {
  std::string result;
  for (std::size_t used = 0; !text.empty() && used < width;) {
    const std::optional<Character> character = first_character(text);
    std::string shown(text.substr(0, character_length(text)));
    text.remove_prefix(shown.size());
    if (shown == "\t") {
      shown = ' ';
    } else if (!character || needs_escape(character->code)) {
      shown = escaped(shown);
    }
    result += shown;
    used += count_characters(shown);
  }
  if (!text.empty()) result += ellipsis;
  return result;
}

std::string cite(std::string_view word) {
  const std::string shown = printable(word, 24);
  return !word.empty() && std::ranges::all_of(word, is_alphanumeric) ? shown : '\'' + shown + '\'';
}

Diagnostic diagnose(Snippet where, std::string message) {
  std::string_view before = where.line().substr(0, where.offset());
  const std::size_t characters_before = count_characters(before);
  Diagnostic diagnostic{where.line_number(), characters_before + 1, std::move(message), {}};
  if (where.line().empty()) return diagnostic;

  std::string lead;
  if (characters_before > lead_in && count_characters(where.line()) > excerpt_width) {
    lead = ellipsis;
    for (std::size_t count = characters_before; count > lead_in; --count) {
      before.remove_prefix(character_length(before));
    }
  }
  lead += printable(before, std::string_view::npos);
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

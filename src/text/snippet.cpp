#include "text/snippet.h"

#include <algorithm>

#include "text/decoder.h"

namespace battleship {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

constexpr std::array<CodeRange, 9> other_spaces{{
    {0x00A0, 0x00A0},  // No-break space
    {0x061C, 0x061C},  // Arabic letter mark
    {0x1680, 0x1680},  // Ogham space
    {0x2000, 0x200F},  // En, em, thin and zero-width spaces; joiners; direction marks
    {0x202A, 0x202F},  // Direction embeddings and overrides; narrow no-break space
    {0x205F, 0x2060},  // Mathematical space; word joiner
    {0x2066, 0x2069},  // Direction isolates
    {0x3000, 0x3000},  // Ideographic space
    {0xFEFF, 0xFEFF},  // Byte order mark
}};

}  // namespace

Snippet Snippet::trimmed() const {
  std::size_t start = 0;
  while (const std::size_t length = separator_length(text_.substr(start))) start += length;
  return part(start);
}

Snippet Snippet::take_word() {
  const Snippet rest = trimmed();
  if (rest.empty()) return part(0, 0);
  std::size_t length = 0;
  while (length < rest.size() && separator_length(rest.text_.substr(length)) == 0) ++length;
  *this = rest.part(length);
  return rest.part(0, length);
}

std::size_t space_length(std::string_view text) {
  if (text.starts_with(' ') || text.starts_with('\t') || text.starts_with('\f')) return 1;
  const std::optional<Character> character = first_character(text);
  if (!character) return 0;
  const auto holds_it = [&](CodeRange range) {
    return character->code >= range.first && character->code <= range.last;
  };
  return std::ranges::any_of(other_spaces, holds_it) ? character->length : 0;
}

std::string_view without_outer_spaces(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_space = space_length(rest) > 0;
    rest.remove_prefix(character_length(rest));
    if (!is_space) end = text.size() - rest.size();
  }
  return text.substr(0, end);
}

std::size_t separator_length(std::string_view text) {
  if (text.empty() || is_alphanumeric(text.front())) return 0;
  if (text.front() == ',' || text.front() == ';') return 1;
  const std::size_t space = space_length(text);
  return space > 0 ? space : prefix_length(text, markup_separators);
}

}  // namespace battleship

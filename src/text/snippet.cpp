#include "text/snippet.h"

namespace battleship {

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

std::size_t separator_length(std::string_view text) {
  if (text.empty()) return 0;
  const char first = text.front();
  if (first == ' ' || first == '\t' || first == '\f' || first == ',' || first == ';') return 1;
  if (is_alphanumeric(first)) return 0;
  // No-break spaces (plain, figure and narrow), and the three of no width.
  constexpr std::array<std::string_view, 6> other_spaces{
      "\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE2\x81\xA0", "\xEF\xBB\xBF"};
  return prefix_length(text, other_spaces) + prefix_length(text, markup_separators);
}

}  // namespace battleship

#include "input/markup.h"

#include <algorithm>
#include <array>

#include "text/decoder.h"
#include "text/names.h"

namespace battleship {
namespace {

/// The hyphen; the non-breaking hyphen; the figure, en and em dashes; the bar; the minus sign.
constexpr std::array<std::string_view, 7> dashes{
    "-",           "\xE2\x80\x91", "\xE2\x80\x92", "\xE2\x80\x93", "\xE2\x80\x94", "\xE2\x80\x95",
    "\xE2\x88\x92"};
constexpr std::array<std::string_view, 2> other_bullets{"*", "\xE2\x80\xA2"};
constexpr std::array<std::string_view, 3> line_breaks{"<br>", "<br/>", "<br />"};
constexpr std::array<std::string_view, 2> fences{"```", "~~~"};
constexpr std::array<std::string_view, 4> output_words{"output", "outputs", "result", "results"};

/// A code fence, as in ```text. But ```5 E is no fence: the 5 E belongs to the game.
bool is_fence(std::string_view line) {
  while (const std::size_t length = space_length(line)) line.remove_prefix(length);
  if (prefix_length(line, fences) == 0) return false;
  Snippet rest(line.substr(std::min(line.find_first_not_of("`~"), line.size())));
  const Snippet language = rest.take_word();
  return rest.blank() && (language.empty() || is_prose(language) || language.text() == "c" ||
                          language.text() == "c++");
}

Snippet without_line_breaks(Snippet text) {
  for (std::size_t at = text.text().find('<'); at != std::string_view::npos;) {
    Snippet rest = text.part(at);
    while (const std::size_t length = prefix_length(rest.text(), line_breaks)) {
      rest = rest.part(length).trimmed();
    }
    if (rest.empty()) return text.part(0, at);
    at = text.text().find('<', text.size() - rest.size() + 1);
  }
  return text;
}

bool is_row_of_dashes(std::string_view word) {
  std::size_t count = 0;
  while (const std::size_t length = word.starts_with('=') ? 1 : dash_length(word)) {
    word.remove_prefix(length);
    ++count;
  }
  return word.empty() && count >= 3;
}

bool has_markup(std::string_view text) {
  return std::ranges::any_of(markup_separators, [&](std::string_view mark) {
    return text.find(mark) != std::string_view::npos;
  });
}

}  // namespace

std::size_t dash_length(std::string_view text) { return prefix_length(text, dashes); }
bool is_dash(std::string_view word) { return !word.empty() && dash_length(word) == word.size(); }

bool is_bullet(Snippet word) {
  return is_dash(word.text()) || std::ranges::count(other_bullets, word.text()) > 0;
}

Snippet without_bullet(Snippet text) {
  Snippet rest = text;
  const Snippet word = rest.take_word();
  return is_bullet(word) && (!is_dash(word.text()) || !rest.blank()) ? rest : text;
}

Snippet content_of(Snippet line) {
  const Snippet text = without_line_breaks(line.part(0, line.text().find('#')));
  return is_fence(text.text()) ? text.part(0, 0) : text;
}

Snippet content_before_area(Snippet line) {
  const Snippet content = content_of(line);
  Snippet rest = content;
  const bool only_a_bullet = is_bullet(rest.take_word()) && rest.blank();
  return only_a_bullet && !comment_in(line).empty() ? content.part(0, 0) : content;
}

Snippet comment_in(Snippet line) { return line.part(std::min(line.text().find('#'), line.size())); }

bool is_empty_line(Snippet line) {
  // The text of a PDF may have lost a list: pdftotext loses an empty line in any mode, and its
  // default mode drops a lone `-` that has text after it. To take a page break, or the empty line
  // that this mode puts before one, for "no missiles" could give the other list to the wrong
  // player.
  const bool breaks_a_page = line.text().find('\f') != std::string_view::npos;
  return without_bullet(line).blank() && !has_markup(line.text()) && !breaks_a_page;
}

bool is_divider(Snippet content) {
  Snippet last = content.take_word();
  if (!is_row_of_dashes(last.text())) return false;
  if (content.blank()) return true;
  if (!is_prose(content)) return false;
  while (!content.blank()) last = content.take_word();
  return is_row_of_dashes(last.text());
}

// Letters of other scripts count; spaces, and the blocks of punctuation and symbols, do not.
bool is_prose(Snippet text) {
  std::string_view rest = text.trimmed().text();
  for (int count = 0; count < 2; ++count) {
    const std::optional<Character> character = first_character(rest);
    if (!character || space_length(rest) > 0) return false;
    const char32_t code = character->code;
    if (!is_letter(rest.front()) && (code < 0xC0 || (code >= 0x2000 && code <= 0x303F) ||
                                     (code >= 0xE000 && code <= 0x1FFFF))) {
      return false;
    }
    rest.remove_prefix(character->length);
  }
  return true;
}

bool starts_output(Snippet content) {
  std::string_view rest = without_bullet(content).trimmed().text();
  if (equals_ignoring_case(rest.substr(0, 6), "player")) return true;
  if (cell_named(rest.substr(0, 2))) return false;
  while (!rest.empty()) {
    const std::string_view word = rest.substr(0, run_length(rest, is_letter));
    const auto is_it = [&](std::string_view other) { return equals_ignoring_case(word, other); };
    if (std::ranges::any_of(output_words, is_it)) return true;
    rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return false;
}

}  // namespace battleship

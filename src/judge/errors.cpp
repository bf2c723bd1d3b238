#include "judge/errors.h"

#include <algorithm>
#include <functional>

#include "text/strings.h"

namespace battleship {
namespace {

/// Where the first word for an error starts, or npos.
std::size_t find_error(std::string_view text) {
  const std::string lower = lower_case(text);
  return std::min(
      {lower.find("error"), lower.find("exception"), lower.find("panic"), lower.find("invalid")});
}

/// Punctuation goes too, since it comes and goes with numbers and cells: "-1,024" and "[A1, B2]".
std::size_t hash_of(std::string_view text) {
  std::string words = without_numbers(text);
  std::erase_if(words,
                [](char c) { return !is_letter(c) && static_cast<unsigned char>(c) < 0x80; });
  return std::hash<std::string>()(words);
}

/// A report shows only the two ends of a long line, so a word for an error in its middle would be
/// lost. In that case this drops the line's start, up to a little before that word.
std::string with_error_in_sight(std::string_view text) {
  if (tells_of_an_error(abridged(text))) return std::string(text);
  constexpr std::size_t bytes_before = 30;
  const std::size_t error = find_error(text);
  return "..." + std::string(text.substr(error - std::min(error, bytes_before)));
}

}  // namespace

bool tells_of_an_error(std::string_view text) { return find_error(text) != std::string::npos; }

void UsualErrors::add(std::string_view line) {
  const std::string text = without_colour_codes(line);
  if (hashes_.size() < most_lines && tells_of_an_error(text)) hashes_.insert(hash_of(text));
}

bool UsualErrors::has(std::string_view text) const { return hashes_.contains(hash_of(text)); }

void NewError::look_at(std::string_view line, const UsualErrors& usual) {
  if (lines_.size() == 1) keep(lines_, Snippet(line));
  if (found() && !indented_) return;
  const std::string text = without_colour_codes(line);
  const bool indented = without_indent(text) != text;
  if ((found() && indented) || !tells_of_an_error(text) || usual.has(text)) return;
  lines_.clear();
  keep(lines_, Snippet(with_error_in_sight(without_indent(text))));
  indented_ = indented;
}

}  // namespace battleship

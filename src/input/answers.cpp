#include "input/answers.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "text/decoder.h"

namespace battleship {
namespace {

/// In the order of FieldKind. `#` stands for a ship's number, `@` for a player's letter.
constexpr std::array<std::string_view, 6> label_patterns{
    "Enter area boundaries:",
    "Number of battleships:",
    "Type for battleship #:",
    "Dimension for battleship #:",
    "Location of battleship # for player @:",
    "Missile targets for player @:",
};

struct Label {
  Field field;
  Snippet text;
};

/// Takes from `text` what one symbol of a pattern stands for.
bool match_symbol(char symbol, Snippet& text, Field& field) {
  if (symbol == ' ' || symbol == ':') text = text.trimmed();
  if (symbol == ' ') return true;
  if (text.empty()) return false;
  const char first = to_lower(text.text().front());
  std::size_t length = 1;
  if (symbol == '#') {
    length = std::min(text.text().find_first_not_of("0123456789"), text.size());
    if (length == 0) return false;
    field.ship = static_cast<std::size_t>(number_in(text.text().substr(0, length)).value_or(0));
  } else if (symbol == '@') {
    if (first != 'a' && first != 'b') return false;
    field.player = first == 'a' ? Player::One : Player::Two;
  } else if (first != to_lower(symbol)) {
    return false;
  }
  text = text.part(length);
  return true;
}

std::optional<Label> label_at_start(Snippet text) {
  for (std::size_t kind = 0; kind < label_patterns.size(); ++kind) {
    Field field{static_cast<FieldKind>(kind)};
    Snippet rest = text;
    const auto matches = [&](char symbol) { return match_symbol(symbol, rest, field); };
    if (std::ranges::all_of(label_patterns[kind], matches)) {
      return Label{field, text.part(0, text.size() - rest.size())};
    }
  }
  return std::nullopt;
}

/// The offset of the first label, or the text's size.
std::size_t find_label(Snippet span) {
  const std::string_view text = span.text();
  if (text.find(':') == std::string_view::npos) return text.size();
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    // Testing for two letters first gets through a long target list quickly.
    if (is_letter(text[at]) && is_letter(text[at + 1]) && label_at_start(span.part(at))) return at;
  }
  return text.size();
}

bool is_bullet(Snippet word) {
  return word.text() == "-" || word.text() == "*" || word.text() == "\xE2\x80\xA2";
}

/// A dash with nothing after it is no bullet: it means "no missiles".
Snippet without_bullet(Snippet text) {
  Snippet rest = text;
  const Snippet word = rest.take_word();
  return is_bullet(word) && (word.text() != "-" || !rest.blank()) ? rest : text;
}

/// A bullet just before a label belongs to that label.
Snippet without_last_bullet(Snippet text) {
  Snippet last;
  for (Snippet rest = text; !rest.blank();) last = rest.take_word();
  return is_bullet(last) ? text.part(0, last.offset() - text.offset()) : text;
}

/// Letters of other scripts count; the blocks of punctuation and symbols do not.
bool starts_with_two_letters(std::string_view text) {
  for (int count = 0; count < 2; ++count) {
    const std::optional<Character> character = first_character(text);
    if (!character) return false;
    const char32_t code = character->code;
    if (!is_letter(text.front()) && (code < 0xC0 || (code >= 0x2000 && code <= 0x303F) ||
                                     (code >= 0xE000 && code <= 0x1FFFF))) {
      return false;
    }
    text.remove_prefix(character->length);
  }
  return true;
}

}  // namespace

std::string label_of(Field field) {
  std::string label;
  for (const char symbol : label_patterns.at(static_cast<std::size_t>(field.kind))) {
    if (symbol == '#') {
      label += std::to_string(field.ship);
    } else if (symbol == '@') {
      label += field.player == Player::One ? 'A' : 'B';
    } else {
      label += symbol;
    }
  }
  return label;
}

std::optional<Answer> Answers::next() {
  while (!rest_.blank()) {
    const std::optional<Label> label = label_at_start(rest_.trimmed());
    if (label) rest_ = rest_.trimmed().part(label->text.size());
    const std::size_t end = find_label(rest_);
    Snippet value = rest_.part(0, end);
    rest_ = rest_.part(end);
    if (!rest_.empty()) value = without_last_bullet(value);
    if (label) return Answer{label->field, label->text, value};
    value = without_bullet(value);
    if (!value.blank()) return Answer{std::nullopt, Snippet(value).take_word(), value};
  }
  return std::nullopt;
}

Snippet without_titles(Snippet text) {
  while (starts_with_two_letters(text.trimmed().text())) {
    const std::size_t colon = text.text().find(':');
    if (colon == std::string_view::npos) return text.part(text.size());
    text = text.part(colon + 1);
    // Only a word's start is looked at, so that a line of many titles is read once.
    const Snippet start = text.trimmed().part(0, 8);
    if (const Snippet word = Snippet(start).take_word(); is_bullet(word)) {
      text = text.trimmed().part(word.size());
    }
  }
  return text;
}

}  // namespace battleship

#include "input/answers.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "input/markup.h"

namespace battleship {
namespace {

/// In the order of FieldKind. `#` stands for a ship's number, `@` for a player's letter or digit.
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
  if (symbol == '@') text = text.part(dash_length(text.text()));
  if (text.empty()) return false;
  const char first = to_lower(text.text().front());
  std::size_t length = 1;
  if (symbol == '#') {
    length = run_length(text.text(), is_digit);
    if (length == 0) return false;
    field.ship = static_cast<std::size_t>(number_in(text.text().substr(0, length)).value_or(0));
  } else if (symbol == '@') {
    if (first != 'a' && first != '1' && first != 'b' && first != '2') return false;
    field.player = first == 'a' || first == '1' ? Player::One : Player::Two;
  } else if (first != to_lower(symbol)) {
    return false;
  }
  text = text.part(length);
  return true;
}

enum class Colon : std::uint8_t { Needed, LeftOut };

std::optional<Label> label_at_start(Snippet text, Colon colon = Colon::Needed) {
  for (std::size_t kind = 0; kind < label_patterns.size(); ++kind) {
    Field field{static_cast<FieldKind>(kind)};
    Snippet rest = text;
    const auto matches = [&](char symbol) { return match_symbol(symbol, rest, field); };
    std::string_view pattern = label_patterns[kind];
    if (colon == Colon::LeftOut) pattern.remove_suffix(1);
    if (std::ranges::all_of(pattern, matches)) {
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

/// In a bulleted list pasted as one line, each value is followed by the next label's bullet.
Snippet without_last_bullet(Snippet text) {
  Snippet last;
  for (Snippet rest = text; !rest.blank();) last = rest.take_word();
  return is_bullet(last) ? text.part(0, last.offset() - text.offset()) : text;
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

std::optional<Field> label_without_colon(Snippet text) {
  const std::optional<Label> label = label_at_start(text.trimmed(), Colon::LeftOut);
  return label ? std::optional(label->field) : std::nullopt;
}

}  // namespace battleship

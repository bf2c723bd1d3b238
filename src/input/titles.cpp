#include "input/titles.h"

#include "input/diagnostic.h"
#include "input/markup.h"
#include "input/messages.h"
#include "text/names.h"

namespace battleship {
namespace {

/// Whether the value is a count or a ship, and so can be no area.
bool follows_area(Snippet value) {
  const std::string_view first = value.take_word().text();
  if (value.blank()) return number_in(first) || type_named(first);
  value.take_word();
  return type_named(first) && !value.blank();
}

/// What is left of the text once any titles at its start are removed.
Snippet without_titles(Snippet text) {
  while (is_prose(text)) {
    const std::size_t colon = text.text().find(':');
    if (colon == std::string_view::npos) return text.part(text.size());
    text = text.part(colon + 1);
    // A bullet is short. Reading a whole word here would take quadratic time on a long line.
    const Snippet start = text.trimmed().part(0, 8);
    if (const Snippet word = Snippet(start).take_word(); is_bullet(word)) {
      text = text.trimmed().part(word.size());
    }
  }
  return text;
}

/// Whether some words of a title have the shape of an area: 5 E, 5 5, 5E, E5 or 5x5.
bool holds_area(Snippet title) {
  while (!title.blank()) {
    const std::string_view word = title.take_word().text();
    const Snippet next = Snippet(title).take_word();
    const bool one_word =
        cell_named(word) || (word.size() > 1 && is_digit(word[0]) && is_letter(word[1]));
    if (one_word || (number_in(word) && (is_one_letter(next) || number_in(next.text()))))
      return true;
  }
  return false;
}

}  // namespace

std::optional<Answer> Titles::take(Answer answer) {
  const Snippet value = answer.label == area_field ? answer.value : without_titles(answer.value);
  if (!value.blank()) {
    if (area_in_title_ && (answer.label ? answer.label != area_field : follows_area(value)))
      throw no_area();
    return Answer{answer.label, answer.head, value};
  }
  if (answer.label) return answer.label == area_field ? std::nullopt : std::optional(answer);
  const Snippet last_title = answer.value.part(answer.value.text().rfind(':') + 1).trimmed();
  if (!area_in_title_ && holds_area(last_title)) {
    area_in_title_ =
        diagnose(last_title, label_without_colon(last_title) == area_field
                                 ? messages::label_needs_colon(area_field)
                                 : messages::title_hides_area(last_title.line_number()));
  }
  return std::nullopt;
}

InputError Titles::no_area() const {
  return InputError(area_in_title_.value_or(diagnose({}, messages::no_game())));
}

}  // namespace battleship

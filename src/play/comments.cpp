#include "play/comments.h"

#include <algorithm>

#include "input/markup.h"

namespace battleship {
namespace {

/// With two marks, not even a title such as "Unfinished" can be taken for a save's own comments.
constexpr std::string_view title_mark = "## ";

/// Which of a plain form's `lines` holds the field, from 0. With no field, it is one past the last.
std::size_t line_of(std::optional<Field> field, std::size_t lines) {
  if (!field) return lines;
  if (field->kind == FieldKind::Area) return 0;
  if (field->kind == FieldKind::Count) return 1;
  if (field->kind == FieldKind::Targets) return lines - (field->player == Player::One ? 2 : 1);
  return 1 + field->ship;
}

void add_line(std::string& lines, std::string_view mark, std::string_view text) {
  if (!text.empty()) lines.append(mark).append(text) += '\n';
}

}  // namespace

void Comments::keep_on_top(std::string_view comment) {
  add_line(answers_.front().above, "", comment);
}

void Comments::keep_from(const ParsedLine& line) {
  Beside& next = answers_.back();
  const std::string_view comment = comment_in(line.text).text();
  if (line.field) {
    next.field = line.field;
    add_line(next.above, title_mark, without_padding(line.dropped.text()));
    if (!comment.empty()) next.after.append("  ").append(comment);
    answers_.emplace_back();
  } else if (line.dropped.empty()) {
    add_line(next.above, "", comment);
  } else {
    // "Game #3" stays in one piece.
    add_line(next.above, title_mark, without_padding(line.text.text()));
  }
}

void Comments::append_game(std::string& text, std::string_view game) const {
  std::size_t size = text.size() + game.size();
  for (const Beside& answer : answers_) size += answer.above.size() + answer.after.size();
  text.reserve(size);

  const auto lines = static_cast<std::size_t>(std::ranges::count(game, '\n'));
  auto answer = answers_.begin();
  for (std::size_t line = 0; line < lines; ++line) {
    // A ship that was given on four lines has four answers, and is written on one.
    const auto first = answer;
    for (; line_of(answer->field, lines) == line; ++answer) text += answer->above;
    const std::size_t end = game.find('\n');
    text += game.substr(0, end);
    std::for_each(first, answer, [&](const Beside& beside) { text += beside.after; });
    text += '\n';
    game.remove_prefix(end + 1);
  }
  text += answer->above;
}

}  // namespace battleship

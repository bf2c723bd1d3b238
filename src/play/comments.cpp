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

/// The title in a line such as "Office game: 9 I", or nothing.
std::string_view title_before_area(Snippet content) {
  const std::optional<Answer> first = Answers(content).next();
  if (!first || first->label) return {};
  const std::string_view text = first->value.trimmed().text();
  return text.substr(0, text.rfind(':') + 1);
}

}  // namespace

void Comments::keep(std::optional<Field> field, Side side, std::string_view text) {
  if (!text.empty()) comments_.push_back({field, side, std::string(text)});
}

void Comments::keep_from(const PlacedLine& line) {
  const Snippet content = content_of(line.text);
  const auto keep_title = [&](std::string_view title) {
    if (!title.empty()) keep(line.due, Side::Above, std::string(title_mark).append(title));
  };
  if (!line.has_an_answer && !without_bullet(content).blank())
    return keep_title(without_indent(line.text.text()));
  if (line.has_an_answer && line.due == area_field) keep_title(title_before_area(content));
  keep(line.due, line.has_an_answer ? Side::After : Side::Above, comment_in(line.text).text());
}

std::string Comments::added_to(std::string_view game) const {
  const auto lines = static_cast<std::size_t>(std::ranges::count(game, '\n'));
  std::vector<std::string> above(lines + 1);
  std::vector<std::string> after(lines);
  for (const auto& [field, side, text] : comments_) {
    const std::size_t line = line_of(field, lines);
    if (side == Side::Above) above.at(line).append(text) += '\n';
    if (side == Side::After) after.at(line).append("  ").append(text);
  }
  std::string text;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t end = game.find('\n');
    text.append(above[line]).append(game.substr(0, end)).append(after[line]) += '\n';
    game.remove_prefix(end + 1);
  }
  return text + above.back();
}

}  // namespace battleship

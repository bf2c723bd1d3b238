#pragma once

#include <string_view>

#include "text/snippet.h"

// What a page puts around a game: comments, fences, dividers, bullets and the expected output.
namespace battleship {

/// A hyphen, or any of the long dashes that pages put in its place.
bool is_dash(std::string_view word);
std::size_t dash_length(std::string_view text);

bool is_bullet(Snippet word);

/// A dash with nothing after it is no bullet: it means "no missiles".
Snippet without_bullet(Snippet text);

/// The line without its comment and its closing `<br>`. Nothing is left of a code fence.
Snippet content_of(Snippet line);

/// The same, but nothing is left of a bulleted comment, such as `* # note`. Before the area no list
/// can be due, so even the dash of `- # note` is a bullet.
Snippet content_before_area(Snippet line);

/// From the line's first `#` to its end. Empty if it has none.
Snippet comment_in(Snippet line);

/// Whether the line has only separators and a bullet: no answer, comment, markup or page break.
bool is_empty_line(Snippet line);

/// Three or more dashes or `=`, alone or on both sides of a heading.
bool is_divider(Snippet content);

/// Whether the text starts with a word of two or more letters, as no value does.
bool is_prose(Snippet text);

/// Whether the text is a transcript's line, or the heading above one.
bool starts_output(Snippet content);

}  // namespace battleship

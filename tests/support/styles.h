#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The many ways in which programs tell a game. None of this shares code with the product.
namespace battleship::test {

/// One event of a game, right or wrong.
struct Step {
  enum class Kind : std::uint8_t { Hit, Miss, Skip, Win, Draw };

  Kind kind = Kind::Draw;
  /// '1' or '2', and '1' for a draw.
  char player = '1';
  /// Only for a shot.
  std::string cell{};

  bool operator==(const Step&) const = default;
};
using Steps = std::vector<Step>;

inline bool is_shot(const Step& step) { return !step.cell.empty(); }
inline char other_than(char player) { return player == '1' ? '2' : '1'; }

/// The events of a transcript in the exercise's words.
Steps steps_in(const std::string& transcript);

/// The lines that a program prints for each kind of event. In them, these stand for:
///
///     %p  the player's digit    %o  the other's digit    %a  A or B    %w  One or Two
///     %c  the cell    %r  its row    %k  its column    %n  the event's number
///
/// A line that starts with ~ states no event. One that starts with < is the defender's reply. One
/// that starts with 1 or 2 is printed only for that player. These marks are not printed.
struct Style {
  std::string_view hit, miss, skip, win, draw;
};

const std::vector<Style>& all_styles();

/// One printed line, and what its author meant by it.
struct Line {
  std::string text;
  /// Equal for lines that have the same wording.
  std::string_view pattern;
  bool states_an_event = true;
  /// A reply has the defender as its player.
  Step step;
};

std::vector<Line> tell(const Steps& steps, const Style& style);
std::string text_of(const std::vector<Line>& lines);

}  // namespace battleship::test

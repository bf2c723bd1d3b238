#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/types.h"
#include "text/snippet.h"

namespace battleship {

enum class FieldKind : std::uint8_t { Area, Count, Type, Dimension, Position, Targets };

/// One of the questions that a game answers.
struct Field {
  FieldKind kind = FieldKind::Area;
  /// The ship's number, from one, or 0 if the field is not a ship's.
  std::size_t ship = 0;
  Player player = Player::One;

  bool operator==(const Field&) const = default;
};

inline constexpr Field area_field{FieldKind::Area};

constexpr Field targets_of(Player player) { return {FieldKind::Targets, 0, player}; }

/// "Type for battleship 1:".
std::string label_of(Field field);

/// One answer: a line, or the part of one from a label up to the next label.
struct Answer {
  std::optional<Field> label;
  /// Where an error about the whole answer points: the label, or else the first word.
  Snippet head;
  Snippet value;
};

/// Splits the content of a line into answers, dropping its bullets.
class Answers {
 public:
  explicit Answers(Snippet content) : rest_(content) {}

  std::optional<Answer> next();

 private:
  Snippet rest_;
};

/// If the text starts with a label that lacks only its colon, the field of that label.
std::optional<Field> label_without_colon(Snippet text);

}  // namespace battleship

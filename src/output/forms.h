#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/game_config.h"

namespace battleship {

/// The ways in which other programs read a game. All but the first take four lines a ship.
enum class Form : std::uint8_t { Plain, Bare, Labelled, BareWithCount, LabelledWithCount };

inline constexpr std::array all_forms{Form::Plain, Form::Bare, Form::Labelled, Form::BareWithCount,
                                      Form::LabelledWithCount};

/// "labelled form".
std::string name_of(Form form);

/// The game as another program reads it. The exercise has no `-`, so no targets is an empty line.
/// A form with no ship count holds exactly two ships, and gives nothing for any other game.
std::optional<std::string> written_in(Form form, const GameConfig& game);

}  // namespace battleship

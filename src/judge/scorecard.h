#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/game_config.h"

namespace battleship {

/// A game that is one step from the exercise's sample, so that its name says when a fault shows.
struct NamedGame {
  std::string name;
  std::string about;
  GameConfig config;
};

/// `classic`, then samples/scorecard, which the build puts into the program.
std::vector<NamedGame> named_games();

/// The ways in which the exercise has a program read its game.
enum class Form : std::uint8_t { Plain, FourLines, Labelled };

std::string_view name_of(Form form);

/// Only the plain form says how many ships there are. The others hold exactly two, and give
/// nothing for any other game.
std::optional<std::string> written_in(Form form, const GameConfig& game);

}  // namespace battleship

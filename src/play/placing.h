#pragma once

#include <optional>

#include "play/dialogue.h"
#include "play/saved_game.h"
#include "setup/layout.h"

namespace battleship {

/// Has a human place a fleet. Empty if they leave instead. The game already has a random layout
/// for them, which serves if the first answer is `random`.
std::optional<Layout> ask_for_layout(Dialogue& dialogue, const SavedGame& game, Player owner,
                                     Secrecy secrecy);

}  // namespace battleship

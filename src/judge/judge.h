#pragma once

#include <functional>
#include <iosfwd>

#include "battleship/game_config.h"
#include "judge/difference.h"
#include "judge/errors.h"
#include "judge/lines.h"
#include "judge/reading.h"

namespace battleship {

struct Judgement {
  /// How many events the transcript states before its first difference.
  std::size_t events_right = 0;
  /// The lines that came after the last right event, and in which no event was read.
  Lines unread;
  /// If a draw is due, any new error among those lines.
  NewError error_for_a_draw;
  /// The first line that looks like a skip but could not be read, where a skip may be left out.
  std::optional<std::string> unread_skip;
  std::optional<Difference> difference;
};

/// Whether a line may be the one that the judgement will blame. That is not always known at once:
/// "Player-1 lost" is blamed only if no draw follows it. So a witness keeps the lines around each
/// suspect. If a wrong event is found in the end, it is on the last suspect line.
enum class Standing : std::uint8_t { Clear, Suspect };

/// Is shown each line with its one reading.
using Witness = std::function<void(Snippet line, const Reading& reading, Standing standing)>;

/// Reads the transcript up to its first difference from the game's events. For a witness it reads
/// up to 1 MiB more, which shows how the program goes on.
Judgement judge(const GameConfig& game, std::istream& transcript, const Witness& witness = {},
                const UsualErrors& usual = {});

}  // namespace battleship

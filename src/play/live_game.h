#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/computer_player.h"
#include "play/dialogue.h"
#include "play/save_file.h"
#include "play/saved_game.h"
#include "play/view.h"

namespace battleship {

/// A game played shot by shot. The transcript goes to the console's `out`, all else to its `err`.
class LiveGame {
 public:
  /// A new game has random layouts, which humans replace, and no targets. A resumed game has the
  /// file that it came from as its `origin`.
  LiveGame(SavedGame game, std::optional<SeenFile> origin, const Console& console);

  /// Saves there once the fight starts. It asks before it would destroy anything, and returns false
  /// at a no. Throws Failure if there is no terminal to ask at, or the file cannot be written.
  [[nodiscard]] bool save_to(const std::string& path);

  void introduce() const { view_.introduce(); }

  /// Has each human place a fleet. False if one leaves instead.
  [[nodiscard]] bool place_fleets();

  /// Replays the shots so far, and plays on until the result or until a human leaves.
  /// Throws Failure if a read or write fails.
  Ending fight();

 private:
  [[nodiscard]] bool may_replace(const SeenFile& file);
  void play_on(TurnEngine& engine);
  void note(const TurnEngine& engine, const Event& event);
  std::optional<Cell> ask_for_target(const TurnEngine& engine);
  [[nodiscard]] bool is_being_saved() const { return file_ && !file_->is_failing(); }
  [[nodiscard]] Quitting quitting() const;
  [[nodiscard]] std::optional<std::string> fault_in(std::string_view target, Player shooter) const;
  void start_saving(Snippet name);

  SavedGame game_;
  const Console& console_;
  Dialogue dialogue_;
  View view_;
  PerPlayer<ComputerPlayer> computers_;
  std::optional<SaveFile> file_;
  /// The files that this game came from, or was saved in before `file_`.
  std::vector<SeenFile> earlier_files_;
  Legend legend_ = Legend::Whole;
};

}  // namespace battleship

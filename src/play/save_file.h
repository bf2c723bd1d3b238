#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "play/saved_game.h"

namespace battleship {

/// Where a live game is saved. The file is left as it was until the first `update`. A write fails
/// if the file has changed since this object was made or last wrote it, as in another window.
class SaveFile {
 public:
  /// Messages go to `err`. Throws Failure if the path cannot be written, or read.
  SaveFile(std::string path, std::ostream& err);

  /// What the file held when it was last read or written.
  [[nodiscard]] const std::string& seen() const { return seen_; }
  [[nodiscard]] bool is_failing() const { return state_ == State::Failing; }
  [[nodiscard]] bool is_same_file(const std::string& path) const;
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string name() const;

  /// Replaces the file whole or not at all, where it can be replaced. The first call says how the
  /// saving works. A failure gets a warning, and does not stop the game.
  void update(const SavedGame& game, Ending ending);

  /// The last write. If it fails, the game is printed on `err`, and Failure is thrown.
  void close(const SavedGame& game, Ending ending);

 private:
  enum class State : std::uint8_t { NotStarted, Saved, Failing, WrittenAtTheEnd };

  [[nodiscard]] std::string resume_command() const;
  void refuse_if_changed() const;

  std::string path_;
  std::string seen_;
  std::ostream* err_;
  State state_ = State::NotStarted;
};

}  // namespace battleship

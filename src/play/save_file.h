#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "play/saved_game.h"

namespace battleship {

/// What a write to some path would destroy.
struct Contents {
  std::string text{};
  /// A file that is too large to be a game is not kept. It is known only by this size.
  std::uintmax_t oversize = 0;

  [[nodiscard]] bool empty() const { return *this == Contents{}; }
  bool operator==(const Contents&) const = default;
};

/// A file as it was when it was last read or written.
struct SeenFile {
  std::string path;
  Contents contents;
};

/// Whether both are the same file, by any name, with the same contents.
bool is_unchanged(const SeenFile& file, const SeenFile& earlier);

bool holds_unfinished_game(const SeenFile& file);

/// "battleship play game.txt".
std::string resume_command(const SeenFile& file);

/// Where a live game is saved. The file is left as it was until the first `update`. A write fails
/// if the file has changed since this object was made or last wrote it, as in another window.
class SaveFile {
 public:
  /// Messages go to `err`. Throws Failure if the path cannot be written, or read.
  SaveFile(const std::string& path, std::ostream& err);

  [[nodiscard]] const SeenFile& seen() const { return seen_; }
  [[nodiscard]] bool is_failing() const { return state_ == State::Failing; }
  [[nodiscard]] std::string name() const;

  /// Replaces the file whole or not at all. A pipe or a device waits for `close` instead. The first
  /// call says which it is. A failure gets a warning, and does not stop the game.
  void update(const SavedGame& game, Ending ending);

  /// The last write. If it fails, the game is printed on `err`, and Failure is thrown.
  void close(const SavedGame& game, Ending ending);

 private:
  enum class State : std::uint8_t { NotStarted, Saved, Failing, WrittenAtTheEnd };

  void replace_with(const SavedGame& game, Ending ending);

  SeenFile seen_;
  std::ostream* err_;
  State state_ = State::NotStarted;
};

}  // namespace battleship

#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "battleship/game_config.h"

namespace battleship {

enum class Ending : std::uint8_t { Finished, Unfinished };

/// Where a live game is saved. The file is left as it was until `write`.
class SaveFile {
 public:
  /// Throws Failure if the path cannot be written.
  explicit SaveFile(std::string path);

  /// If the file fails after all, the game goes to `rescue`, and Failure is thrown.
  void write(const GameConfig& game, Ending ending, std::ostream& rescue) const;

  [[nodiscard]] std::string name() const;

 private:
  std::string path_;
};

}  // namespace battleship

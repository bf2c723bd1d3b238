#include "play/save_file.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <utility>

#include "battleship/notation.h"
#include "platform/platform.h"
#include "text/strings.h"

namespace battleship {
namespace {

std::string with_system_reason(const std::string& message) {
  return errno == 0 ? message : message + ": " + std::generic_category().message(errno);
}

}  // namespace

SaveFile::SaveFile(std::string path) : path_(std::move(path)) {
  std::error_code ignored;
  const bool existed = std::filesystem::exists(path_, ignored);
  if (!std::ofstream(path_, std::ios::app)) {
    throw Failure(with_system_reason("cannot write " + name()));
  }
  // If the path is a link, what has just been made is the file that it points to.
  if (!existed) std::filesystem::remove(std::filesystem::canonical(path_, ignored), ignored);
}

void SaveFile::write(const GameConfig& game, Ending ending, std::ostream& rescue) const {
  const auto write_to = [&](std::ostream& out) {
    if (ending == Ending::Unfinished) out << "# unfinished\n";
    write_game(out, game);
  };
  errno = 0;
  std::ofstream file(path_, std::ios::binary);
  write_to(file);
  file.close();
  if (file) return;
  const std::string message = with_system_reason("cannot write " + name());
  rescue << "The game could not be saved, so here it is:\n";
  write_to(rescue);
  throw Failure(message);
}

std::string SaveFile::name() const { return printable(path_); }

}  // namespace battleship

#include "play/save_file.h"

#include <filesystem>
#include <ostream>
#include <utility>

#include "input/game_file.h"
#include "platform/files.h"
#include "text/strings.h"

namespace battleship {
namespace {

/// Throws Failure if the file cannot be read.
Contents contents_of(const std::string& path) {
  // In this order, since MSVC's `exists` would use up a named pipe's one connection.
  std::error_code error;
  if (platform::is_stream(path) || !exists(platform::path_of(path), error)) return {};
  try {
    InputStream file(platform::open_file(path));
    return {read_text(file)};
  } catch (const InputError&) {
    return {.oversize = file_size(platform::path_of(path), error)};
  }
}

}  // namespace

bool is_unchanged(const SeenFile& file, const SeenFile& earlier) {
  const std::filesystem::path path = platform::path_of(file.path);
  const std::filesystem::path earlier_path = platform::path_of(earlier.path);
  // MSVC's `equivalent` fails on FAT32, exFAT and some network shares, even for equal paths.
  std::error_code error;
  return file.contents == earlier.contents &&
         (path == earlier_path || equivalent(path, earlier_path, error));
}

bool holds_unfinished_game(const SeenFile& file) {
  try {
    return read_game_file(file.contents.text).unfinished.has_value();
  } catch (const InputError&) {
    return false;
  }
}

std::string resume_command(const SeenFile& file) {
  return std::string("battleship play ") + (file.path.starts_with('-') ? "-- " : "") +
         shell_word(file.path);
}

SaveFile::SaveFile(const std::string& path, std::ostream& err) : err_(&err) {
  platform::check_writable(path);
  seen_ = {path, contents_of(path)};
}

std::string SaveFile::name() const { return printable(seen_.path); }

void SaveFile::replace_with(const SavedGame& game, Ending ending) {
  if (const Contents now = contents_of(seen_.path); !now.empty() && now != seen_.contents)
    throw Failure("cannot write " + name() + ": it has changed, perhaps in another window");
  std::string text = text_of(game, ending);
  platform::replace_file(seen_.path, text);
  seen_.contents = {std::move(text)};
}

void SaveFile::update(const SavedGame& game, Ending ending) {
  if (platform::is_stream(seen_.path)) {
    if (std::exchange(state_, State::WrittenAtTheEnd) != State::WrittenAtTheEnd) {
      *err_ << name()
            << " is a pipe or a device, so it is written once, at the result or when\nyou quit. "
               "Ctrl-C would lose the game.\n";
    }
    return;
  }
  try {
    replace_with(game, ending);
    if (std::exchange(state_, State::Saved) != State::Saved)
      *err_ << "Saving after every shot. To resume: " << resume_command(seen_) << '\n';
  } catch (const Failure& failure) {
    if (std::exchange(state_, State::Failing) != State::Failing) {
      *err_ << "battleship: warning: " << failure.what()
            << "\nThis game is not being saved. To keep it, type save and another file.\n";
    }
  }
}

void SaveFile::close(const SavedGame& game, Ending ending) {
  try {
    const bool is_stream = platform::is_stream(seen_.path);
    if (is_stream) {
      platform::write_to_stream(seen_.path, text_of(game, ending));
    } else {
      replace_with(game, ending);
    }
    *err_ << "Saved as " << name() << '.';
    if (!is_stream && ending == Ending::Unfinished)
      *err_ << " To resume: " << resume_command(seen_);
    *err_ << '\n';
  } catch (const Failure&) {
    *err_ << "The game could not be saved, so here it is:\n" << text_of(game, ending);
    throw;
  }
}

}  // namespace battleship

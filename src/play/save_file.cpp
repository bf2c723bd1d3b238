#include "play/save_file.h"

#include <filesystem>
#include <ostream>
#include <utility>

#include "input/game_file.h"
#include "platform/files.h"
#include "text/strings.h"

namespace battleship {
namespace {

/// The text that a write to the path would destroy. Throws Failure if it cannot be read.
std::string contents_of(const std::string& path) {
  std::error_code error;
  if (!is_regular_file(platform::path_of(path), error) || platform::is_own_stream(path)) return "";
  try {
    InputStream file(platform::open_file(path));
    return read_text(file);
  } catch (const InputError&) {
    return "too large to be a game";
  }
}

}  // namespace

SaveFile::SaveFile(std::string path, std::ostream& err) : path_(std::move(path)), err_(&err) {
  platform::check_writable(path_);
  seen_ = contents_of(path_);
}

void SaveFile::refuse_if_changed() const {
  if (const std::string now = contents_of(path_); !now.empty() && now != seen_)
    throw Failure("cannot write " + name() + ": it has changed, perhaps in another window");
}

bool SaveFile::is_same_file(const std::string& path) const {
  std::error_code error;
  return path == path_ || equivalent(platform::path_of(path), platform::path_of(path_), error);
}

std::string SaveFile::name() const { return printable(path_); }

std::string SaveFile::resume_command() const {
  return std::string("battleship play ") + (path_.starts_with('-') ? "-- " : "") +
         shell_word(path_);
}

void SaveFile::update(const SavedGame& game, Ending ending) {
  if (state_ == State::WrittenAtTheEnd) return;
  try {
    refuse_if_changed();
    std::string text = text_of(game, ending);
    if (platform::replace_file(path_, text) == platform::Replacement::NotPossible) {
      state_ = State::WrittenAtTheEnd;
      *err_ << name()
            << " cannot be replaced safely after each shot, so it is written once,\nat the result "
               "or when you quit. Ctrl-C would lose the game.\n";
      return;
    }
    seen_ = std::move(text);
    if (std::exchange(state_, State::Saved) != State::Saved)
      *err_ << "Saving after every shot. To resume: " << resume_command() << '\n';
  } catch (const Failure& failure) {
    if (std::exchange(state_, State::Failing) != State::Failing) {
      *err_ << "battleship: warning: " << failure.what()
            << "\nThis game is not being saved. To keep it, type save and another file.\n";
    }
  }
}

void SaveFile::close(const SavedGame& game, Ending ending) {
  const std::string text = text_of(game, ending);
  try {
    refuse_if_changed();
    const bool replaced = state_ != State::WrittenAtTheEnd &&
                          platform::replace_file(path_, text) == platform::Replacement::Done;
    if (!replaced) platform::write_in_place(path_, text);
    *err_ << "Saved as " << name() << '.';
    if (replaced && ending == Ending::Unfinished) *err_ << " To resume: " << resume_command();
    *err_ << '\n';
  } catch (const Failure&) {
    *err_ << "The game could not be saved, so here it is:\n" << text;
    throw;
  }
}

}  // namespace battleship

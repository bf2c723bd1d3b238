#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "text/streams.h"
#include "text/strings.h"

// Paths are UTF-8, and a failure throws Failure.
namespace battleship::platform {

inline std::filesystem::path path_of(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

/// Replaces a leading `~/` with the home folder, as a shell would.
std::string with_home_folder(const std::string& path);

Source open_file(const std::string& path);

/// Whether the path leads to a pipe, a device, or this program's standard output or error. A write
/// there destroys nothing. Any other path is a file, and is only ever replaced whole.
bool is_stream(const std::string& path);

/// Throws unless the stream can be written, or the file replaced. It changes nothing, and never
/// waits for a pipe's reader.
void check_writable(const std::string& path);

/// Gives the file these contents whole or not at all, however this program ends; a power cut may
/// still lose them. Its permissions and symbolic links stay. A hard link keeps the old contents.
void replace_file(const std::string& path, std::string_view bytes);

void write_to_stream(const std::string& path, std::string_view bytes);

/// Where a file's new contents are written before they replace it. The name is short, and is not
/// one that a user would choose. It is the same each time, so that a draft that `kill -9` left
/// behind goes with the next save.
inline std::filesystem::path draft_for(const std::filesystem::path& file) {
  const std::string number = std::to_string(hash_value(file.filename()));
  return file.parent_path() / (".battleship-" + number + ".saving");
}

/// The failure for a file that could be written in place, but not replaced.
[[noreturn]] inline void refuse_to_replace(const std::string& path, const std::string& cause) {
  throw Failure("cannot write " + printable(path) + ": a save replaces it whole, but " + cause);
}

}  // namespace battleship::platform

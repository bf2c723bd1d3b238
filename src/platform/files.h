#pragma once

#include <cstdint>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>

#include "text/streams.h"
#include "text/strings.h"

// Paths are UTF-8, and a failure throws Failure.
namespace battleship::platform {

inline std::filesystem::path path_of(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

/// Empty if the environment names none.
std::string home_folder();

/// Whether there is something at the path that is not a folder. It never opens a pipe or a device,
/// so on Windows any name of a device counts.
bool is_file(const std::string& path);

Source open_file(const std::string& path);

/// Whether the path leads to a pipe or a device, or on POSIX to this program's standard output or
/// error. A write there destroys nothing. Any other path is a file, and is only ever replaced
/// whole.
bool is_stream(const std::string& path);

/// Throws unless the stream can be written, or the file replaced. It changes nothing, and never
/// waits for a pipe's reader. It never makes a missing file as a test and then removes it by name,
/// since another window might have saved there in between.
void check_writable(const std::string& path);

/// Gives the file these contents whole or not at all, however this program ends; a power cut may
/// still lose them. Its permissions and symbolic links stay, and on POSIX so do its owner and its
/// group, each if this user may set it. On Linux its access control list stays, or its lack of one.
/// A hard link keeps the old contents.
void replace_file(const std::string& path, std::string_view bytes);

/// A pipe whose reader has gone is a failure like any other, and does not end the program. But on
/// POSIX, a named pipe that has no reader yet, or none left, waits for one.
void write_to_stream(const std::string& path, std::string_view bytes);

/// A fresh name beside the file, for writing its new contents before they replace it. Each call
/// gives another, so that two windows never share a draft. It is short, however long the file's
/// name is.
inline std::filesystem::path draft_for(const std::filesystem::path& file) {
  std::random_device random;
  const std::uint64_t number = std::uniform_int_distribution<std::uint64_t>()(random);
  return file.parent_path() / (".battleship-" + std::to_string(number) + ".saving");
}

/// The failure for a file that could be written in place, but not replaced.
[[noreturn]] inline void refuse_to_replace(const std::string& path, const std::string& cause) {
  throw Failure("cannot write " + printable(path) + ": a save replaces it whole, but " + cause);
}

}  // namespace battleship::platform

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "text/streams.h"

// Paths are UTF-8, and a failure throws Failure.
namespace battleship::platform {

inline std::filesystem::path path_of(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

/// Replaces a leading `~/` with the home folder, as a shell would.
std::string with_home_folder(const std::string& path);

Source open_file(const std::string& path);

/// Whether the path leads to this program's standard output or error. A write there replaces
/// nothing.
bool is_own_stream(const std::string& path);

/// Throws unless the path can be written. It changes nothing, and never waits for a pipe's reader.
void check_writable(const std::string& path);

/// A pipe, a device, the program's own output and a file in a read-only folder cannot be replaced.
enum class Replacement : std::uint8_t { Done, NotPossible };

/// Gives the file these contents whole or not at all, however this program ends; a power cut may
/// still lose them. Its permissions and symbolic links stay. A hard link keeps the old contents.
Replacement replace_file(const std::string& path, std::string_view bytes);

void write_in_place(const std::string& path, std::string_view bytes);

}  // namespace battleship::platform

#include "support/scratch.h"

#include <fstream>
#include <random>
#include <sstream>

#include "platform/files.h"

namespace battleship::test {

Scratch::Scratch() {
  do {
    root_ = "scratch-" + std::to_string(std::random_device()());
  } while (!create_directory(root_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  remove_all(root_, ignored);
}

std::string contents_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(platform::path_of(path), std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::filesystem::path> project_files(const std::string& folder,
                                                 std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::filesystem::recursive_directory_iterator entry(
      platform::path_of(BATTLESHIP_SOURCE "/" + folder));
  for (; entry != end(entry); ++entry) {
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->path().extension() == extension) {
      files.push_back(entry->path());
    }
  }
  return files;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the directory.
std::string Scratch::write(std::string_view name, std::string_view bytes) {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

}  // namespace battleship::test

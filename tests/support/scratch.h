#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::test {

/// The path is UTF-8. Empty if there is no such file.
std::string contents_of(const std::string& path);

/// The files with that extension in one of the project's folders, at any depth. A name that starts
/// with a dot is passed over, since a copy from a Mac may have a `._NAME` beside each file.
std::vector<std::filesystem::path> project_files(const std::string& folder,
                                                 std::string_view extension);

/// A fresh directory, removed with the object. Its path is relative, and so has no spaces.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string path(std::string_view name = ".") const {
    return (root_ / name).generic_string();
  }
  [[nodiscard]] bool has(std::string_view name) const { return exists(root_ / name); }
  [[nodiscard]] std::string read(std::string_view name) const { return contents_of(path(name)); }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes);

 private:
  std::filesystem::path root_;
};

}  // namespace battleship::test

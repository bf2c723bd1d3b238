#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace battleship::test {

/// The path is UTF-8. Empty if there is no such file.
std::string contents_of(const std::string& path);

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

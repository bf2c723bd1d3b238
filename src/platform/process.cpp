#include "platform/process.h"

#include <algorithm>
#include <random>

#include "platform/files.h"
#include "text/strings.h"

namespace battleship::platform {

// The system also says "no such file" for a script that exists, if its #! line names no program.
NotStarted::NotStarted(const std::string& program, std::error_condition cause)
    : Failure("cannot run " + printable(program) + ": " +
              (cause == std::errc::no_such_file_or_directory
                   ? "no such command, or no such interpreter"
                   : cause.message())) {}

std::string Process::input_path_in(const std::string& folder) {
  const unsigned nine_digits = 100'000'000 + std::random_device()() % 900'000'000;
  const std::string name = "battleship-" + std::to_string(nine_digits) + ".txt";
  const std::u8string path = absolute(path_of(folder) / name).u8string();
  return {path.begin(), path.end()};
}

bool Process::fill_in_file(std::vector<std::string>& command, const std::string& path) {
  const auto first = std::find(command.begin() + 1, command.end(), "{}");
  std::replace(first, command.end(), std::string("{}"), path);
  return first != command.end();
}

}  // namespace battleship::platform

#include <algorithm>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "platform/platform.h"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  return static_cast<int>(battleship::cli::run(words, battleship::platform::open_console()));
}

#include "cli/commands.h"
#include "platform/console.h"

int main(int argc, char** argv) {
  using namespace battleship;
  return static_cast<int>(cli::run(platform::arguments(argc, argv), platform::open_console()));
}

#include <gmock/gmock.h>

#include <sstream>

#include "cli/commands.h"
#include "support/games.h"

// Typed input from a simulated keyboard, for what a real terminal cannot be made to do on demand.
namespace battleship::test {
namespace {

using testing::HasSubstr;

TEST(Keyboard, ALineAsLongAsTheTerminalsLimitIsRefused) {
  // As on macOS, where Enter is the last of 1,024 bytes.
  const auto errors_for = [](std::size_t bytes) {
    std::istringstream in(classic_ships + "-\nA1" + std::string(bytes - 2, ' ') + '\n');
    std::ostringstream out;
    std::ostringstream err;
    cli::run({}, {in, out, err, Keyboard{1024}});
    return err.str();
  };
  EXPECT_THAT(errors_for(1023), HasSubstr("may have cut this long line"));
  EXPECT_THAT(errors_for(1022), testing::Not(HasSubstr("error")));
}

}  // namespace
}  // namespace battleship::test

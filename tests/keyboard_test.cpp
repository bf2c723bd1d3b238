#include <gmock/gmock.h>

#include <array>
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

TEST(Keyboard, AnErrorDiscardsWhatWasTypedBeforeItButNoReplyToIt) {
  std::ostringstream out;
  std::ostringstream err;
  // The reply is there the moment that the error shows, as when a program types.
  std::array<std::string, 2> typed{classic_ships + "A1 A0\nD4 D5\n", "A1\nE5\n"};
  std::size_t taken = 0;
  const auto read = [&] {
    return taken < typed.size() ? std::span<char>(typed.at(taken++)) : std::span<char>();
  };
  const auto ready = [&] {
    return taken == 1 && err.str().find("error") != std::string::npos ? typed[1].size() : 0;
  };
  InputStream in({read, ready});
  cli::run({}, {in, out, err, Keyboard{1024}});
  EXPECT_EQ(out.str(), transcript_of(classic_ships + "A1\nE5")) << err.str();
}

}  // namespace
}  // namespace battleship::test

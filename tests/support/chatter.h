#pragma once

#include <cstdint>
#include <string>

namespace battleship::test {

/// A line that would be a shot, were it not before the first event.
inline const std::string banner = "Player 1 starts. Type the cells to hit, such as Z9\n";

/// The transcript, which is in the exercise's words, with random padding on its lines and with up
/// to thousands of lines between them that state no event where they stand.
std::string with_chatter(const std::string& transcript, std::uint64_t seed);

}  // namespace battleship::test

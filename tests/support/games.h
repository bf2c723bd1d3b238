#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "battleship/game_config.h"
#include "support/scratch.h"

namespace battleship::test {

/// The exercise's own game, up to its target lists and whole.
inline const std::string classic_ships = "5 E\n2\nQ 1 1 A1 B2\nP 2 1 D4 C3\n";
inline const std::string classic = classic_ships + "A1 B2 B2 B3\nA1 B2 B3 A1 D1 E1 D4 D4 D5 D5\n";

/// That game played live by two people: the command, their positions, and how its save starts.
inline const std::string friends = "play --seed 1 --player2 human --area 5E --fleet Q1x1,P2x1";
inline const std::string classic_positions = "A1\nD4\nB2\nC3\n";
inline const std::string unfinished = "# unfinished\n# play: player1=human player2=human seed=1\n";

Cell cell(std::string_view name);

/// "A1 B2" as cells.
std::vector<Cell> cells(const std::string& names);

std::vector<std::string> words_of(const std::string& text);
std::vector<std::string> lines_of(const std::string& text);
std::string repeated(std::string_view text, std::size_t times);

/// How this system words the error, and a line end. No standard fixes those words.
std::string message_for(std::errc error);

enum class ByteOrder : std::uint8_t { Little, Big };

/// With a byte order mark. The text is UTF-8, of three bytes a character at most.
std::string utf16(std::string_view text, ByteOrder order);

/// Any legal game, crowded areas, empty lists and targets outside the area included.
GameConfig any_game(std::uint64_t seed);

std::string plain_form(const GameConfig& game);
std::string transcript_of(const std::string& game);

/// How many named games `check` has, in digits: all of them, or all but some.
std::string named_total();
std::string named_total_less(std::size_t games);

/// The most lines of a report that shows one failure. Below the named games' own lines, the failure
/// and the summary must fit in a tall window, however much the solution printed.
std::size_t most_lines_for_one_failure();

struct Outcome {
  /// As a shell reports it: 128 and the signal's number if a signal ended the process.
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the command line in this process. `words` are separated by spaces.
Outcome run_cli(const std::string& words, const std::string& input = "");
Outcome run_words(const std::vector<std::string>& words, const std::string& input = "");

}  // namespace battleship::test

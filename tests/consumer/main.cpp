#include <battleship/parser.h>
#include <battleship/transcript.h>
#include <battleship/turn_engine.h>

#include <iostream>

int main() {
  try {
    const auto [game, warning] = battleship::parse_game(std::cin);
    // For an unfinished save, this is the only sign that the draw at the end is false.
    if (warning) std::cerr << "line " << warning->line << ": warning: " << warning->message << '\n';
    battleship::referee(game, [](const battleship::Event& event) {
      std::cout << battleship::to_string(event, battleship::Format::Short) << '\n';
    });
  } catch (const battleship::InputError& error) {
    std::cerr << "line " << error.diagnostic().line << ": " << error.what() << '\n';
    return 1;
  }
}

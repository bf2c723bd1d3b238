#include <battleship/parser.h>
#include <battleship/transcript.h>
#include <battleship/turn_engine.h>

#include <iostream>

int main() {
  try {
    const battleship::GameConfig game = battleship::parse_game(std::cin).config;
    battleship::referee(game, [](const battleship::Event& event) {
      std::cout << battleship::to_string(event, battleship::Format::Short) << '\n';
    });
  } catch (const battleship::InputError& error) {
    std::cerr << "line " << error.diagnostic().line << ": " << error.what() << '\n';
    return 1;
  }
}

// Any bytes are an input error or a game that plays to its end, and as a transcript get a verdict.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>

#include "battleship/notation.h"
#include "battleship/parser.h"
#include "battleship/transcript.h"
#include "judge/judge.h"
#include "play/saved_game.h"

namespace {

using namespace battleship;

void require(bool condition) {
  if (!condition) std::abort();
}

void check_diagnostic(const Diagnostic& diagnostic) {
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; };
  const std::string text = diagnostic.message + diagnostic.excerpt;
  require(diagnostic.line > 0 && diagnostic.column > 0 && !diagnostic.message.empty());
  require(text.size() < 2000 && std::ranges::none_of(text, is_control));
}

void check_game(const GameConfig& game) {
  std::stringstream transcript;
  write_transcript(transcript, game);
  require(!judge(game, transcript).difference);
  std::stringstream file;
  write_game(file, game);
  require(parse_game(file).config == game);
}

void check_save(const std::string& bytes) {
  try {
    const std::string saved = text_of(read_saved_game(bytes, {}, 1).game, Ending::Unfinished);
    require(text_of(read_saved_game(saved, {}, 2).game, Ending::Unfinished) == saved);
  } catch (const InputError& error) {
    check_diagnostic(error.diagnostic());
  }
}

std::optional<ParsedGame> parsed(const std::string& bytes) {
  try {
    return parse_game(bytes);
  } catch (const InputError& error) {
    check_diagnostic(error.diagnostic());
    return std::nullopt;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  if (const std::optional<ParsedGame> game = parsed(bytes)) {
    if (game->warning) check_diagnostic(*game->warning);
    check_game(game->config);
    check_save(bytes);
  }
  static const GameConfig game = parse_game("5 E\nQ 1 1 A1 B2\nA1 B2\nA1 B2 B3").config;
  std::istringstream transcript(bytes);
  const std::optional<Difference> difference = judge(game, transcript).difference;
  if (difference) check_diagnostic({difference->line, 1, describe(*difference), {}});
  return 0;
}

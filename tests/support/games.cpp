#include "support/games.h"

#include <iterator>
#include <sstream>

#include "battleship/battle_area.h"
#include "battleship/notation.h"
#include "battleship/parser.h"
#include "battleship/transcript.h"
#include "cli/commands.h"
#include "judge/check.h"
#include "rules/fleet.h"
#include "setup/random.h"
#include "text/decoder.h"
#include "text/names.h"

namespace battleship::test {
namespace {

Size size_within(Size most, Random& random) {
  return {random.between(1, most.width), random.between(1, most.height)};
}

}  // namespace

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
}

Cell cell(std::string_view name) { return {name[0] - 'A', name[1] - '1'}; }

std::vector<Cell> cells(const std::string& names) {
  std::vector<Cell> result;
  for (const std::string& name : words_of(names)) result.push_back(cell(name));
  return result;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

std::string message_for(std::errc error) { return make_error_condition(error).message() + '\n'; }

std::string utf16(std::string_view text, ByteOrder order) {
  std::string bytes;
  const auto append = [&](char32_t unit) {
    const auto low = static_cast<char>(unit % 256);
    const auto high = static_cast<char>(unit / 256);
    bytes += order == ByteOrder::Little ? std::string{low, high} : std::string{high, low};
  };
  append(0xFEFF);
  while (const std::optional<Character> character = first_character(text)) {
    append(character->code);
    text.remove_prefix(character->length);
  }
  return bytes;
}

GameConfig any_game(std::uint64_t seed) {
  Random random(seed);
  GameConfig game;
  game.area = size_within(random.one_in(3) ? largest_area : Size{4, 4}, random);
  const std::vector<Cell> inside = cells_of(game.area);
  PerPlayer<BattleArea> areas{BattleArea(game.area), BattleArea(game.area)};
  const Size largest_ship = size_within(game.area, random);
  for (int tries = random.one_in(5) ? 300 : 4; tries > 0 || game.fleet.empty(); --tries) {
    const Ship ship{random.one_in(2) ? ShipType::P : ShipType::Q,
                    size_within(largest_ship, random)};
    const PerPlayer<Cell> at{random.pick(inside), random.pick(inside)};
    if (!areas.one.can_place(ship, at.one) || !areas.two.can_place(ship, at.two)) continue;
    game.fleet.push_back(ship);
    for (const Player player : both_players) {
      areas[player].place(ship, at[player]);
      game.positions[player].push_back(at[player]);
    }
  }
  for (const Player player : both_players) {
    const std::size_t missiles = random.one_in(8) ? 0 : random.below(6 * inside.size());
    while (game.targets[player].size() < missiles) {
      game.targets[player].push_back(random.one_in(20) ? cell_at(random.below(max_cells))
                                                       : random.pick(inside));
    }
  }
  return game;
}

std::string plain_form(const GameConfig& game) {
  std::ostringstream out;
  write_game(out, game);
  std::string text = out.str();
  std::erase(text, '-');
  return text;
}

std::string transcript_of(const std::string& game) {
  std::ostringstream out;
  write_transcript(out, parse_game(game).config);
  return out.str();
}

std::string named_total() { return named_total_less(0); }

std::string named_total_less(std::size_t games) {
  return std::to_string(named_games().size() - games);
}

std::size_t most_lines_for_one_failure() {
  constexpr std::size_t tall_window = 37;
  return named_games().size() + tall_window;
}

Outcome run_cli(const std::string& words, const std::string& input) {
  return run_words(words_of(words), input);
}

Outcome run_words(const std::vector<std::string>& words, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const cli::ExitStatus status = cli::run(words, {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace battleship::test

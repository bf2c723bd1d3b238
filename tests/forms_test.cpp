#include <gtest/gtest.h>

#include <algorithm>

#include "battleship/parser.h"
#include "rules/fleet.h"
#include "setup/random.h"
#include "support/games.h"
#include "text/names.h"
#include "text/snippet.h"

namespace battleship::test {
namespace {

using Strings = std::vector<std::string>;

/// Writes a game in a random mix of the accepted forms.
class Dresser {
 public:
  explicit Dresser(std::uint64_t seed) : random_(seed, 1) {}

  std::string dress(const GameConfig& game) {
    if (random_.one_in(3))
      text_ += any({"Sample Input:", "Test case 3", "* Input:", "**Input**",
                    "Input\n=====", "--- Input ---", "```text", "Input:\n\n~~~"}) +
               line_end();
    add_area(game.area);
    if (random_.one_in(2)) add("Number of battleships:", {std::to_string(game.fleet.size())});
    for (std::size_t i = 0; i < game.fleet.size(); ++i) add_ship(game, i);
    labels_ = random_.one_in(2) ? Labels::Always : Labels::Never;
    add_list("Missile targets for " + player_one() + ':', game.targets.one);
    add_list("Missile targets for " + player_two() + ':', game.targets.two);
    if (random_.one_in(2)) {
      text_ += line_end() + any({"", "```", "---", "Expected output:\nA0", "Player-1 won"});
    }
    if (random_.one_in(8)) text_ += '\x1A';

    for (char& c : text_) c = random_.one_in(4) ? other_case(c) : c;
    if (random_.one_in(4))
      return utf16(text_, random_.one_in(2) ? ByteOrder::Little : ByteOrder::Big);
    return any({"", "\xEF\xBB\xBF"}) + text_;
  }

 private:
  enum class Labels : std::uint8_t { Sometimes, Always, Never };

  static char other_case(char c) { return is_letter(c) ? static_cast<char>(c ^ 32) : c; }
  std::string any(const Strings& choices) { return random_.pick(choices); }
  std::string gap() {
    return any({" ", " ", "  ", "\t", ",", ", ", ";", "\xC2\xA0", "\u200B", " \u2060"});
  }
  std::string height(int rows) { return any({std::to_string(rows), {row_letter(rows - 1)}}); }

  std::string player_one() { return any({"player A", "player 1", "player-1"}); }
  std::string player_two() { return any({"player B", "player2", "player\u20132"}); }
  std::string marked_up(const std::string& text) {
    const std::string mark = any({"", "", "", "`", "\"", "**"});
    return mark + text + mark;
  }

  std::string line_end() {
    std::string end = any({"", "", " ", ",,,", " # P 1 1 A1 A1", "<br>", " <br /> ", "\n```",
                           "\n\"\",\"\"", "#Type for battleship 9:"});
    end += any({"\n", "\r\n", "\r"});
    return random_.one_in(5) ? end + line_end() : end;
  }

  void add(const std::string& label, const Strings& words) {
    const bool labelled =
        labels_ == Labels::Always || (labels_ == Labels::Sometimes && random_.one_in(2));
    if (labelled && may_join_ && random_.one_in(2)) {
      text_ += gap();
    } else {
      if (!text_.empty()) text_ += line_end();
      text_ += any({"", "", " ", "- ", "* ", "  \xE2\x80\xA2 ", "\u2013 "});
    }
    if (labelled) text_ += marked_up(label);
    if (labelled) text_ += any({"", " "});
    for (const std::string& word : words) {
      if (&word != &words.front()) text_ += gap();
      text_ += marked_up(word);
    }
    may_join_ = true;
  }

  void add_area(Size area) {
    const std::string width = std::to_string(area.width);
    const std::string letter{row_letter(area.height - 1)};
    add("Enter area boundaries:",
        random_.pick<Strings>({{width, height(area.height)},
                               {width + letter},
                               {letter, width},
                               {letter + width},
                               {width + 'x' + std::to_string(area.height)}}));
  }

  void add_ship(const GameConfig& game, std::size_t index) {
    const Ship ship = game.fleet[index];
    const std::string name = "battleship " + std::to_string(index + 1);
    const Strings words{{letter_of(ship.type)},
                        std::to_string(ship.size.width),
                        height(ship.size.height),
                        to_string(game.positions.one[index]),
                        to_string(game.positions.two[index])};
    if (random_.one_in(2)) return add("Type for " + name + ':', words);
    add("Type for " + name + ':', {words[0]});
    add("Dimension for " + name + ':', {words[1], words[2]});
    add("Location of " + name + " for " + player_one() + ':', {words[3]});
    add("Location of " + name + " for " + player_two() + ':', {words[4]});
  }

  void add_list(const std::string& label, const std::vector<Cell>& targets) {
    Strings words;
    for (const Cell target : targets) {
      if (words.empty() || !random_.one_in(3)) words.emplace_back();
      words.back() += to_string(target);
    }
    if (words.empty() && (labels_ == Labels::Never || random_.one_in(2)))
      words = {any({"-", "\u2014"})};
    add(label, words);
  }

  Random random_;
  std::string text_;
  Labels labels_ = Labels::Sometimes;
  bool may_join_ = false;
};

TEST(Forms, AnyGameInAnyMixOfFormsIsTheSameGame) {
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    const GameConfig game = any_game(seed);
    const std::string text = Dresser(seed).dress(game);
    SCOPED_TRACE(testing::PrintToString(text));
    ASSERT_EQ(parse_game(text).config, game);
  }
}

TEST(Forms, ADamagedFileIsRefusedAtOneOfItsLinesOrIsAGameThatPlays) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed, 2);
    std::string text = Dresser(seed).dress(any_game(seed));
    text.at(random.below(text.size())) = static_cast<char>(random.below(128));
    try {
      ASSERT_NE(transcript_of(text), "");
    } catch (const InputError& error) {
      ++refused;
      const auto ends = std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
      ASSERT_LE(error.diagnostic().line, static_cast<std::size_t>(ends) + 1);
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace battleship::test

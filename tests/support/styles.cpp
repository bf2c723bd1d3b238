#include "support/styles.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace battleship::test {
namespace {

std::string value_of(char symbol, const Step& step, std::size_t number) {
  const bool first = step.player == '1';
  switch (symbol) {
    case 'p': return {step.player};
    case 'o': return {other_than(step.player)};
    case 'a': return first ? "A" : "B";
    case 'w': return first ? "One" : "Two";
    case 'c': return step.cell;
    case 'r': return step.cell.substr(0, 1);
    case 'k': return step.cell.substr(1);
    default: return std::to_string(number);
  }
}

void add_line(std::string_view pattern, const Step& step, std::size_t number,
              std::vector<Line>& lines) {
  const char mark = pattern.front();
  if (mark == other_than(step.player)) return;
  Line line{"", pattern, mark != '~', step};
  if (mark == '<') line.step.player = other_than(step.player);
  if (mark == '~' || mark == '<' || mark == step.player) pattern.remove_prefix(1);
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '%') {
      line.text += value_of(pattern[++at], step, number);
    } else {
      line.text += pattern[at];
    }
  }
  lines.push_back(line);
}

}  // namespace

Steps steps_in(const std::string& transcript) {
  Steps steps;
  std::istringstream in(transcript);
  for (std::string line; std::getline(in, line);) {
    const char player = line.at(std::string_view("Player-").size());
    if (const std::size_t end = line.find(" which"); end != std::string::npos) {
      steps.push_back({line.ends_with("hit") ? Step::Kind::Hit : Step::Kind::Miss, player,
                       line.substr(end - 2, 2)});
    } else if (line.ends_with("draw")) {
      steps.push_back({Step::Kind::Draw});
    } else {
      steps.push_back({line.ends_with("launch") ? Step::Kind::Skip : Step::Kind::Win, player});
    }
  }
  return steps;
}

std::vector<Line> tell(const Steps& steps, const Style& style) {
  // In the order of Step::Kind.
  const std::array patterns{style.hit, style.miss, style.skip, style.win, style.draw};
  std::vector<Line> lines;
  std::size_t number = 0;
  for (const Step& step : steps) {
    ++number;
    for (std::string_view rest = patterns.at(static_cast<std::size_t>(step.kind)); !rest.empty();) {
      const std::string_view pattern = rest.substr(0, rest.find('\n'));
      add_line(pattern, step, number, lines);
      rest.remove_prefix(std::min(pattern.size() + 1, rest.size()));
    }
  }
  return lines;
}

std::string text_of(const std::vector<Line>& lines) {
  std::string text;
  for (const Line& line : lines) text += line.text + '\n';
  return text;
}

const std::vector<Style>& all_styles() {
  static const std::vector<Style> styles{
      // The referee's own.
      {"Player-%p fires a missile with target %c which got hit",
       "Player-%p fires a missile with target %c which got miss",
       "Player-%p has no more missiles left to launch", "Player-%p won the battle",
       "The battle ended in a draw"},
      {"Player-%p fires a missile with target %c which hit",
       "Player-%p fires a missile with target %c which missed",
       "Player-%p has no more missiles left", "Player-%p won the battle",
       "The players declare peace"},
      {R"({"event":"shot","player":%p,"target":"%c","result":"hit"})",
       R"({"event":"shot","player":%p,"target":"%c","result":"miss"})",
       R"({"event":"out_of_missiles","player":%p})", R"({"event":"victory","player":%p})",
       R"({"event":"draw"})"},

      // Other names for players, cells and results.
      {"Player %a attacks ('%r', %k) and hits", "Player %a attacks ('%r', %k) and misses",
       "Player %a is out of missiles", "Player %a wins!", "It's a tie!"},
      {"Player %w aims at %r-%k: a hit", "Player %w aims at %r-%k: a miss",
       "Player %w has no missiles left", "The winner is Player %w", "Nobody won the battle"},
      {"PLAYER%p -> %c HIT", "PLAYER%p -> %c MISS", "PLAYER%p: NO AMMO", "WINNER: PLAYER%p",
       "WINNER: NONE"},
      {"Player %p shoots at %c and doesn't miss", "Player %p shoots at %c and doesn't hit anything",
       "Player %p does not have any rockets", "Victory for Player %p", "The match is tied"},
      {"Player-%p manages to hit %c", "Player-%p fails to hit %c", "Player-%p is out of shots",
       "Player-%p is victorious", "Neither player won"},
      {"\x1B[32mPlayer-%p\x1B[0m %c \x1B[1mhit\x1B[0m", "\x1B[31mPlayer-%p\x1B[0m %c miss",
       "No more missiles for Player-%p", "*** Player-%p wins ***", "*** No winner ***"},

      // Logs, in which no two lines are equal.
      {"[t%n] INFO player=%p cell=%c hit=1", "[t%n] INFO player=%p cell=%c hit=0",
       "[t%n] INFO player=%p out_of_ammo", "[t%n] INFO winner=Player-%p loser=Player-%o",
       "[t%n] INFO draw"},
      {"#%n attacker=Player-%p defender=Player-%o cell=%c result=HIT",
       "#%n attacker=Player-%p defender=Player-%o cell=%c result=MISS",
       "#%n Player-%p has no shots", "#%n Loser: Player-%o Winner: Player-%p", "#%n Match drawn"},
      {"Turn %n: Player-%p fires at %c: hit (misses: %n)",
       "Turn %n: Player-%p fires at %c: miss (hits: %n)", "Turn %n: Player-%p has no rockets",
       "Player-%p won after %n turns", "A draw after %n turns"},

      // A shooter who might be taken for the victim.
      {"Player-%p got hit at %c", "Player-%p got miss at %c", "Player-%p has no more missiles",
       "Player-%p won", "Draw"},
      {"Player-%p's battleship targets %c: hit", "Player-%p's battleship targets %c: miss",
       "Player-%p's battleship is out of missiles", "Player-%p's fleet wins", "Peace"},
      {"Player-%p's fleet shells %c, a hit", "Player-%p's fleet shells %c, a miss",
       "Player-%p's turn: no missiles", "Player-%p's victory", "No side has won"},
      {"Player-%p's missile at %c got hit", "Player-%p's missile at %c got miss",
       "Player-%p has not more missiles", "Player-%p has won", "Nobody wins"},

      // Both players on one line.
      {"Player-%o was hit at %c by Player-%p", "Player-%o was missed at %c by Player-%p",
       "Player-%p cannot attack Player-%o: no more missiles", "The game is won by Player-%p",
       "Neither Player-1 nor Player-2 won"},
      {"Player-%o's ship has been hit at %c by Player-%p's missile",
       "Player-%o's ship wasn't hit at %c by Player-%p's missile", "Player-%p is out of rockets",
       "Player-%p sank Player-%o's last ship and wins", "The game was won by nobody"},
      {"Player %p fires on Player %o at %c: hit", "Player %p fires on Player %o at %c: miss",
       "Player %p has no missile left", "Player %p beat Player %o and is the winner", "No winners"},

      // Lines between the events.
      {"~Player-%p's turn\nPlayer-%p fires at %c: hit\n~A | x . |\n~No winner yet",
       "~Player-%p's turn\nPlayer-%p fires at %c: miss\n~A | o . |\n~No winner yet",
       "~Player-%p's turn\nPlayer-%p has no missiles left",
       "Player-%p won\n~Player-%o lost the battle\n~Player-%p lost 1 ship", "Draw\n~Bye"},
      {"Player-%p shoots at %c: hit\n~Player-%o's ship was hit at %c",
       "Player-%p shoots at %c: miss\n~Player-%o was missed at %c", "Player-%p is out of ammo",
       "~Player-%o has no more ships\nPlayer-%p wins", "It is a draw"},
      {"~Player-%o is hit at %c\nPlayer-%p hits %c", "Player-%p misses %c\n~Hits: 0, misses: %n",
       "Player-%p has no more shots", "~Player-%o loses!\nWinner: Player-%p", "Scores are tied"},

      // The defender replies.
      {"Player-%p fires at %c: hit\n<Player-%o reports a hit on %c", "Player-%p fires at %c: miss",
       "Player-%p has no more missiles", "Player-%p won the battle", "Draw"},
      {"Player-%p fires at %c: hit\n<Player-%o: You hit my ship at %c!",
       "Player-%p fires at %c: miss\n<Player-%o: You missed me at %c!",
       "Player-%p is out of missiles", "Player-%p wins", "A tie"},
      {"Player-%p bombs %c: hit\n<Player-%o got hit at %c", "Player-%p bombs %c: miss",
       "Player-%p has no ammo", "Winner: Player-%p", "Nobody won"},

      // Each event is told more than once.
      {"Player-%p fires at %c: hit\nPlayer-%p scores a hit on %c",
       "Player-%p fires at %c: miss\nPlayer-%p hits the water at %c",
       "Player-%p has no more missiles\nPlayer-%p is out of missiles",
       "Player-%p won the battle\nWinner: Player %a", "Nobody won\nThe game is a draw"},
      {"LOG %n Player-%p %c hit\nPlayer-%p fires a missile with target %c which got hit",
       "LOG %n Player-%p %c miss\nPlayer-%p fires a missile with target %c which got miss",
       "LOG %n Player-%p no missiles\nPlayer-%p has no more missiles left to launch",
       "LOG %n Player-%p wins\nPlayer-%p won the battle", "LOG %n draw\nPeace is declared"},
      {"Player-%p fires at %c: hit\nPlayer %a hits a ship at %c\n<Player-%o confirms a hit on %c",
       "Player-%p fires at %c: miss", "Player-%p has no missiles left",
       "Player-%p won\nPlayer-%p wins\nVictory to Player-%p", "Draw"},

      // Each player has words of their own.
      {"1You (Player 1) hit %c\n2The computer (Player 2) hits %c",
       "1You (Player 1) missed %c\n2The computer (Player 2) misses %c",
       "1You (Player 1) are out of missiles\n2The computer (Player 2) has no more missiles",
       "1You (Player 1) won\n2The computer (Player 2) wins", "A draw"},

      // A scoreboard, with a line for each player.
      {"Player-%p: %c HIT", "Player-%p: %c MISS", "Player-%p: NO MISSILES",
       "Player-%p: WINNER\n~Player-%o: LOSER", "Player-1: DRAW\nPlayer-2: DRAW"},
  };
  return styles;
}

}  // namespace battleship::test

// Somebody's solution, for `check` to run. Its arguments are a flaw's number, and habits by name.
#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>
#include <vector>

#include "support/chatter.h"
#include "support/naive_referee.h"
#include "support/styles.h"

namespace {

using namespace battleship::test;
using Lines = std::vector<std::string>;

Lines read_lines(std::istream& in) {
  Lines lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

enum class Count : std::uint8_t { Given, AlwaysTwo };

/// The plain form of a game that is given four lines a ship.
Lines from_four_lines(Lines lines, Count count) {
  if (count == Count::AlwaysTwo) lines.insert(lines.begin() + 1, "2");
  if (lines.size() != 4 + 4 * std::stoul(lines.at(1)))
    throw std::runtime_error("unexpected end of file");
  Lines plain{lines[0], lines[1]};
  for (std::size_t at = 2; at + 2 < lines.size(); at += 4)
    plain.push_back(lines[at] + ' ' + lines[at + 1] + ' ' + lines[at + 2] + ' ' + lines[at + 3]);
  plain.insert(plain.end(), lines.end() - 2, lines.end());
  return plain;
}

void replace_all(std::string& text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
}

/// Without the second hit on any cell.
Steps without_second_hits(const Steps& steps) {
  Steps kept;
  for (const Step& step : steps) {
    if (step.kind != Step::Kind::Hit || std::ranges::count(kept, step) == 0) kept.push_back(step);
  }
  return kept;
}

[[noreturn]] void repeat_forever(std::ostream& out, const std::string& line) {
  while (true) out << line;
}

[[noreturn]] void hang() {
  while (true) std::this_thread::sleep_for(std::chrono::seconds(1));
}

/// As a wild pointer would, without the help of a sanitizer's handler or of a debugger.
[[noreturn]] void crash() {
  std::cerr << "index \x1B[31mout of range\n";
#ifdef _WIN32
  std::_Exit(static_cast<int>(0xC0000005));
#else
  std::signal(SIGSEGV, SIG_DFL);
  std::raise(SIGSEGV);
  std::abort();
#endif
}

class Solution {
 public:
  explicit Solution(Lines arguments) : arguments_(std::move(arguments)) {}

  [[nodiscard]] int run() const {
    if (has("stubborn")) std::signal(SIGTERM, SIG_IGN);
    if (has("floods-stderr")) repeat_forever(std::cerr, std::string(4000, 'e') + '\n');
    if (has("hangs")) hang();
    if (has("chatters")) std::cout << banner;
    const std::string game = read_game();
    if (has("refuses-widest-ship") && game.find(std::string("P ") + game[0]) != std::string::npos) {
      std::cout << "Invalid ship width\nThanks for playing\n";
      return 0;
    }
    std::string out = naive_referee(game, static_cast<Flaw>(std::stoi(arguments_.at(0))));
    if (has("chokes-on-big-areas") && game[0] > '5')
      throw std::runtime_error("column " + game.substr(0, 1) + " of row A" + game[0]);
    if (has("chokes-on-big-areas") && game[2] > 'E') throw std::runtime_error("no such row");
    if (has("crashes-after-last-missile-hits") &&
        out.find("hit\nPlayer-1 has no more") != std::string::npos)
      crash();
    const std::size_t draw = out.find("The battle ended in a draw");
    if (has("hangs-at-draw") && draw != std::string::npos) hang();
    const bool overlooked =
        has("tests-for-a-draw-after-a-miss") && out.ends_with("hit\nThe battle ended in a draw\n");
    if (overlooked || (has("loops-at-draw") && draw != std::string::npos)) {
      std::cout << out.substr(0, draw);
      repeat_forever(std::cout, "Player-1 has no more missiles\nPlayer-2 has no more missiles\n");
    }
    (has("uses-stderr") ? std::cerr : std::cout) << reworded(out) << std::flush;
    if (has("hangs-at-end")) hang();
    return has("returns-7") ? 7 : 0;
  }

 private:
  [[nodiscard]] bool has(const char* habit) const {
    return std::ranges::count(arguments_, habit) > 0;
  }

  [[nodiscard]] std::string read_game() const {
    std::ifstream file;
    if (has("reads-file")) file.open(arguments_.back());
    Lines lines = read_lines(has("reads-file") ? file : std::cin);
    if (has("labelled")) {
      for (std::string& line : lines) line = line.substr(line.find(':')).substr(2);
    }
    if (has("labelled") || has("four-lines")) {
      lines = from_four_lines(lines, has("counted") ? Count::Given : Count::AlwaysTwo);
    } else if (lines.size() != 4 + std::stoul(lines.at(1))) {
      throw std::runtime_error("unexpected end of file");
    }
    if (has("has-a-typo")) throw std::runtime_error("name 'shps' is not defined");
    std::string game;
    for (const std::string& line : lines) game += line + '\n';
    return game;
  }

  [[nodiscard]] std::string reworded(std::string out) const {
    if (has("styled")) {
      const Steps steps = steps_in(out);
      return text_of(tell(has("drops-second-hits") ? without_second_hits(steps) : steps,
                          all_styles().at(std::stoul(arguments_.back()))));
    }
    if (has("own-words")) {
      replace_all(out, "Player-1", "Player A");
      replace_all(out, "Player-2", "Player B");
      replace_all(out, "fires a missile with target", "shoots at");
      replace_all(out, "which got miss", "and does not hit");
      replace_all(out, "has no more missiles left to launch", "is out of missiles");
      replace_all(out, "won the battle", "is the winner");
      out = "Welcome! Win, lose or draw.\nYour game: " + out + "Bye\n";
    }
    if (has("other-names")) replace_all(out, "Player", "Captain");
    return has("chatters") ? with_chatter(out, std::stoul(arguments_.back()) + out.size()) : out;
  }

  Lines arguments_;
};

}  // namespace

int main(int argc, char** argv) {
  try {
    return Solution({argv + 1, argv + argc}).run();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

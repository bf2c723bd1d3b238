// Times the referee against `cat` of the finished transcript, each into a pipe; `verify` against
// `diff`, and in other wordings; and `check` of the referee itself.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <random>
#include <stdexcept>

#include "posix/process.h"

namespace {

using battleship::test::Drained;
using battleship::test::Scratch;

/// Random targets in rows A to Y. The ships in row Z survive, so every missile is fired.
void write_game(const std::string& path, int missiles) {
  std::ofstream out(path);
  out << "9 Z\n3\nQ 3 4 B2 K5\nP 5 2 P1 C3\nP 1 1 Z1 Z9\n";
  std::mt19937_64 random(1);
  for (int player = 0; player < 2; ++player) {
    for (int i = 0; i < missiles; ++i) {
      const auto cell = random() % 225;
      out << static_cast<char>('A' + cell / 9) << static_cast<char>('1' + cell % 9) << ' ';
    }
    out << '\n';
  }
}

class Runs {
 public:
  void add(const std::vector<std::string>& words) {
    const auto start = std::chrono::steady_clock::now();
    last_ = battleship::test::drain(words);
    const auto time = std::chrono::steady_clock::now() - start;
    if (last_.status != 0) throw std::runtime_error(words.front() + " failed");
    milliseconds_.push_back(std::chrono::duration<double, std::milli>(time).count());
    std::ranges::sort(milliseconds_);
  }

  [[nodiscard]] double median() const { return milliseconds_[milliseconds_.size() / 2]; }
  [[nodiscard]] const Drained& last() const { return last_; }

 private:
  std::vector<double> milliseconds_;
  Drained last_;
};

/// A game and its transcript.
class Files {
 public:
  explicit Files(int missiles) {
    write_game(path("game"), missiles);
    battleship::test::shell(scratch_, "battleship game > transcript && sync");
  }

  /// Writes the transcript as the filter changes it, and returns that file's path.
  [[nodiscard]] std::string filtered(const char* name, const std::string& filter) const {
    battleship::test::shell(scratch_, filter + " < transcript > " + name);
    return path(name);
  }

  [[nodiscard]] std::string path(const char* name) const { return scratch_.path(name); }

 private:
  Scratch scratch_;
};

struct Contest {
  std::string title;
  std::vector<std::string> our_words;
  std::vector<std::string> rival_words;
  Runs ours{};
  Runs rival{};
};

void print(const Contest& contest) {
  std::cout << std::fixed << std::setprecision(1) << contest.title << ": " << contest.ours.median()
            << " ms in " << static_cast<double>(contest.ours.last().peak_kib) / 1024 << " MiB";
  if (!contest.rival_words.empty()) {
    std::cout << ", " << contest.rival_words.front() << ' ' << contest.rival.median()
              << " ms, ratio " << std::setprecision(2)
              << contest.ours.median() / contest.rival.median();
  }
  std::cout << '\n';
}

}  // namespace

int main() {
  try {
    const std::string program = battleship::test::program_path();
    const Files small(1'000'000);
    const Files large(10'000'000);
    const Files tiny(20'000);
    const std::string reworded = small.filtered("reworded", "sed 's/fires a missile with/shoots/'");
    // A line that has been read before is not read again, so here no two are equal.
    const std::string numbered = tiny.filtered("numbered", "nl");
    // Given one file twice, diff would not read it.
    std::filesystem::copy_file(small.path("transcript"), small.path("copy"));
    std::vector<Contest> contests{{"1,000,000 missiles each",
                                   {program, small.path("game")},
                                   {"cat", small.path("transcript")}},
                                  {"10,000,000 missiles each",
                                   {program, large.path("game")},
                                   {"cat", large.path("transcript")}},
                                  {"verify, 1,000,000 missiles each",
                                   {program, "verify", small.path("game"), small.path("copy")},
                                   {"diff", small.path("transcript"), small.path("copy")}},
                                  {"verify, 1,000,000 missiles each, reworded",
                                   {program, "verify", small.path("game"), reworded},
                                   {}},
                                  {"verify, 20,000 missiles each, numbered lines",
                                   {program, "verify", tiny.path("game"), numbered},
                                   {}},
                                  {"check of the referee", {program, "check", "--", program}, {}}};
    // Taking turns spreads any drift in the machine's speed over all the figures.
    for (int round = 0; round < 21; ++round) {
      for (Contest& contest : contests) {
        contest.ours.add(contest.our_words);
        if (!contest.rival_words.empty()) contest.rival.add(contest.rival_words);
      }
    }
    for (const Contest& contest : {contests[0], contests[1]}) {
      if (contest.ours.last().bytes != contest.rival.last().bytes)
        throw std::runtime_error("the outputs differ");
    }
    std::ranges::for_each(contests, print);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

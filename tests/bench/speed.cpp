// Times the referee into a pipe, against `cat` of the finished transcript into the same kind of
// pipe.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <random>
#include <stdexcept>

#include "support/process.h"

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

class Contest {
 public:
  explicit Contest(int missiles) : missiles_(missiles) {
    write_game(scratch_.path("game"), missiles);
    battleship::test::shell(scratch_, "battleship game > transcript && sync transcript");
  }

  void run_round() {
    referee_.add({battleship::test::program_path(), scratch_.path("game")});
    cat_.add({"cat", scratch_.path("transcript")});
    if (referee_.last().bytes != cat_.last().bytes) throw std::runtime_error("the outputs differ");
  }

  void print() const {
    std::cout << std::fixed << std::setprecision(1) << missiles_ << " missiles each, "
              << referee_.last().bytes / 1'000'000 << " MB out: battleship " << referee_.median()
              << " ms in " << static_cast<double>(referee_.last().peak_kib) / 1024 << " MiB, cat "
              << cat_.median() << " ms, ratio " << std::setprecision(2)
              << referee_.median() / cat_.median() << '\n';
  }

 private:
  int missiles_;
  Scratch scratch_;
  Runs referee_;
  Runs cat_;
};

}  // namespace

int main() {
  try {
    // Taking turns spreads any drift in the machine's speed over all four figures.
    Contest small(1'000'000);
    Contest large(10'000'000);
    for (int round = 0; round < 21; ++round) {
      small.run_round();
      large.run_round();
    }
    small.print();
    large.print();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

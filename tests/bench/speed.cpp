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

void measure(int missiles, int rounds) {
  const Scratch scratch;
  write_game(scratch.path("game"), missiles);
  battleship::test::shell(scratch, "battleship game > transcript");
  Runs referee;
  Runs cat;
  for (int round = 0; round < rounds; ++round) {
    referee.add({battleship::test::program_path(), scratch.path("game")});
    cat.add({"cat", scratch.path("transcript")});
  }
  if (referee.last().bytes != cat.last().bytes) throw std::runtime_error("the outputs differ");
  std::cout << std::fixed << std::setprecision(1) << missiles << " missiles each, "
            << referee.last().bytes / 1'000'000 << " MB out: battleship " << referee.median()
            << " ms in " << static_cast<double>(referee.last().peak_kib) / 1024 << " MiB, cat "
            << cat.median() << " ms, ratio " << std::setprecision(2)
            << referee.median() / cat.median() << '\n';
}

}  // namespace

int main() {
  try {
    measure(1'000'000, 31);
    measure(10'000'000, 7);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

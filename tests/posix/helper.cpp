// What the tests' scripts need and POSIX does not promise: `yes`, `seq` and short sleeps.
//
//     test_helper repeat WORD...     prints that line for ever
//     test_helper count FIRST LAST   prints those numbers and all between, one a line
//     test_helper sleep SECONDS      takes fractions
#include <chrono>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace {

void repeat(const std::vector<std::string>& words) {
  std::string line;
  for (std::size_t i = 1; i < words.size(); ++i) line += (i > 1 ? " " : "") + words[i];
  std::string block;
  while (block.size() < 8192) block += line + '\n';
  while (std::cout << block) {
  }
}

void run(const std::vector<std::string>& words) {
  if (words.at(0) == "repeat") return repeat(words);
  if (words[0] == "sleep")
    return std::this_thread::sleep_for(std::chrono::duration<double>(std::stod(words.at(1))));
  if (words[0] != "count") throw std::invalid_argument("no such command: " + words[0]);
  const int last = std::stoi(words.at(2));
  for (int number = std::stoi(words[1]); number <= last; ++number) std::cout << number << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

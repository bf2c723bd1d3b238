#include "support/chatter.h"

#include <array>
#include <random>
#include <sstream>

namespace battleship::test {
namespace {

class Chatter {
 public:
  explicit Chatter(std::uint64_t seed) : random_(seed) {}

  /// Mostly a few, but at times more than a report keeps, or than the shots that a trial lists.
  std::string lines() {
    constexpr std::array kinds{"",
                               "A | . x . o . |",
                               "Hits: 3, misses: 2",
                               "\x1B[2mThinking...\x1B[0m",
                               "Last targets: A1 B2 C3",
                               "This is not a draw",
                               "No winner yet"};
    std::size_t count = one_in(40) ? 500 : below(3);
    if (one_in(400)) count = 6000;
    std::string text;
    while (count-- > 0) text.append(kinds.at(below(kinds.size()))) += '\n';
    return text;
  }

  std::string padded(const std::string& line) {
    const auto padding = [&] { return std::string(one_in(4) ? below(600) : 0, '~'); };
    const std::string start = padding();
    return start + ' ' + line + ' ' + padding() + '\n';
  }

  /// The same hit, as the other player sees it.
  std::string suffering(const std::string& hit) {
    constexpr std::array words{"'s ship was hit at ", " is hit at ", "'s fleet: hit at "};
    const std::string victim = hit.starts_with("Player-1") ? "Player-2" : "Player-1";
    return padded(victim + words.at(below(words.size())) + hit.substr(hit.find(" which") - 2, 2));
  }

  bool one_in(std::size_t count) { return below(count) == 0; }

 private:
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(random_() % count); }

  std::mt19937_64 random_;
};

}  // namespace

std::string with_chatter(const std::string& transcript, std::uint64_t seed) {
  Chatter chatter(seed);
  std::string text = chatter.lines() + banner + "The last fleet afloat wins, or it is a draw\n";
  std::istringstream in(transcript);
  for (std::string line; std::getline(in, line);) {
    text += chatter.lines();
    text += chatter.padded(line);
    if (line.ends_with("got hit") && !chatter.one_in(4)) text += chatter.suffering(line);
  }
  return text + chatter.lines();
}

}  // namespace battleship::test

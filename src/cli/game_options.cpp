#include "cli/game_options.h"

#include <ostream>
#include <random>

#include "input/diagnostic.h"
#include "input/fields.h"

namespace battleship::cli {
namespace {

Size read_area(Snippet text) {
  const Size area = take_area(text);
  if (!text.blank()) refuse(text, "give only a width and a height, such as 9I or 9x9");
  return area;
}

std::vector<Ship> read_fleet(Snippet text) {
  if (text.blank()) refuse(text, "give at least one ship, such as P5x1");
  std::vector<Ship> fleet;
  while (!text.blank()) {
    const Snippet word = text.take_word();
    const std::size_t times = word.text().find_first_of("xX", 1);
    if (times == std::string_view::npos || !is_letter(word.text().front())) {
      refuse(word, cite(word.text()) + " is not a ship; give type, width x height, such as P5x1");
    }
    const ShipType type = read_type(word.part(0, 1));
    fleet.push_back({type, read_ship_size({word.part(1, times - 1), word.part(times + 1)})});
  }
  return fleet;
}

PerPlayer<std::size_t> read_missiles(Snippet text) {
  const auto count_in = [](Snippet word) {
    const std::optional<std::uint64_t> count = number_in(word.text());
    if (!count || *count > most_missiles) {
      refuse(word, "give N or N,M, each from 0 to " + std::to_string(most_missiles));
    }
    return static_cast<std::size_t>(*count);
  };
  const std::size_t comma = text.text().find(',');
  if (comma == std::string_view::npos) return {count_in(text), count_in(text)};
  const Snippet second = text.part(comma + 1).trimmed();
  const PerPlayer<std::size_t> counts{count_in(text.part(0, comma)), count_in(second)};
  // 10,000 would be read as 10 and 0.
  if (second.size() == 3 && second.text().front() == '0') {
    refuse(text, "the comma parts the two players' counts; write a large number without one");
  }
  return counts;
}

std::uint64_t read_seed(Snippet text) {
  const std::optional<std::uint64_t> seed = number_in(text.text());
  if (!seed) refuse(text, "give a whole number from 0 to " + std::to_string(UINT64_MAX));
  return *seed;
}

template <class T>
std::optional<T> read_option(const Arguments& arguments, std::string_view option,
                             T (*read)(Snippet)) {
  const std::optional<std::string_view> value = arguments.value(option);
  if (!value) return std::nullopt;
  try {
    return read(Snippet(*value));
  } catch (const InputError& error) {
    arguments.refuse_value(option, error.what());
  }
}

}  // namespace

Syntax with_game_options(Syntax own) {
  own.options.insert(own.options.end(), game_option_names.begin(), game_option_names.end());
  return own;
}

GameOptions read_game_options(const Arguments& arguments) {
  GameOptions options;
  options.area = read_option(arguments, "--area", read_area);
  options.fleet = read_option(arguments, "--fleet", read_fleet);
  if (const auto missiles = read_option(arguments, "--missiles", read_missiles)) {
    options.missiles = {missiles->one, missiles->two};
  }
  const std::optional<std::uint64_t> seed = read_option(arguments, "--seed", read_seed);
  options.seed = seed ? *seed : std::random_device()();
  return options;
}

void tell_seed(const Arguments& arguments, std::uint64_t seed, const Console& console) {
  if (!arguments.value("--seed")) console.err << "Seed: " << seed << '\n';
}

}  // namespace battleship::cli

#include "cli/spelling.h"

#include <algorithm>
#include <cstdint>

#include "text/strings.h"

namespace battleship::cli {
namespace {

/// How many slips turn one word into the other: a letter added, dropped or changed, or two swapped.
/// Counting stops past `most`.
std::size_t slips_between(std::string_view typed, std::string_view meant, std::size_t most) {
  while (!typed.empty() && !meant.empty() && to_lower(typed.front()) == meant.front()) {
    typed.remove_prefix(1);
    meant.remove_prefix(1);
  }
  if (typed.empty() || meant.empty() || most == 0) return std::max(typed.size(), meant.size());
  const auto after = [&](std::size_t in_typed, std::size_t in_meant) {
    return 1 + slips_between(typed.substr(in_typed), meant.substr(in_meant), most - 1);
  };
  const bool swapped =
      typed.size() > 1 && meant.size() > 1 && typed[0] == meant[1] && typed[1] == meant[0];
  return std::min({after(1, 0), after(0, 1), after(1, 1), swapped ? after(2, 2) : SIZE_MAX});
}

}  // namespace

std::optional<std::string_view> name_like(std::string_view word,
                                          const std::vector<std::string_view>& names) {
  std::optional<std::string_view> best;
  std::size_t fewest = SIZE_MAX;
  for (const std::string_view name : names) {
    const std::size_t most = name.size() > 5 ? 2 : 1;
    const std::size_t slips = slips_between(word, name, most);
    const bool shortened = word.size() >= 3 && name.starts_with(word);
    if ((slips <= most || shortened) && slips < fewest) {
      best = name;
      fewest = slips;
    }
  }
  return best;
}

}  // namespace battleship::cli

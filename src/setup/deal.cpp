#include "setup/deal.h"

namespace battleship {

Random random_for(std::uint64_t seed, Purpose purpose, Player player) {
  return Random(seed, static_cast<std::uint64_t>(purpose) * 2 + (player == Player::Two ? 1 : 0));
}

std::variant<PerPlayer<Layout>, NoLayout> deal_layouts(Size area, const std::vector<Ship>& fleet,
                                                       std::uint64_t seed) {
  const auto layout_for = [&](Player player) {
    Random random = random_for(seed, Purpose::Positions, player);
    return random_layout(area, fleet, random);
  };
  const std::variant<Layout, NoLayout> first = layout_for(Player::One);
  if (const auto* failure = std::get_if<NoLayout>(&first)) return *failure;
  // The search may be lucky only once, and a fleet that it has placed must not be refused.
  const std::variant<Layout, NoLayout> second = layout_for(Player::Two);
  return PerPlayer<Layout>{
      std::get<Layout>(first),
      std::get<Layout>(std::holds_alternative<Layout>(second) ? second : first)};
}

ComputerPlayer seeded_computer(Level level, Size area, const std::vector<Ship>& fleet,
                               std::uint64_t seed, Player player) {
  return {level, area, fleet, random_for(seed, Purpose::Computer, player).bits()};
}

}  // namespace battleship

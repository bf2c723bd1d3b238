#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>
#include <span>
#include <sstream>

#include "battleship/parser.h"
#include "judge/judge.h"
#include "support/games.h"
#include "support/naive_referee.h"
#include "support/styles.h"

// Random games are told in every style. Each right transcript must agree, and each with a single
// fault must differ, unless one of the three exceptions in `Excuse` covers it.
namespace battleship::test {
namespace {

constexpr std::size_t games_for_each_style = 10;

/// Small areas make shots repeat, which is where a retelling is hardest to tell from an event.
std::string small_game(std::size_t seed) {
  constexpr std::array options{"--area 2B --fleet Q1x1 --missiles 5,3",
                               "--area 2A --fleet Q1x1,P1x1 --missiles 2,6",
                               "--area 3B --fleet P2x1 --missiles 4", "--area 2B --missiles 3,6",
                               "--area 1B --fleet Q1x2 --missiles 1,3"};
  return run_cli("generate --seed " + std::to_string(seed) + ' ' +
                 options.at(seed % options.size()))
      .out;
}

bool agrees(const GameConfig& game, const std::string& transcript) {
  std::istringstream in(transcript);
  return !judge(game, in).difference;
}

/// Every event that could be added beside this one, or stand in its place: so also the event
/// itself, and it with a wrong player, cell or result.
Steps others_like(const Step& step) {
  const std::string cell = is_shot(step) ? step.cell : "A1";
  Steps others{{Step::Kind::Draw}};
  for (const char player : {'1', '2'}) {
    others.push_back({Step::Kind::Skip, player});
    others.push_back({Step::Kind::Win, player});
    for (const Step::Kind result : {Step::Kind::Hit, Step::Kind::Miss}) {
      others.push_back({result, player, cell});
      if (player == step.player) others.push_back({result, player, cell == "A1" ? "A2" : "A1"});
    }
  }
  return others;
}

std::vector<Steps> with_single_faults(const Steps& right) {
  std::vector<Steps> all;
  const auto edit = [&](std::size_t at, std::size_t removed, const Steps& added) {
    const std::span<const Step> before = std::span(right).first(at);
    const std::span<const Step> after = std::span(right).subspan(at + removed);
    Steps steps(before.begin(), before.end());
    steps.insert(steps.end(), added.begin(), added.end());
    steps.insert(steps.end(), after.begin(), after.end());
    if (steps != right) all.push_back(steps);
  };
  for (std::size_t at = 0; at < right.size(); ++at) {
    edit(at, 1, {});                                                     // Dropped, or missing.
    edit(at, right.size() - at, {right.back()});                         // An early outcome.
    if (at + 1 < right.size()) edit(at, 2, {right[at + 1], right[at]});  // Swapped.
    for (const Step& other : others_like(right[at])) {
      edit(at, 1, {other});      // Changed.
      edit(at + 1, 0, {other});  // Added, repeated or doubled.
      if (at == 0) edit(0, 0, {other});
    }
  }
  return all;
}

/// The skip after a hit may be left out, and up to two skips may come just before a draw.
bool differs_only_where_open(std::span<const Step> steps, const Steps& right) {
  const auto take = [&](auto is_wanted) {
    const bool found = !steps.empty() && is_wanted(steps.front());
    if (found) steps = steps.subspan(1);
    return found;
  };
  const auto is_skip = [](const Step& step) { return step.kind == Step::Kind::Skip; };
  for (std::size_t at = 0; at < right.size(); ++at) {
    if (right[at].kind == Step::Kind::Draw && take(is_skip)) take(is_skip);
    const bool optional = is_skip(right[at]) && at > 0 && right[at - 1].kind == Step::Kind::Hit;
    if (!take([&](const Step& step) { return step == right[at]; }) && !optional) return false;
  }
  return steps.empty();
}

/// Whether the event, if it comes first, is an outcome without `won` or a line with `to hit`.
bool may_be_a_banner(const Step& step, const Style& style) {
  const std::string text = text_of(tell({step}, style));
  const bool is_outcome = step.kind == Step::Kind::Win || step.kind == Step::Kind::Draw;
  return is_outcome ? text.find("won") == std::string::npos
                    : text.find("to hit") != std::string::npos;
}

/// Whether the lines are right if some are taken as retellings, in any way that the manual allows.
/// `told` holds the events so far, and `wordings` those in which the last was told.
bool is_right_if_retold(std::span<const Line> lines, const Steps& right, Steps told = {},
                        std::set<std::string_view> wordings = {}) {
  if (lines.empty()) return differs_only_where_open(told, right);
  const Line& line = lines.front();
  const std::span<const Line> rest = lines.subspan(1);
  if (!line.states_an_event) return is_right_if_retold(rest, right, told, wordings);
  const bool retells = !told.empty() && told.back().kind == line.step.kind &&
                       told.back().cell == line.step.cell &&
                       (is_shot(line.step) || told.back().player == line.step.player);
  if (retells && wordings.insert(line.pattern).second &&
      is_right_if_retold(rest, right, told, wordings))
    return true;
  told.push_back(line.step);
  return told.size() <= right.size() + 2 && is_right_if_retold(rest, right, told, {line.pattern});
}

enum class Excuse : std::uint8_t {
  None,
  LeftOpenByTheExercise,
  Banner,
  /// As when each shot is told twice, and a Q cell's second hit is dropped.
  RightUnderAnotherReading,
};

Excuse excuse_for(const Steps& steps, const Style& style, const Steps& right) {
  if (differs_only_where_open(steps, right)) return Excuse::LeftOpenByTheExercise;
  if (is_right_if_retold(tell(steps, style), right)) return Excuse::RightUnderAnotherReading;
  const bool banner = !steps.empty() && may_be_a_banner(steps[0], style) &&
                      is_right_if_retold(tell({steps.begin() + 1, steps.end()}, style), right);
  return banner ? Excuse::Banner : Excuse::None;
}

/// Lines that deny the outcome. None can stand in its place.
std::vector<std::string> negations_of(const Step& outcome) {
  if (outcome.kind == Step::Kind::Draw)
    return {"This is not a draw", "draw=false", "No winner yet"};
  const std::string winner = std::string("Player-") + outcome.player;
  return {winner + " has not won", winner + " is not the winner", winner + " lost the battle",
          "Nobody won"};
}

struct Tally {
  std::size_t faulty = 0;
  std::map<Excuse, std::size_t> agreed;
};

void try_every_fault(const std::string& text, const Style& style, Tally& tally) {
  const GameConfig game = parse_game(text).config;
  const Steps right = steps_in(naive_referee(text));
  const std::string whole = text_of(tell(right, style));
  ASSERT_TRUE(agrees(game, whole)) << text << whole;

  for (const Steps& steps : with_single_faults(right)) {
    ++tally.faulty;
    const std::string transcript = text_of(tell(steps, style));
    if (!agrees(game, transcript)) continue;
    const Excuse excuse = excuse_for(steps, style, right);
    ASSERT_NE(excuse, Excuse::None) << text << transcript;
    ++tally.agreed[excuse];
  }
  const std::string start = text_of(tell({right.begin(), right.end() - 1}, style));
  for (const std::string& negation : negations_of(right.back()))
    ASSERT_FALSE(agrees(game, start + negation)) << text << start << negation;
  if (right.back().kind != Step::Kind::Win) return;
  ASSERT_FALSE(agrees(game, whole + "Player-" + right.back().player + " lost the battle")) << whole;
}

TEST(SingleFault, EveryRightTranscriptAgreesAndEveryWrongOneDiffers) {
  ASSERT_GE(all_styles().size(), 25U);
  Tally tally;
  std::size_t seed = 0;
  for (const Style& style : all_styles()) {
    for (std::size_t game = 0; game < games_for_each_style; ++game)
      try_every_fault(small_game(++seed), style, tally);
  }
  // Each exception is needed, and none is so wide that it hides much.
  for (const Excuse excuse :
       {Excuse::LeftOpenByTheExercise, Excuse::Banner, Excuse::RightUnderAnotherReading})
    EXPECT_THAT(tally.agreed[excuse],
                testing::AllOf(testing::Gt(0U), testing::Lt(tally.faulty / 50)));
}

TEST(SingleFault, AWinByAnUnsetNameIsWrongForADrawInEveryStyle) {
  const GameConfig game = parse_game(classic_ships + "E1\n-").config;
  for (Style style : all_styles()) {
    for (const char* name : {"0", "None", "null"}) {
      std::string win = std::regex_replace(std::string(style.win), std::regex("%[poaw]"), name);
      // One style has a line for each player, where the first is Player 1's.
      win = std::regex_replace(win, std::regex("Player 1"), std::string("Player ") + name);
      style.draw = win;
      std::istringstream in(
          text_of(tell({{Step::Kind::Miss, '1', "E1"}, {Step::Kind::Draw}}, style)));
      EXPECT_EQ(judge(game, in).difference.value().symptom, "calls a draw a win") << win;
    }
  }
}

TEST(SingleFault, LongGamesAgreeInEveryStyle) {
  for (std::uint64_t seed = 0; seed < 10 * all_styles().size(); ++seed) {
    const GameConfig game = any_game(seed);
    const Steps right = steps_in(naive_referee(plain_form(game)));
    const std::string transcript = text_of(tell(right, all_styles()[seed % all_styles().size()]));
    ASSERT_TRUE(agrees(game, transcript)) << plain_form(game) << transcript;
  }
}

/// The style whose hits have these words.
std::string style_with(std::string_view words) {
  const auto style = std::ranges::find_if(all_styles(), [&](const Style& candidate) {
    return candidate.hit.find(words) != std::string_view::npos;
  });
  return std::to_string(style - all_styles().begin());
}

Outcome check(Flaw flaw, const std::string& habit, std::string_view words) {
  return run_words({"check", "--", BATTLESHIP_SOLUTION, std::to_string(static_cast<int>(flaw)),
                    habit, "styled", style_with(words)});
}

// One transcript may be right under another reading, but the fault behind it shows in other games.
TEST(SingleFault, CheckFailsAProgramWhoseFaultARetellingMayHide) {
  for (const std::string_view words : {"scores a hit", "reports a hit", "The computer"}) {
    EXPECT_EQ(check(Flaw::None, "right", words).status, 0) << words;
    EXPECT_EQ(check(Flaw::None, "drops-second-hits", words).status, 3) << words;
    EXPECT_EQ(check(Flaw::QDiesInOneHit, "right", words).status, 3) << words;
  }
  // The fault is indeed hidden where a Q cell's two hits come in a row.
  EXPECT_THAT(check(Flaw::None, "drops-second-hits", "scores a hit").out,
              testing::HasSubstr("\nok    player-2-wins "));
}

}  // namespace
}  // namespace battleship::test

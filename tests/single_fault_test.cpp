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
// fault must differ, unless one of the three exceptions in `Excuse` covers it. Where the
// fault is a changed event, its line must be blamed, unless one of the five in `Shift` covers it.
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

std::optional<Difference> difference_in(const GameConfig& game, const std::string& transcript) {
  std::istringstream in(transcript);
  return judge(game, in).difference;
}

bool agrees(const GameConfig& game, const std::string& transcript) {
  return !difference_in(game, transcript);
}

Steps first(std::size_t count, Steps steps) {
  steps.resize(count);
  return steps;
}

/// Each exception must be needed, and none may be so wide that it hides much.
void expect_rare(std::size_t uses, std::size_t cap) {
  EXPECT_THAT(uses, testing::AllOf(testing::Gt(0U), testing::Lt(cap)));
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

/// A shot may be retold under either player's name.
bool may_retell(const Step& last, const Step& step) {
  return last.kind == step.kind && last.cell == step.cell &&
         (is_shot(step) || last.player == step.player);
}

/// Whether the lines are right if some are taken as retellings, in any way that the manual allows.
/// `told` holds the events so far, and `wordings` those in which the last was told.
bool is_right_if_retold(std::span<const Line> lines, const Steps& right, Steps told = {},
                        std::set<std::string_view> wordings = {}) {
  if (lines.empty()) return differs_only_where_open(told, right);
  const Line& line = lines.front();
  const std::span<const Line> rest = lines.subspan(1);
  if (!line.states_an_event) return is_right_if_retold(rest, right, told, wordings);
  if (!told.empty() && may_retell(told.back(), line.step) && wordings.insert(line.pattern).second &&
      is_right_if_retold(rest, right, told, wordings))
    return true;
  told.push_back(line.step);
  return told.size() <= right.size() + 2 && is_right_if_retold(rest, right, told, {line.pattern});
}

enum class Excuse : std::uint8_t {
  None,
  LeftOpenByTheExercise,
  Banner,
  /// Some line can be taken for a retelling, or a retelling for an event. That is so when each shot
  /// is told twice, and a Q cell's second hit is dropped. It is also so when an added shot repeats
  /// the last under the other player's name, and in other words: that reads as the defender's
  /// reply.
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
  expect_rare(tally.agreed[Excuse::LeftOpenByTheExercise], tally.faulty / 150);
  expect_rare(tally.agreed[Excuse::Banner], tally.faulty / 60);
  expect_rare(tally.agreed[Excuse::RightUnderAnotherReading], tally.faulty / 400);
}

/// Why the blame for a changed event may fall on a line that is not its own.
enum class Shift : std::uint8_t {
  Unexplained,
  /// The changed event comes first, and is passed over as a banner.
  Banner,
  /// It is a skip in place of the draw, or it is the event after a skip that may be left out.
  LeftOpenByTheExercise,
  /// It tells the event before it again, in other words, so the fault shows only later.
  TakenForARetelling,
  /// The event before it is retold in a line that stands in for the event due, as at a Q cell.
  RetellingTakenForTheEvent,
  /// The event before it is retold in a line that is also the shot due with the wrong result. The
  /// shot due does not come next, so that line is blamed.
  RetellingTakenForAWrongShot,
};

/// Why the line with that index is blamed, when the event at `at` was changed to `changed`.
Shift shift_to(std::size_t blamed, const Step& changed, std::size_t at, const Steps& right,
               const Style& style) {
  if (at == 0) return may_be_a_banner(changed, style) ? Shift::Banner : Shift::Unexplained;
  const Step& last = right[at - 1];
  const bool open_skip = right[at].kind == Step::Kind::Skip && last.kind == Step::Kind::Hit;
  const Step& due = right[open_skip ? at + 1 : at];
  if (open_skip ? changed == due : due.kind == Step::Kind::Draw && changed.kind == Step::Kind::Skip)
    return Shift::LeftOpenByTheExercise;
  const std::vector<Line> before = tell(first(at, right), style);
  const auto fires_as_due = [&](const Step& step) {
    return is_shot(due) && step.player == due.player && step.cell == due.cell;
  };
  if (blamed >= before.size()) {
    // A wrong result is no retelling, unless the same shot comes next.
    if (fires_as_due(changed) && !fires_as_due(right[at + 1])) return Shift::Unexplained;
    if (may_retell(last, changed)) return Shift::TakenForARetelling;
    const bool stands_in = tell({last}, style).size() > 1 && may_retell(last, due);
    return stands_in ? Shift::RetellingTakenForTheEvent : Shift::Unexplained;
  }
  const Step& told = before[blamed].step;
  const bool is_a_retelling = blamed > tell(first(at - 1, right), style).size();
  const bool wrong_result = fires_as_due(told) && told != due;
  return is_a_retelling && wrong_result ? Shift::RetellingTakenForAWrongShot : Shift::Unexplained;
}

struct Blames {
  std::size_t in_place = 0;
  std::map<Shift, std::size_t> shifted;
};

void try_every_change(const std::string& text, const Style& style, Blames& blames) {
  const GameConfig game = parse_game(text).config;
  const Steps right = steps_in(naive_referee(text));
  for (std::size_t at = 0; at < right.size(); ++at) {
    for (const Step& changed : others_like(right[at])) {
      Steps steps = right;
      steps[at] = changed;
      const std::string transcript = text_of(tell(steps, style));
      const std::optional<Difference> difference = difference_in(game, transcript);
      if (!difference) continue;
      const std::size_t blamed = difference->line - 1;
      if (blamed >= tell(first(at, steps), style).size() &&
          blamed < tell(first(at + 1, steps), style).size()) {
        ++blames.in_place;
        continue;
      }
      const Shift shift = shift_to(blamed, changed, at, right, style);
      ASSERT_NE(shift, Shift::Unexplained) << text << transcript << describe(*difference);
      ++blames.shifted[shift];
    }
  }
}

TEST(SingleFault, AChangedEventIsBlamedOnItsOwnLine) {
  Blames blames;
  std::size_t seed = 0;
  for (const Style& style : all_styles()) {
    for (std::size_t game = 0; game < games_for_each_style; ++game)
      try_every_change(small_game(++seed), style, blames);
  }
  expect_rare(blames.shifted[Shift::Banner], blames.in_place / 30);
  expect_rare(blames.shifted[Shift::LeftOpenByTheExercise], blames.in_place / 75);
  expect_rare(blames.shifted[Shift::TakenForARetelling], blames.in_place / 350);
  expect_rare(blames.shifted[Shift::RetellingTakenForTheEvent], blames.in_place / 600);
  expect_rare(blames.shifted[Shift::RetellingTakenForAWrongShot], blames.in_place / 170);
}

TEST(SingleFault, AWinByAnUnsetNameIsWrongForADrawInEveryStyle) {
  const GameConfig game = parse_game(classic_ships + "E1\n-").config;
  for (Style style : all_styles()) {
    for (const char* name : {"0", "None", "null"}) {
      std::string win = std::regex_replace(std::string(style.win), std::regex("%[poaw]"), name);
      // One style has a line for each player, where the first is Player 1's.
      win = std::regex_replace(win, std::regex("Player 1"), std::string("Player ") + name);
      style.draw = win;
      const std::string transcript =
          text_of(tell({{Step::Kind::Miss, '1', "E1"}, {Step::Kind::Draw}}, style));
      EXPECT_EQ(difference_in(game, transcript).value().symptom, "calls a draw a win") << win;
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
  return run_words({"check", "--games", "20", "--", BATTLESHIP_SOLUTION,
                    std::to_string(static_cast<int>(flaw)), habit, "styled", style_with(words)});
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

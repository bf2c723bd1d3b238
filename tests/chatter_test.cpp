#include <gtest/gtest.h>

#include <sstream>

#include "battleship/parser.h"
#include "judge/judge.h"
#include "support/chatter.h"
#include "support/games.h"
#include "support/naive_referee.h"

// Neither chatter that is passed over, nor padding a line, changes what the judge finds.
namespace battleship::test {
namespace {

std::string finding(const std::string& game, const std::string& transcript) {
  std::istringstream in(transcript);
  const Judgement judgement = judge(parse_game(game).config, in);
  if (!judgement.difference) return "agrees";
  const bool wrong = judgement.difference->kind == DifferenceKind::WrongEvent;
  return std::to_string(judgement.events_right) + " right, then " +
         std::string(wrong ? judgement.difference->symptom : "no event");
}

TEST(Chatter, ChangesNoFindingOfVerify) {
  constexpr auto flaws = static_cast<std::uint64_t>(Flaw::Count);
  std::size_t agreed = 0;
  for (std::uint64_t seed = 0; seed < 20 * flaws; ++seed) {
    const std::string game = run_cli("generate --seed " + std::to_string(seed)).out;
    const std::string transcript = naive_referee(game, static_cast<Flaw>(seed % flaws));
    const std::string clean = finding(game, transcript);
    ASSERT_EQ(finding(game, with_chatter(transcript, seed)), clean) << seed;
    if (clean == "agrees") ++agreed;
  }
  EXPECT_GE(agreed, 20U);
  EXPECT_LE(agreed, 15 * flaws);
}

/// The status, each game's first two words, and the summary up to the command for a second run.
std::string findings_of_check(const std::vector<std::string>& arguments) {
  std::vector<std::string> words{"check", "--games", "0", "--", BATTLESHIP_SOLUTION};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const Outcome outcome = run_words(words);
  std::string findings = std::to_string(outcome.status) + '\n';
  bool in_summary = false;
  for (const std::string& line : lines_of(outcome.out)) {
    in_summary = in_summary || line == "What is wrong" || line.starts_with("The games were");
    if (line.starts_with("ok ") || line.starts_with("FAIL ") || line.starts_with("skip ")) {
      findings += words_of(line).at(0) + ' ' + words_of(line).at(1) + '\n';
    } else if (in_summary && !line.starts_with("To see")) {
      findings += line + '\n';
    }
  }
  return findings;
}

class ChatterInForm : public testing::TestWithParam<const char*> {};

TEST_P(ChatterInForm, ChangesNoFormVerdictOrSymptomOfCheck) {
  int seed = 0;
  for (const Flaw flaw : {Flaw::None, Flaw::NoExtraTurn, Flaw::PTakesTwoHits}) {
    std::vector<std::string> arguments =
        words_of(std::to_string(static_cast<int>(flaw)) + ' ' + GetParam());
    const std::string clean = findings_of_check(arguments);
    EXPECT_EQ(clean[0], flaw == Flaw::None ? '0' : '3');
    arguments.insert(arguments.end(), {"chatters", std::to_string(++seed)});
    EXPECT_EQ(findings_of_check(arguments), clean);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ChatterInForm,
                         testing::Values("", "four-lines", "labelled", "four-lines counted",
                                         "labelled counted"));

}  // namespace
}  // namespace battleship::test

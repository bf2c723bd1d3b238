#include "battleship/transcript.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "battleship/parser.h"
#include "support/games.h"
#include "support/naive_referee.h"

namespace battleship::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> each_event_in(Format format) {
  return {to_string(Shot{Player::One, cell("B2"), Impact::Damaged}, format),
          to_string(Shot{Player::Two, cell("Z9"), Impact::AlreadyDestroyed}, format),
          to_string(OutOfMissiles{Player::One}, format), to_string(Victory{Player::Two}, format),
          to_string(Draw{}, format)};
}

TEST(Transcript, Text) {
  EXPECT_THAT(each_event_in(Format::Text),
              ElementsAre("Player-1 fires a missile with target B2 which got hit",
                          "Player-2 fires a missile with target Z9 which got miss",
                          "Player-1 has no more missiles left to launch", "Player-2 won the battle",
                          "The battle ended in a draw"));
}

TEST(Transcript, Short) {
  EXPECT_THAT(each_event_in(Format::Short),
              ElementsAre("Player-1 fires a missile with target B2 which hit",
                          "Player-2 fires a missile with target Z9 which missed",
                          "Player-1 has no more missiles left", "Player-2 won the battle",
                          "The players declare peace"));
}

TEST(Transcript, Json) {
  EXPECT_THAT(each_event_in(Format::Json),
              ElementsAre(R"({"event":"shot","player":1,"target":"B2","result":"hit"})",
                          R"({"event":"shot","player":2,"target":"Z9","result":"miss"})",
                          R"({"event":"out_of_missiles","player":1})",
                          R"({"event":"victory","player":2})", R"({"event":"draw"})"));
}

TEST(Transcript, ALongOneIsWholeAcrossItsBlocks) {
  const std::string game =
      classic_ships + repeated("E1 B2 A5 ", 5000) + '\n' + repeated("C1 ", 20000);
  EXPECT_TRUE(transcript_of(game) == naive_referee(game));
}

TEST(Transcript, AnIllegalGameWritesNothing) {
  GameConfig game = parse_game(classic).config;
  game.positions.two = cells("B2 B1");
  std::ostringstream out;
  EXPECT_THROW(write_transcript(out, game), std::invalid_argument);
  EXPECT_EQ(out.str(), "");
}

// samples/classic.explain pins the whole layout, with the other reasons.
TEST(Explain, GivesTheReasonsForAShotOutsideAndADraw) {
  const std::string out = run_cli("--format explain", classic_ships + "F1 B2\nE1\n").out;
  EXPECT_THAT(out, HasSubstr("at F1: miss (outside the area), so the turn passes\n"));
  EXPECT_THAT(out, HasSubstr("The battle ended in a draw (neither player has a missile)\n"));
  EXPECT_THAT(out, HasSubstr("B  .  q  .  .  .\n"));
  EXPECT_THAT(out, HasSubstr("Player-1: 2 shots, 1 hit, 0 spare missiles\n"));
}

TEST(Explain, FitsEightyColumns) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Outcome outcome = run_cli("--format explain", plain_form(any_game(seed)));
    ASSERT_EQ(outcome.status, 0);
    ASSERT_THAT(lines_of(outcome.out), testing::Each(testing::SizeIs(testing::Le(80U))));
  }
}

TEST(Explain, OnlyATallBoardRepeatsItsColumnLabelsBelow) {
  const auto label_rows = [](const std::string& area) {
    const std::string out = run_cli("--format explain", area + "\nP 1 1 A1 A1\n-\n-").out;
    return std::ranges::count_if(
        lines_of(out), [](const std::string& line) { return line.starts_with("   1  2"); });
  };
  EXPECT_EQ(label_rows("2 O"), 2);
  EXPECT_EQ(label_rows("2 P"), 4);
}

}  // namespace
}  // namespace battleship::test

#include "text/line_reader.h"

#include <gmock/gmock.h>

#include <istream>
#include <utility>

#include "support/games.h"

namespace battleship::test {
namespace {

using testing::ElementsAre;

/// A slow pipe, which yields one byte a read.
class Trickle : public std::streambuf {
 public:
  explicit Trickle(std::string bytes) : bytes_(std::move(bytes)) {}
  [[nodiscard]] std::size_t served() const { return served_; }

 private:
  int_type underflow() override {
    if (served_ == bytes_.size()) return traits_type::eof();
    char* const byte = &bytes_[served_++];
    setg(byte, byte, byte + 1);
    return traits_type::to_int_type(*byte);
  }

  std::string bytes_;
  std::size_t served_ = 0;
};

std::vector<std::string> read_all(std::string bytes) {
  Trickle pipe(std::move(bytes));
  std::istream in(&pipe);
  LineReader reader(in);
  std::vector<std::string> lines;
  while (const std::optional<Snippet> line = reader.next()) lines.emplace_back(line->text());
  return lines;
}

TEST(LineReader, TakesEveryEncodingAndLineEndAByteAtATime) {
  const std::string text = "a\r\n\nb\r\xE2\x80\xA2\r\rc";
  for (const std::string& bytes :
       {text, "\xEF\xBB\xBF" + text, utf16(text, ByteOrder::Little), utf16(text, ByteOrder::Big)}) {
    EXPECT_THAT(read_all(bytes), ElementsAre("a", "", "b", "\xE2\x80\xA2", "", "c"));
  }
}

TEST(LineReader, JoinsSurrogatesAndReplacesALoneOne) {
  EXPECT_THAT(read_all("\xFE\xFF\xD8\x3D\xDE\xA2\xDE\xA2"),
              ElementsAre("\xF0\x9F\x9A\xA2\xEF\xBF\xBD"));
}

TEST(LineReader, DropsAClosingCtrlZ) {
  Trickle pipe("A1\x1A");
  std::istream in(&pipe);
  LineReader reader(in);
  EXPECT_EQ(reader.next().value().text(), "A1");
  EXPECT_EQ(reader.available_text(), "");
}

TEST(LineReader, NeverWaitsForMoreThanTheLine) {
  Trickle pipe("A1\r\nB2\n");
  std::istream in(&pipe);
  EXPECT_TRUE(LineReader(in).next());
  EXPECT_EQ(pipe.served(), 3U);
}

TEST(LineReader, HandsOverAVeryLongLineInPieces) {
  EXPECT_THAT(read_all(std::string(LineReader::longest_line + 1, 'x')),
              ElementsAre(testing::SizeIs(LineReader::longest_line), "x"));
}

}  // namespace
}  // namespace battleship::test

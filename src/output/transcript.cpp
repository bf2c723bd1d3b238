#include "battleship/transcript.h"

#include <array>
#include <cstring>
#include <ostream>
#include <string_view>
#include <vector>

#include "battleship/turn_engine.h"
#include "text/names.h"

namespace battleship {
namespace {

/// A format's lines. `#` stands for the player's digit and `@@` for the target.
struct Wording {
  std::string_view hit, miss, skip, win, draw;
};

constexpr std::array<Wording, 3> wordings{{
    {"Player-# fires a missile with target @@ which got hit",
     "Player-# fires a missile with target @@ which got miss",
     "Player-# has no more missiles left to launch", "Player-# won the battle",
     "The battle ended in a draw"},
    {"Player-# fires a missile with target @@ which hit",
     "Player-# fires a missile with target @@ which missed", "Player-# has no more missiles left",
     "Player-# won the battle", "The players declare peace"},
    {R"({"event":"shot","player":#,"target":"@@","result":"hit"})",
     R"({"event":"shot","player":#,"target":"@@","result":"miss"})",
     R"({"event":"out_of_missiles","player":#})", R"({"event":"victory","player":#})",
     R"({"event":"draw"})"},
}};

/// Every line is copied as this many bytes, since a copy of fixed size needs no call or loop.
constexpr std::size_t line_room = 64;

/// A line of a Wording, which knows where its player and its target go.
class Pattern {
 public:
  constexpr explicit Pattern(std::string_view text)
      : length_(text.size() + 1), player_at_(text.find('#')), target_at_(text.find('@')) {
    for (std::size_t i = 0; i < text.size(); ++i) bytes_.at(i) = text[i];
    bytes_.at(text.size()) = '\n';
  }

  // Each writes the line and its line end, given `line_room` bytes, and returns the length.
  std::size_t write(char* out) const {
    std::memcpy(out, bytes_.data(), line_room);
    return length_;
  }
  std::size_t write(char* out, Player player) const {
    const std::size_t length = write(out);
    out[player_at_] = player == Player::One ? '1' : '2';
    return length;
  }
  std::size_t write(char* out, Player player, Cell target) const {
    const std::size_t length = write(out, player);
    out[target_at_] = row_letter(target.row());
    out[target_at_ + 1] = column_digit(target.column());
    return length;
  }

 private:
  std::array<char, line_room> bytes_{};
  std::size_t length_;
  std::size_t player_at_;
  std::size_t target_at_;
};

class LineWriter {
 public:
  constexpr explicit LineWriter(const Wording& words)
      : hit_(words.hit), miss_(words.miss), skip_(words.skip), win_(words.win), draw_(words.draw) {}

  std::size_t write(char* out, const Event& event) const {
    if (const auto* shot = std::get_if<Shot>(&event)) {
      const Pattern& line = result_of(shot->impact) == ShotResult::Hit ? hit_ : miss_;
      return line.write(out, shot->player, shot->target);
    }
    if (const auto* skip = std::get_if<OutOfMissiles>(&event)) {
      return skip_.write(out, skip->player);
    }
    if (const auto* victory = std::get_if<Victory>(&event)) return win_.write(out, victory->player);
    return draw_.write(out);
  }

 private:
  Pattern hit_, miss_, skip_, win_, draw_;
};

/// In the order of Format.
constexpr std::array writers{LineWriter(wordings[0]), LineWriter(wordings[1]),
                             LineWriter(wordings[2])};

const LineWriter& writer_for(Format format) { return writers.at(static_cast<std::size_t>(format)); }

}  // namespace

std::string to_string(const Event& event, Format format) {
  std::array<char, line_room> line{};
  return {line.data(), writer_for(format).write(line.data(), event) - 1};
}

void write_transcript(std::ostream& out, const GameConfig& game, Format format) {
  // Few system calls, from a block that still fits in the processor's cache.
  constexpr std::size_t block_size = std::size_t{128} * 1024;
  const LineWriter lines = writer_for(format);
  std::vector<char> buffer(block_size + line_room);
  char* const block = buffer.data();
  std::size_t used = 0;
  referee(game, [&](const Event& event) {
    used += lines.write(block + used, event);
    if (used < block_size) return;
    out.write(block, block_size);
    used -= block_size;
    std::memcpy(block, block + block_size, used);
  });
  out.write(block, static_cast<std::streamsize>(used));
}

}  // namespace battleship

#include "judge/judge.h"

#include "battleship/turn_engine.h"
#include "judge/broken_rule.h"
#include "judge/claim.h"
#include "text/line_reader.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;

/// Takes the game's events in order, and reads the transcript only as far as each one needs.
class Judge {
 public:
  Judge(const GameConfig& game, std::istream& transcript)
      : game_(game), lines_(transcript), progress_{TurnEngine(game), {}} {}

  void expect(const Event& event) {
    if (difference_) return;
    const Claim due = claim_of(event);
    const bool at_start = !progress_.last_event && due.kind != Kind::Draw;
    read_ahead(at_start ? DrawWords::Ignored : DrawWords::Count);
    if (due.kind == Kind::Draw) pass_over_skips();
    if (claim_ == due) {
      claim_.reset();
    } else if (!may_be_left_out(due)) {
      return differ(event);
    }
    if (due.kind == Kind::Shot) {
      progress_.engine.fire(due.target);
    } else {
      progress_.engine.advance();
    }
    progress_.last_event = event;
  }

  std::optional<Difference> finish() {
    if (difference_) return difference_;
    read_ahead(DrawWords::Count);
    if (claim_ || flooded()) differ(std::nullopt);
    return difference_;
  }

 private:
  [[nodiscard]] bool flooded() const { return idle_bytes_ >= LineReader::longest_line; }

  void read_ahead(DrawWords draw_words) {
    while (!claim_ && !flooded()) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) return;
      line_ = *line;
      claim_ = read_claim(line_.text(), draw_words);
      idle_bytes_ = claim_ ? 0 : idle_bytes_ + line_.size() + 1;
    }
  }

  // The exercise leaves these two open.
  void pass_over_skips() {
    for (int skips = 0; skips < 2 && claim_ && claim_->kind == Kind::Skip; ++skips) {
      claim_.reset();
      read_ahead(DrawWords::Count);
    }
  }
  [[nodiscard]] bool may_be_left_out(const Claim& due) const {
    return due.kind == Kind::Skip && progress_.last_event &&
           claim_of(*progress_.last_event).result == ShotResult::Hit;
  }

  void differ(const std::optional<Event>& due) {
    if (claim_) {
      difference_ = {line_.line_number(), printable(line_.trimmed().text(), 200), due,
                     broken_rule(game_, progress_, due, *claim_)};
    } else if (flooded()) {
      difference_ = {line_.line_number(), "(1 MiB of text without an event)", due,
                     "a program prints the events and stops; this one may be in an endless loop"};
    } else {
      difference_ = {line_.line_number() + 1, "(nothing: the transcript stops early)", due,
                     "a transcript has every event, up to and including the win or the draw"};
    }
  }

  const GameConfig& game_;
  LineReader lines_;
  /// Since the last claim.
  std::size_t idle_bytes_ = 0;
  /// The last line read, and its claim if no event has yet answered it.
  Snippet line_{"", 0};
  std::optional<Claim> claim_;
  Progress progress_;
  std::optional<Difference> difference_;
};

}  // namespace

std::optional<Difference> first_difference(const GameConfig& game, std::istream& transcript) {
  Judge judge(game, transcript);
  referee(game, [&](const Event& event) { judge.expect(event); });
  return judge.finish();
}

}  // namespace battleship

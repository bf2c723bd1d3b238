#include "judge/judge.h"

#include <set>
#include <utility>

#include "judge/tokens.h"
#include "output/transcript_line.h"
#include "rules/replay.h"
#include "text/line_reader.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;

/// Matches the game's events to the transcript's lines, reading only as far as each event needs.
class Judge {
 public:
  Judge(const GameConfig& game, std::istream& transcript)
      : game_(game), engine_(game), lines_(transcript) {}

  Judgement run() {
    replay(engine_, game_, [&](const Event& event) {
      if (!judgement_.difference) expect(event);
    });
    if (!judgement_.difference) {
      read_ahead(*last_event_);
      if (reading_ || flooded()) differ(std::nullopt);
    }
    return std::move(judgement_);
  }

 private:
  void expect(const Event& event) {
    const Claim due = claim_of(event);
    read_ahead(event);
    if (due.kind == Kind::Draw) pass_over_skips(event);
    if (reading_ && reading_->claim == due) {
      accept();
    } else if (!may_be_left_out(due)) {
      return differ(event);
    }
    last_event_ = event;
  }

  [[nodiscard]] bool flooded() const { return idle_bytes_ >= LineReader::longest_line; }

  /// Finds the next line that states an event. After the game, `event` is its result.
  void read_ahead(const Event& event) {
    while (!reading_ && !flooded()) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) return;
      line_ = *line;
      const Claim due = claim_of(event);
      reading_ = is_our_line(line_.text(), event) ? Reading{due} : read_line(due);
      if (reading_ && restates(due)) {
        reading_.reset();
      } else if (!reading_ && !line_.blank()) {
        judgement_.unread.push_back({line_.line_number(), std::string(line_.text())});
      }
      idle_bytes_ = reading_ ? 0 : idle_bytes_ + line_.size() + 1;
    }
  }

  [[nodiscard]] std::optional<Reading> read_line(const Claim& due) const {
    std::optional<Reading> reading = read_claim(line_.text());
    if (!last_read_ && reading && reading->claim != due) {
      reading = read_claim(line_.text(), LineKind::Banner);
      if (reading && reading->words == Words::Loose && is_result(reading->claim))
        return std::nullopt;
    }
    if (!reading || reading->words != Words::Loose) return reading;
    const bool in_place = is_result(reading->claim) ? is_result(due) : due.kind == Kind::Skip;
    return in_place ? reading : std::nullopt;
  }

  /// Whether the line tells the last event again. The result may come in any number of wordings,
  /// and another event once in plain words and once in others.
  bool restates(const Claim& due) {
    if (!last_read_ || reading_->claim != last_read_->claim) return false;
    if (is_result(reading_->claim)) return result_wordings_.insert(wording_of(line_.text())).second;
    const bool other_words =
        (reading_->words == Words::Plain) != (last_read_->words == Words::Plain);
    if (reading_->claim == due || !other_words || retellings_left_ == 0) return false;
    --retellings_left_;
    last_read_ = reading_;
    return true;
  }

  void accept() {
    retellings_left_ =
        last_read_ && last_read_->claim == reading_->claim ? retellings_left_ + 1 : 1;
    if (is_result(reading_->claim)) result_wordings_.insert(wording_of(line_.text()));
    shot_read_ = shot_read_ || reading_->claim.kind == Kind::Shot;
    last_read_ = reading_;
    reading_.reset();
    ++judgement_.events_right;
    judgement_.unread.clear();
  }

  // The exercise leaves these two open.
  void pass_over_skips(const Event& draw) {
    for (int skips = 0; skips < 2 && reading_ && reading_->claim.kind == Kind::Skip; ++skips) {
      accept();
      read_ahead(draw);
    }
  }
  [[nodiscard]] bool may_be_left_out(const Claim& due) const {
    return due.kind == Kind::Skip && last_event_ &&
           claim_of(*last_event_).result == ShotResult::Hit;
  }

  void differ(const std::optional<Event>& due) {
    Mismatch mismatch{{last_event_, due}, {line_.line_number(), {}}, {}, flooded(), shot_read_};
    if (reading_) {
      mismatch.line.text = line_.text();
      mismatch.claim = reading_->claim;
      mismatch.shot_read = shot_read_ || reading_->claim.kind == Kind::Shot;
    }
    judgement_.difference = blame(game_, engine_, std::move(mismatch), judgement_.unread);
  }

  const GameConfig& game_;
  TurnEngine engine_;
  std::optional<Event> last_event_;
  LineReader lines_;
  /// The last line read, and what it states if no event has yet answered it.
  Snippet line_{"", 0};
  std::optional<Reading> reading_;
  std::optional<Reading> last_read_;
  // Since the last event.
  std::size_t idle_bytes_ = 0;
  std::size_t retellings_left_ = 0;

  std::set<std::string> result_wordings_;
  bool shot_read_ = false;
  Judgement judgement_;
};

}  // namespace

Judgement judge(const GameConfig& game, std::istream& transcript) {
  return Judge(game, transcript).run();
}

}  // namespace battleship

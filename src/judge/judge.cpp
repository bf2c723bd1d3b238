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
      if (claim_ || flooded()) differ(std::nullopt);
    }
    return std::move(judgement_);
  }

 private:
  void expect(const Event& event) {
    const Claim due = claim_of(event);
    read_ahead(event);
    if (due.kind == Kind::Draw) pass_over_skips(event);
    if (claim_ && *claim_ == due) {
      accept();
    } else if (!may_be_left_out(due)) {
      return differ(event);
    }
    last_event_ = event;
  }

  [[nodiscard]] bool flooded() const { return idle_bytes_ >= LineReader::longest_line; }

  /// Finds the next line that states an event. After the game, `event` is its result.
  void read_ahead(const Event& event) {
    while (!claim_ && !flooded()) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) return;
      line_ = *line;
      const Claim due = claim_of(event);
      claim_ = is_our_line(line_.text(), event) ? due : read_line(due);
      if (claim_ && restates(due)) {
        claim_.reset();
      } else if (!claim_ && !line_.blank()) {
        judgement_.unread.push_back({line_.line_number(), std::string(line_.text())});
      }
      idle_bytes_ = claim_ ? 0 : idle_bytes_ + line_.size() + 1;
    }
  }

  [[nodiscard]] std::optional<Claim> read_line(const Claim& due) const {
    std::optional<Claim> claim = read_claim(line_.text());
    if (!last_claim_ && claim && *claim != due) {
      claim = read_claim(line_.text(), LineKind::Banner);
      if (claim && claim->words == Words::Loose && is_result(*claim)) return std::nullopt;
    }
    if (!claim || claim->words != Words::Loose) return claim;
    const bool in_place = is_result(*claim) ? is_result(due) : due.kind == Kind::Skip;
    return in_place ? claim : std::nullopt;
  }

  /// Whether the line tells the last event again. The result may come in any number of wordings,
  /// and another event once in plain words and once in others.
  bool restates(const Claim& due) {
    if (!last_claim_ || *claim_ != *last_claim_) return false;
    if (is_result(*claim_)) return result_wordings_.insert(wording_of(line_.text())).second;
    const bool other_words =
        (claim_->words == Words::Plain) != (last_claim_->words == Words::Plain);
    if (*claim_ == due || !other_words || retellings_left_ == 0) return false;
    --retellings_left_;
    last_claim_ = claim_;
    return true;
  }

  void accept() {
    retellings_left_ = last_claim_ && *last_claim_ == *claim_ ? retellings_left_ + 1 : 1;
    if (is_result(*claim_)) result_wordings_.insert(wording_of(line_.text()));
    shot_read_ = shot_read_ || claim_->kind == Kind::Shot;
    last_claim_ = claim_;
    claim_.reset();
    ++judgement_.events_right;
    judgement_.unread.clear();
  }

  // The exercise leaves these two open.
  void pass_over_skips(const Event& draw) {
    for (int skips = 0; skips < 2 && claim_ && claim_->kind == Kind::Skip; ++skips) {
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
    if (claim_) {
      mismatch.line.text = line_.text();
      mismatch.claim = *claim_;
      mismatch.shot_read = shot_read_ || claim_->kind == Kind::Shot;
    }
    judgement_.difference = blame(game_, engine_, std::move(mismatch), judgement_.unread);
  }

  const GameConfig& game_;
  TurnEngine engine_;
  std::optional<Event> last_event_;
  LineReader lines_;
  /// The last line read, and what it states if no event has yet answered it.
  Snippet line_{"", 0};
  std::optional<Claim> claim_;
  std::optional<Claim> last_claim_;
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

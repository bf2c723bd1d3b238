#include "judge/judge.h"

#include <set>
#include <utility>

#include "judge/blame.h"
#include "judge/reading.h"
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
  Judge(const GameConfig& game, const NextLine& next_line)
      : game_(game), engine_(game), next_line_(next_line) {}

  Judgement run() {
    replay(engine_, game_, [&](const Event& event) {
      if (!judgement_.difference) expect(event);
    });
    if (!judgement_.difference) {
      read_ahead(*last_event_);
      if (claim_ || flooded()) judgement_.difference = difference_from(std::nullopt);
    }
    return std::move(judgement_);
  }

 private:
  void expect(const Event& event) {
    const Claim due = claim_of(event);
    read_ahead(event);
    if (due.kind == Kind::Draw) accept_skips_before(event);
    if (claim_ == due) {
      accept();
      judgement_.unread.clear();
    } else if (may_be_left_out(due)) {
      for (const NumberedLine& line : judgement_.unread) {
        if (!judgement_.unread_skip && is_nearly_a_skip(line.text))
          judgement_.unread_skip = line.text;
      }
    } else {
      judgement_.difference = difference_from(event);
    }
    last_event_ = event;
  }

  [[nodiscard]] bool flooded() const { return bytes_since_event_ >= LineReader::longest_line; }

  /// Finds the next line that states an event. After the game, `event` is its result.
  void read_ahead(const Event& event) {
    while (!claim_ && !flooded()) {
      const std::optional<Snippet> line = next_line_();
      if (!line) return;
      line_ = *line;
      const Claim due = claim_of(event);
      claim_ = is_our_line(line_.text(), event) ? due : read_line(due);
      if (!claim_) {
        keep(judgement_.unread, line_);
      } else if (restates(due)) {
        claim_.reset();
      }
      bytes_since_event_ = claim_ ? 0 : bytes_since_event_ + line_.size() + 1;
    }
  }

  /// What the line states. Before the first event it may be only a banner, and loose words count
  /// only where their kind of event is due.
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

  /// Whether the line merely repeats the last event in other words, and so is passed over. A win or
  /// draw may come in any number of wordings. Another event may come twice: once in Plain words.
  bool restates(const Claim& due) {
    if (claim_ != last_claim_) return false;
    if (is_result(*claim_)) return result_wordings_.insert(wording_of(line_.text())).second;
    const bool other_words =
        (claim_->words == Words::Plain) != (last_claim_->words == Words::Plain);
    if (claim_ == due || !other_words || retellings_left_ == 0) return false;
    --retellings_left_;
    last_claim_ = claim_;
    return true;
  }

  void accept() {
    // Two hits on a Q cell are equal events, and each of them may be told again.
    retellings_left_ = claim_ == last_claim_ ? retellings_left_ + 1 : 1;
    if (is_result(*claim_)) result_wordings_.insert(wording_of(line_.text()));
    shot_read_ = shot_read_ || claim_->kind == Kind::Shot;
    last_claim_ = std::exchange(claim_, std::nullopt);
    ++judgement_.events_right;
  }

  /// The exercise does not say whether the players skip a turn before a draw, so both may.
  void accept_skips_before(const Event& draw) {
    for (int skips = 0; skips < 2 && claim_ && claim_->kind == Kind::Skip; ++skips) {
      // "Player-1 has no more missiles, and loses" may be meant as the result.
      if (implied_winner(line_.text())) keep(judgement_.unread, line_);
      accept();
      read_ahead(draw);
    }
  }

  /// The exercise does not say whether a skip follows a hit with the last missile, so it need not.
  [[nodiscard]] bool may_be_left_out(const Claim& due) const {
    return due.kind == Kind::Skip && last_event_ &&
           claim_of(*last_event_).result == ShotResult::Hit;
  }

  [[nodiscard]] Difference difference_from(const std::optional<Event>& due) const {
    if (flooded()) {
      return {Difference::Kind::Flood, due, line_.line_number(),
              "a program prints the events and stops; this one may be in an endless loop"};
    }
    const Moment moment{game_, engine_, last_event_, due};
    const PassedOver passed{judgement_.unread,
                            shot_read_ || (claim_ && claim_->kind == Kind::Shot)};
    return claim_ ? blame_line(moment, passed, line_, *claim_)
                  : blame_ending(moment, passed, line_.line_number());
  }

  const GameConfig& game_;
  TurnEngine engine_;
  std::optional<Event> last_event_;
  const NextLine& next_line_;
  /// The last line read, and what it states until that is matched to an event.
  Snippet line_{"", 0};
  std::optional<Claim> claim_;
  /// The last claim that was matched.
  std::optional<Claim> last_claim_;
  std::size_t bytes_since_event_ = 0;
  std::size_t retellings_left_ = 0;
  std::set<std::string> result_wordings_;
  bool shot_read_ = false;
  Judgement judgement_;
};

}  // namespace

Judgement judge(const GameConfig& game, const NextLine& next_line) {
  return Judge(game, next_line).run();
}

Judgement judge(const GameConfig& game, std::istream& transcript) {
  LineReader lines(transcript);
  return judge(game, [&] { return lines.next(); });
}

}  // namespace battleship

#include "judge/judge.h"

#include <algorithm>
#include <set>
#include <vector>

#include "battleship/turn_engine.h"
#include "judge/broken_rule.h"
#include "judge/claim.h"
#include "judge/tokens.h"
#include "output/transcript_line.h"
#include "text/line_reader.h"

namespace battleship {
namespace {

using Kind = Claim::Kind;

/// Whether the claim might be right if the event due had been stated before it.
bool could_follow(const Claim& due, const Claim& claim) {
  if (claim.kind != Kind::Shot) return claim.kind == Kind::Skip || is_result(claim);
  return claim.player != due.player || (due.kind == Kind::Shot && claim.target != due.target);
}

std::string shown(std::string_view line) { return printable(without_indent(line), 200); }

/// Takes the game's events in order, and reads the transcript only as far as each one needs.
class Judge {
 public:
  Judge(const GameConfig& game, std::istream& transcript)
      : game_(game), lines_(transcript), progress_{TurnEngine(game), {}} {}

  void expect(const Event& event) {
    if (difference_) return;
    const Claim due = claim_of(event);
    read_ahead(event);
    if (due.kind == Kind::Draw) pass_over_skips(event);
    if (reading_ && reading_->claim == due) {
      accept();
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
    read_ahead(*progress_.last_event);
    if (reading_ || flooded()) differ(std::nullopt);
    return difference_;
  }

 private:
  struct PassedLine {
    std::size_t number = 0;
    std::string text;
  };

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
        passed_.push_back({line_.line_number(), std::string(line_.text())});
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
    if (progress_.engine.finished())
      return result_wordings_.insert(wording_of(line_.text())).second;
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
    passed_.clear();
  }

  // The exercise leaves these two open.
  void pass_over_skips(const Event& draw) {
    for (int skips = 0; skips < 2 && reading_ && reading_->claim.kind == Kind::Skip; ++skips) {
      accept();
      read_ahead(draw);
    }
  }
  [[nodiscard]] bool may_be_left_out(const Claim& due) const {
    return due.kind == Kind::Skip && progress_.last_event &&
           claim_of(*progress_.last_event).result == ShotResult::Hit;
  }

  [[nodiscard]] const PassedLine* passed_line_like(const Claim& due) const {
    const auto found = std::ranges::find_if(
        passed_, [&](const PassedLine& line) { return resembles(line.text, due); });
    return found == passed_.end() ? nullptr : &*found;
  }

  /// The line that was passed over and may have been meant as the event due, if there is one.
  [[nodiscard]] const PassedLine* unread_event(const Claim& due) const {
    if (passed_.empty()) return nullptr;
    if (is_result(due)) return reading_ ? nullptr : &passed_.back();
    if (reading_ && !could_follow(due, reading_->claim)) return nullptr;
    if (const PassedLine* const line = passed_line_like(due)) return line;
    // Until a shot is read, nothing shows how this program words one.
    const bool unknown_words =
        !shot_read_ && due.kind == Kind::Shot && !(reading_ && reading_->claim.kind == Kind::Shot);
    const PassedLine* const with_player =
        unknown_words ? passed_line_like({Kind::Skip, due.player}) : nullptr;
    if (with_player != nullptr) return with_player;
    return !reading_ || (unknown_words && !is_result(reading_->claim)) ? &passed_.back() : nullptr;
  }

  void differ(const std::optional<Event>& event) {
    const Claim due = claim_of(event.value_or(Draw{}));
    Difference& difference = difference_.emplace();
    difference.expected = event;
    difference.shot_read = shot_read_ || (reading_ && reading_->claim.kind == Kind::Shot);
    difference.line = line_.line_number();
    if (flooded()) {
      difference.kind = Difference::Kind::Flood;
      difference.advice =
          "a program prints the events and stops; this one may be in an endless loop";
    } else if (const PassedLine* const unread = unread_event(due)) {
      const bool goes_on = reading_ && (difference.shot_read || due.kind != Kind::Shot);
      difference.kind = goes_on ? Difference::Kind::UnreadLine : why_it_stops(due);
      difference.line = unread->number;
      difference.says = shown(unread->text);
      difference.read_as = "no event";
      difference.advice =
          words_needed(due.kind) + "; if this line is not that event, it is missing";
    } else if (reading_) {
      const Claim& claim = reading_->claim;
      if (claim.kind == Kind::UnreadableShot) difference.kind = Difference::Kind::UnreadLine;
      difference.says = shown(line_.text());
      difference.read_as = to_string(claim);
      difference.advice = broken_rule(game_, progress_, event, claim);
      if (due.kind == Kind::Skip && !passed_.empty() && could_follow(due, claim)) {
        difference.advice += "; line " + std::to_string(passed_.back().number) +
                             " was passed over, and " + words_needed(due.kind);
      }
    } else {
      difference.kind = why_it_stops(due);
      ++difference.line;
      difference.advice = "a transcript has every event, up to and including the win or the draw";
    }
  }

  [[nodiscard]] Difference::Kind why_it_stops(const Claim& due) const {
    if (!last_read_ && passed_.empty()) return Difference::Kind::NoOutput;
    return !shot_read_ && due.kind == Kind::Shot ? Difference::Kind::NoShot
                                                 : Difference::Kind::StopsEarly;
  }

  const GameConfig& game_;
  LineReader lines_;
  /// The last line read, and what it states if no event has yet answered it.
  Snippet line_{"", 0};
  std::optional<Reading> reading_;
  std::optional<Reading> last_read_;
  // Since the last event.
  std::vector<PassedLine> passed_;
  std::size_t idle_bytes_ = 0;
  std::size_t retellings_left_ = 0;

  std::set<std::string> result_wordings_;
  bool shot_read_ = false;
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

#include "judge/judge.h"

#include <array>
#include <set>
#include <utility>

#include "judge/blame.h"
#include "judge/tokens.h"
#include "output/transcript_line.h"
#include "rules/replay.h"
#include "text/line_reader.h"

namespace battleship {
namespace {

/// Matches the game's events to the transcript's lines, reading only as far as each event needs.
class Judge {
 public:
  Judge(const GameConfig& game, std::istream& transcript, const Witness& witness)
      : engine_(game), moment_{game, engine_}, lines_(transcript), witness_(witness) {}

  Judgement run() {
    replay(engine_, moment_.game, [&](const Event& event) {
      moment_.last = std::exchange(moment_.due, event);
      const Claim& due = place_.due.emplace(claim_of(event));
      // The exercise does not say whether a skip follows a hit with the last missile.
      if (due.kind == ClaimKind::Skip && place_.last && place_.last->result == ShotResult::Hit) {
        place_.open_skip = due;
      } else {
        find_due();
      }
    });
    moment_.last = std::exchange(moment_.due, std::nullopt);
    find_due();
    judgement_.unread = std::move(passed_.lines);
    if (witness_) read_on();
    return std::move(judgement_);
  }

 private:
  /// Reads up to the event due, or after the outcome up to the end, unless a difference comes
  /// first.
  void find_due() {
    for (bool found = false; !found && !judgement_.difference;) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) {
        if (moment_.due) judgement_.difference = blame_ending(moment_, passed_, lines_.count());
        return;
      }
      if (moment_.due && is_our_line(line->text(), *moment_.due)) {
        if (witness_) witness_(*line, {place_.due, place_.due}, Standing::Clear);
        return accept(*place_.due, *line);
      }
      const Reading reading = read_line(line->text(), place_);
      found = take(*line, reading);
      const bool suspect = reading.closing_outcome || judgement_.difference;
      if (witness_) witness_(*line, reading, suspect ? Standing::Suspect : Standing::Clear);
    }
  }

  /// Passes the line over, accepts it or blames it. Returns whether it states the event due.
  bool take(Snippet line, const Reading& reading) {
    const std::optional<Claim>& claim = reading.event;
    // The exercise does not say whether the players skip a turn before a draw, so both may.
    const bool skips_before_draw =
        moment_.due == Event(Draw{}) && reading.stated && reading.stated->kind == ClaimKind::Skip;
    // "Player-1 has no more missiles, and loses" may be meant as the outcome.
    if (skips_before_draw ? reading.closing_outcome.has_value() : !claim)
      passed_.add(line, reading, *place_.due);

    if (!claim || retells(*claim, line)) {
      bytes_since_event_ += line.size() + 1;
      if (bytes_since_event_ < LineReader::longest_line) return false;
      judgement_.difference = {
          DifferenceKind::Flood, moment_.due, line.line_number(),
          "a program prints the events and stops; this one may be in an endless loop"};
    } else if ((moment_.due && claim == place_.due) || claim == place_.open_skip) {
      accept(*claim, line);
      return claim == place_.due;
    } else if (skips_before_draw && ++skips_before_draw_ <= 2) {
      count(*claim);
    } else {
      if (claim->kind == ClaimKind::Shot) moment_.any_shot_read = true;
      judgement_.difference = blame_line(moment_, passed_, line, reading);
    }
    return false;
  }

  /// Whether the line merely repeats the last event in other words. An outcome may come in any
  /// number of wordings, and another event once in each kind of Words.
  bool retells(const Claim& claim, Snippet line) {
    if (claim != place_.last) return false;
    if (is_outcome(claim)) return outcome_wordings_.insert(wording_of(line.text())).second;
    return claim != place_.due && ++tellings_.at(static_cast<std::size_t>(claim.words)) <= repeats_;
  }

  void accept(const Claim& claim, Snippet line) {
    if (is_outcome(claim)) outcome_wordings_.insert(wording_of(line.text()));
    if (place_.open_skip && claim.kind != ClaimKind::Skip && !judgement_.unread_skip)
      judgement_.unread_skip = passed_.skip;
    place_.open_skip.reset();
    if (!passed_.lines.empty()) passed_ = {};
    count(claim);
  }

  void count(const Claim& claim) {
    // Two hits on a Q cell are equal events, and each of them may be told again.
    repeats_ = claim == place_.last ? repeats_ + 1 : 1;
    if (repeats_ == 1) tellings_ = {};
    ++tellings_.at(static_cast<std::size_t>(claim.words));
    place_.last = claim;
    if (claim.words != Words::Echo) place_.before_the_game = false;
    if (claim.kind == ClaimKind::Shot) moment_.any_shot_read = true;
    bytes_since_event_ = 0;
    ++judgement_.events_right;
  }

  void read_on() {
    place_.due.reset();
    for (std::size_t bytes = 0; bytes < LineReader::longest_line;) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) return;
      witness_(*line, read_line(line->text(), place_), Standing::Clear);
      bytes += line->size() + 1;
    }
  }

  TurnEngine engine_;
  Moment moment_;
  LineReader lines_;
  const Witness& witness_;
  Place place_;
  PassedOver passed_;
  std::size_t bytes_since_event_ = 0;
  /// How many equal events in a row end with the last, and how often each kind of Words told them.
  std::size_t repeats_ = 0;
  std::array<std::size_t, 4> tellings_{};
  std::set<std::string> outcome_wordings_;
  int skips_before_draw_ = 0;
  Judgement judgement_;
};

}  // namespace

Judgement judge(const GameConfig& game, std::istream& transcript, const Witness& witness) {
  return Judge(game, transcript, witness).run();
}

}  // namespace battleship

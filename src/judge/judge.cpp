#include "judge/judge.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "judge/blame.h"
#include "judge/known_lines.h"
#include "text/line_reader.h"

namespace battleship {
namespace {

/// A program that retells one event without end must still get its verdict.
constexpr std::size_t most_wordings = 100;

/// A place in the game, and the wordings in which its last event has been told.
struct Progress {
  Place place;
  std::vector<Wording> wordings{};

  /// Whether a line with an event may tell the last one again.
  [[nodiscard]] bool may_retell(const Reading& reading) const {
    return place.last() && tell_the_same(*place.last(), *reading.event) &&
           std::ranges::count(wordings, reading.wording) == 0 && wordings.size() < most_wordings;
  }
};

/// Whether the claim has the player and the cell of the shot due, with either result.
bool fires_as_due(const Claim& claim, const Place& place) {
  const Claim& due = place.due_claim();
  return due.kind == ClaimKind::Shot &&
         claim == Claim{ClaimKind::Shot, due.player, due.target, claim.result};
}

/// Matches the transcript's lines to the game's events, one line at a time.
class Judge {
 public:
  Judge(const GameConfig& game, std::istream& transcript, const Witness& witness,
        const UsualErrors& usual)
      : now_{Place(game)}, lines_(transcript), witness_(witness), usual_(usual) {}

  Judgement run() {
    while (!judgement_.difference) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) {
        if (place().due()) judgement_.difference = blame_ending(place(), passed_, lines_.count());
        break;
      }
      const Reading& reading = read(line->text());
      if (reading.event) {
        take_event(*line, reading);
      } else {
        pass_over(*line, reading);
      }
      if (witness_) witness_(*line, reading, standing_of(*line));
    }
    // `wrong_shot_` is cleared when the shot due comes. So if it is set, the game never got past
    // that shot, and there is a difference. The wrong shot takes its place, unless that difference
    // is an unreadable line that looks like the shot due: then the play may well be right.
    if (wrong_shot_ && !judgement_.difference->resembles_event) judgement_.difference = wrong_shot_;
    judgement_.events_right = place().events_right();
    judgement_.error_for_a_draw = std::move(passed_.error);
    judgement_.unread = std::move(passed_.lines);
    if (witness_) read_on();
    return std::move(judgement_);
  }

 private:
  [[nodiscard]] const Place& place() const { return now_.place; }

  const Reading& read(std::string_view text) {
    if (!place().last()) return opening_ = read_opening_line(text, place().due_claim());
    return known_.read(text, place().due_claim());
  }

  void take_event(Snippet line, const Reading& reading) {
    const Claim& claim = *reading.event;
    bool is_due = place().expects(claim);
    if (is_due) {
      wrong_shot_.reset();
    } else if (fires_as_due(claim, place())) {
      wrong_shot_ = wrong_event(place(), line, claim);
      if (now_.may_retell(reading))
        wrong_shot_->other_reading =
            "this line is a retelling of the last shot, and the expected one is missing";
    }
    if (!if_retold_.empty()) {
      settle_doubts(reading);
      is_due = place().expects(claim);
    }
    const bool may_retell = now_.may_retell(reading);
    if (is_due) {
      // It could be either, as at a Q cell's second hit. The next line with an event will tell.
      if (may_retell) if_retold_.emplace_back(now_).wordings.push_back(reading.wording);
      if (place().open_skip() && claim.kind != ClaimKind::Skip && !judgement_.unread_skip)
        judgement_.unread_skip = passed_.skip;
      if (!passed_.lines.empty()) passed_ = {};
      accept(reading);
    } else if (may_retell) {
      now_.wordings.push_back(reading.wording);
      // This line is now `wrong_shot_`. An unreadable line after it might be the true shot, and
      // would excuse it. One before it, such as "Player-1 aims at C3", must not, so it is
      // forgotten.
      if (fires_as_due(claim, place())) passed_.likeness = Likeness::None;
    } else if (place().allows_extra(claim)) {
      // "Player-1 has no more missiles, and loses" may be meant as the outcome.
      if (reading.says_somebody_won || (reading.implied_win && reading.implied_win->is_certain))
        passed_.add(line, reading, place(), usual_);
      accept(reading);
    } else {
      judgement_.difference = blame_line(place(), passed_, line, reading);
    }
  }

  /// A line that could be a retelling or the event due was taken for the event. It was a retelling
  /// if that event comes now, so the judge goes back. A further retelling leaves the doubt open.
  void settle_doubts(const Reading& reading) {
    const Claim& claim = *reading.event;
    const auto latest =
        std::find_if(if_retold_.rbegin(), if_retold_.rend(), [&](const Progress& it) {
          return it.place.expects(claim) || fires_as_due(claim, it.place);
        });
    if (latest != if_retold_.rend() && !place().expects(claim)) {
      if (!fires_as_due(claim, place())) wrong_shot_.reset();
      now_ = std::move(*latest);
      if_retold_.clear();
    }
    std::erase_if(if_retold_, [&](const Progress& it) { return !it.may_retell(reading); });
    for (Progress& progress : if_retold_) progress.wordings.push_back(reading.wording);
  }

  void accept(const Reading& reading) {
    now_.place.pass(*reading.event);
    now_.wordings.clear();
    now_.wordings.push_back(reading.wording);
    bytes_passed_over_ = 0;
  }

  void pass_over(Snippet line, const Reading& reading) {
    if (says_the_winner_lost(reading)) {
      judgement_.difference =
          wrong_event(place(), line, {ClaimKind::Win, reading.implied_win->winner});
      return;
    }
    passed_.add(line, reading, place(), usual_);
    bytes_passed_over_ += line.size() + 1;
    if (bytes_passed_over_ < LineReader::longest_line) return;
    judgement_.difference = {
        DifferenceKind::Flood, place().due(), line.line_number(),
        "a program prints the events and stops; this one may be in an endless loop"};
  }

  /// True of "Player-2 lost the battle" once Player-2's winning hit has been told. Such a line is
  /// wrong both before and after the line that tells the win.
  [[nodiscard]] bool says_the_winner_lost(const Reading& reading) const {
    const std::optional<ImpliedWin>& win = reading.implied_win;
    return win && win->is_certain && place().engine().finished() &&
           place().engine().winner() == opponent(win->winner);
  }

  [[nodiscard]] Standing standing_of(Snippet line) const {
    const std::size_t number = line.line_number();
    const auto blames_it = [&](const std::optional<Difference>& difference) {
      return difference && difference->line == number;
    };
    // A wrong shot that is still in doubt outranks the difference that follows it.
    const bool suspect = blames_it(wrong_shot_ ? wrong_shot_ : judgement_.difference) ||
                         (passed_.win && passed_.win->line.number == number);
    return suspect ? Standing::Suspect : Standing::Clear;
  }

  void read_on() {
    for (std::size_t bytes = 0; bytes < LineReader::longest_line;) {
      const std::optional<Snippet> line = lines_.next();
      if (!line) return;
      witness_(*line, read(line->text()), Standing::Clear);
      bytes += line->size() + 1;
    }
  }

  Progress now_;
  /// For each line in doubt, where the judge would be if it and all since were only retellings.
  std::vector<Progress> if_retold_;
  /// The latest line that is the shot due with the wrong result. It may be only a retelling, so it
  /// is blamed unless the shot due comes next.
  std::optional<Difference> wrong_shot_;
  LineReader lines_;
  const Witness& witness_;
  const UsualErrors& usual_;
  Reading opening_;
  KnownLines known_;
  PassedOver passed_;
  std::size_t bytes_passed_over_ = 0;
  Judgement judgement_;
};

}  // namespace

Judgement judge(const GameConfig& game, std::istream& transcript, const Witness& witness,
                const UsualErrors& usual) {
  return Judge(game, transcript, witness, usual).run();
}

}  // namespace battleship

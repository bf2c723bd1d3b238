#include "judge/check.h"

#include <ostream>

#include "judge/scorecard.h"
#include "setup/random_game.h"
#include "text/strings.h"

namespace battleship {
namespace {

constexpr std::size_t most_timeouts = 3;
constexpr std::size_t name_width = 22;

std::string name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Right: return "right";
    case Verdict::Wrong: return "wrong";
    case Verdict::Crashed: return "crashed";
    case Verdict::TimedOut:
    case Verdict::Floods: return "never ends";
    case Verdict::Unreadable: break;
  }
  return "unreadable";
}

class Check {
 public:
  Check(const Solution& solution, const Console& console)
      : solution_(solution), console_(console) {}

  void run(std::uint64_t generated_games) {
    const std::vector<NamedGame> games = named_games();
    const Trial first = find_form(games.front().config);
    record(games.front(), first);
    if (!first.shot_read) {
      notes_ =
          "No shot could be read from classic in any of the exercise's three forms, so no\nother "
          "game was tried.\n";
    } else if (form_ != Form::Plain) {
      notes_ = "The games were given in " + std::string(name_of(form_)) + ".\n";
    }
    for (auto game = games.begin() + 1; game != games.end() && first.shot_read; ++game) {
      if (timeouts_ == most_timeouts) {
        notes_ += "After three time-outs, no other game was tried.\n";
        break;
      }
      if (const std::optional<std::string> text = written_in(form_, game->config)) {
        record(*game, try_solution(solution_, game->config, *text));
      } else {
        ++skipped_;
        write_line("skip", Paint::Yellow, game->name,
                   "the form that it reads has exactly two ships");
      }
    }
    for (std::uint64_t seed = 1; seed <= generated_games && all_passed(); ++seed)
      try_generated(seed);
    write_end();
  }

  [[nodiscard]] bool all_passed() const { return failures_.empty(); }

 private:
  struct Failed {
    std::string heading;
    std::string details;
  };

  /// Settles on the first form that yields a shot, and returns its trial. If none does, the form
  /// that drew the most words from the solution has the most to show.
  Trial find_form(const GameConfig& game) {
    Trial best;
    for (const Form form : {Form::Plain, Form::FourLines, Form::Labelled}) {
      const Trial trial = try_solution(solution_, game, *written_in(form, game));
      const bool says_more =
          trial.verdict == Verdict::Unreadable &&
          (best.verdict != Verdict::Unreadable || trial.bytes_printed > best.bytes_printed);
      if (form == Form::Plain || trial.shot_read || says_more) {
        best = trial;
        form_ = form;
      }
      if (trial.shot_read) break;
    }
    return best;
  }

  void try_generated(std::uint64_t seed) {
    const GameConfig game = random_game({{}, {}, {}, seed});
    const std::optional<std::string> text = written_in(form_, game);
    if (!text) {
      ++skipped_;
      return;
    }
    const Trial trial = try_solution(solution_, game, *text);
    if (trial.verdict == Verdict::Right) {
      ++generated_passed_;
    } else {
      const std::string number = std::to_string(seed);
      record({"seed-" + number, "from battleship generate --seed " + number, game}, trial);
    }
  }

  void record(const NamedGame& game, const Trial& trial) {
    if (trial.verdict == Verdict::Right) {
      ++named_passed_;
      return write_line("ok  ", Paint::Green, game.name,
                        trial.remarks.empty() ? game.about : "note: " + trial.remarks);
    }
    if (trial.verdict == Verdict::TimedOut) ++timeouts_;
    write_line("FAIL", Paint::BoldRed, game.name, game.about);
    failures_.push_back({game.name + ": " + name_of(trial.verdict),
                         trial.remarks + "The game:\n" + *written_in(form_, game.config)});
  }

  /// The colour codes go by way of stderr, so that stdout is the same bytes wherever it leads.
  void write_painted(std::string_view text, Paint paint) const {
    const Colour colour = console_.out_is_terminal ? console_.colour : Colour::Off;
    console_.out.flush();
    console_.err << start_of(paint, colour);
    console_.out << text << std::flush;
    console_.err << start_of(Paint::Plain, colour);
  }

  void write_line(std::string_view status, Paint paint, std::string_view name,
                  std::string_view words) const {
    write_painted(status, paint);
    console_.out << "  " << name
                 << std::string(name_width - std::min(name.size(), name_width - 1), ' ') << words
                 << '\n'
                 << std::flush;
  }

  void write_end() const {
    for (const Failed& failure : failures_) {
      console_.out << '\n';
      write_painted(failure.heading, Paint::BoldRed);
      console_.out << '\n' << failure.details;
    }
    console_.out << '\n'
                 << notes_ << plural(named_passed_ + generated_passed_, "game") << " passed";
    if (generated_passed_ > 0)
      console_.out << " (" << named_passed_ << " named, " << generated_passed_ << " generated)";
    console_.out << ", " << failures_.size() << " failed";
    if (skipped_ > 0) console_.out << ", " << skipped_ << " skipped";
    console_.out << ".\n";
  }

  const Solution& solution_;
  const Console& console_;
  Form form_ = Form::Plain;
  std::size_t named_passed_ = 0;
  std::size_t generated_passed_ = 0;
  std::size_t skipped_ = 0;
  std::size_t timeouts_ = 0;
  std::vector<Failed> failures_;
  std::string notes_;
};

}  // namespace

bool check_solution(const Solution& solution, std::uint64_t generated_games,
                    const Console& console) {
  Check check(solution, console);
  check.run(generated_games);
  return check.all_passed();
}

}  // namespace battleship

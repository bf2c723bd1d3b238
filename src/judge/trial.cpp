#include "judge/trial.h"

#include <algorithm>
#include <functional>
#include <sstream>
#include <utility>

#include "platform/process.h"
#include "rules/replay.h"
#include "text/line_splitter.h"
#include "text/streams.h"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;
using OnLine = std::function<void(std::string_view)>;

constexpr std::size_t most_shots = 5000;
/// How much is kept from each end of stderr.
constexpr std::size_t kept_bytes = std::size_t{128} * 1024;
constexpr std::ptrdiff_t lines_before_difference = 2;

/// A wait takes only milliseconds. If one takes longer than this, `check` was suspended, as by
/// Ctrl-Z, and the excess is not held against the solution.
constexpr Clock::duration longest_step = std::chrono::milliseconds(100);

/// The line's entry in `Trial::shots`, if it has one. A line that runs a shot together with other
/// events cannot be split, so it is entered as a single claim of the kind SeveralEvents.
std::optional<Claim> shot_in(const Reading& reading) {
  const std::optional<Claim>& event = reading.event;
  if (!event || event->kind == ClaimKind::Shot) return event;
  const bool several =
      event->kind == ClaimKind::SeveralEvents || event->kind == ClaimKind::WinAndDraw;
  return several && reading.nearly_a_shot ? std::optional(Claim{ClaimKind::SeveralEvents})
                                          : std::nullopt;
}

Trial::End end_of(const platform::Exit& exit) {
  if (exit.kind == platform::Exit::Kind::Crash) return Trial::End::Crash;
  return exit.kind == platform::Exit::Kind::Clean ? Trial::End::Clean : Trial::End::Failing;
}

/// Judges stdout, and keeps what a report needs of it.
Trial judge_output(const GameConfig& game, std::istream& out, const UsualErrors& usual = {},
                   const OnLine& on_line = {}) {
  const std::optional<Player> winner = winner_of(game);
  const Claim outcome = winner ? Claim{ClaimKind::Win, *winner} : Claim{ClaimKind::Draw};
  Trial trial;
  std::size_t near_shots = 0;
  Standing before = Standing::Clear;
  const Witness witness = [&](Snippet line, const Reading& reading, Standing standing) {
    if (on_line) on_line(line.text());
    if (!keep(trial.out, line)) return;
    Lines& around = trial.around_difference;
    if (std::exchange(before, standing) == Standing::Suspect) around.push_back(trial.out.back());
    if (standing == Standing::Suspect)
      around.assign(trial.out.end() - std::min(std::ssize(trial.out), lines_before_difference + 1),
                    trial.out.end());
    const std::optional<Claim> shot = shot_in(reading);
    if (shot && trial.shots.size() < most_shots) trial.shots.push_back(*shot);
    if ((reading.nearly_a_shot && ++near_shots == 3) || reading.stated == outcome)
      trial.looks_like_play = true;
  };
  trial.judgement = judge(game, out, witness, usual);
  return trial;
}

/// `on_line`, if there is one, is shown each line of both streams.
Trial run(const Solution& solution, const GameConfig& game, const std::string& text,
          Delivery so_far, const UsualErrors& usual, const OnLine& on_line = {}) {
  platform::Process process(solution.command, text);
  platform::Process::Output latest;
  std::string err;
  NewError error_on_stderr;
  LineSplitter err_lines([&](std::string_view line) {
    if (on_line) on_line(line);
    error_on_stderr.look_at(line, usual);
  });
  Clock::duration time_left = solution.timeout;
  Clock::time_point then = Clock::now();
  InputStream out({[&] {
    for (latest.out.clear(); latest.out.empty() && !latest.exit && time_left.count() > 0;) {
      latest = process.wait_briefly();
      const Clock::time_point now = Clock::now();
      time_left -= std::min(now - std::exchange(then, now), longest_step);
      err_lines.add(latest.err);
      err += latest.err;
      if (err.size() > 3 * kept_bytes) err.erase(kept_bytes, err.size() - 2 * kept_bytes);
    }
    return std::span<char>(latest.out);
  }});

  Trial trial = judge_output(game, out, usual, on_line);
  err_lines.end_line();
  trial.end = time_left.count() > 0 ? Trial::End::Floods : Trial::End::TimedOut;
  if (latest.exit) {
    trial.end = end_of(*latest.exit);
    trial.status = latest.exit->cause;
  }
  const bool shoots = !trial.shots.empty() || trial.judgement.events_right > 0;
  trial.delivery = shoots ? Delivery::Proven : so_far;
  std::istringstream errors(err);
  Trial on_stderr = judge_output(game, errors);
  trial.err = std::move(on_stderr.out);
  trial.shots_on_stderr = !shoots && !on_stderr.shots.empty();
  trial.error_on_stderr = std::move(error_on_stderr);
  return trial;
}

}  // namespace

Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text,
                   const UsualErrors& usual) {
  return run(solution, game, text, Delivery::Proven, usual);
}

FirstTrial try_first(const Solution& solution, const GameConfig& classic, const std::string& text) {
  UsualErrors errors;
  Trial trial = run(solution, classic, text, Delivery::InDoubt, {},
                    [&](std::string_view line) { errors.add(line); });
  return {std::move(trial), std::move(errors)};
}

}  // namespace battleship

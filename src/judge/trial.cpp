#include "judge/trial.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "judge/reading.h"
#include "platform/process.h"
#include "text/line_reader.h"
#include "text/streams.h"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_after_difference = std::size_t{1024} * 1024;
constexpr std::size_t lines_searched_for_shots = 5000;
/// How much is kept from each end of stderr.
constexpr std::size_t kept_bytes = std::size_t{128} * 1024;
constexpr std::ptrdiff_t lines_before_difference = 2;

/// A wait takes only milliseconds. If one takes longer than this, `check` was suspended, as by
/// Ctrl-Z, and the excess is not held against the solution.
constexpr Clock::duration longest_step = std::chrono::milliseconds(100);

Lines lines_of(const std::string& bytes) {
  std::istringstream in(bytes);
  LineReader reader(in);
  Lines lines;
  while (const std::optional<Snippet> line = reader.next()) keep(lines, *line);
  return lines;
}

std::optional<Claim> shot_in(std::string_view line) {
  const std::optional<Claim> claim = read_claim(line);
  if (!claim || claim->kind == Claim::Kind::Shot) return claim;
  const bool several =
      claim->kind == Claim::Kind::SeveralEvents || claim->kind == Claim::Kind::WinAndDraw;
  return several && is_nearly_a_shot(line) ? std::optional(Claim{Claim::Kind::SeveralEvents})
                                           : std::nullopt;
}

Trial::End end_of(const platform::Exit& exit) {
  if (exit.kind == platform::Exit::Kind::Crash) return Trial::End::Crash;
  return exit.kind == platform::Exit::Kind::Clean ? Trial::End::Clean : Trial::End::Failing;
}

/// Lets a program run on after a difference, to see the next line and how the program ends.
void read_past_difference(const NextLine& next_line, Trial& trial) {
  const auto place = std::ranges::lower_bound(trial.out, trial.judgement.difference->line, {},
                                              &NumberedLine::number);
  Lines& around = trial.around_difference;
  around.assign(place - std::min(place - trial.out.begin(), lines_before_difference),
                place + std::min<std::ptrdiff_t>(trial.out.end() - place, 2));
  for (std::size_t bytes = 0; bytes < most_after_difference;) {
    const std::optional<Snippet> line = next_line();
    if (!line) return;
    if (std::ssize(around) < lines_before_difference + 2) keep(around, *line);
    bytes += line->size() + 1;
  }
}

}  // namespace

Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text,
                   Delivery so_far) {
  platform::Process process(solution.command, text);
  platform::Process::Output latest;
  std::string err;
  Clock::duration time_left = solution.timeout;
  Clock::time_point then = Clock::now();
  InputStream out({[&] {
    for (latest.out.clear(); latest.out.empty() && !latest.exit && time_left.count() > 0;) {
      latest = process.wait_briefly();
      const Clock::time_point now = Clock::now();
      time_left -= std::min(now - std::exchange(then, now), longest_step);
      err += latest.err;
      if (err.size() > 3 * kept_bytes) err.erase(kept_bytes, err.size() - 2 * kept_bytes);
    }
    return std::span<char>(latest.out);
  }});

  Trial trial;
  LineReader reader(out);
  const NextLine next_line = [&] {
    const std::optional<Snippet> line = reader.next();
    if (line) keep(trial.out, *line);
    if (line && line->line_number() <= lines_searched_for_shots) {
      if (const std::optional<Claim> shot = shot_in(line->text())) trial.shots.push_back(*shot);
    }
    return line;
  };
  trial.judgement = judge(game, next_line);
  if (trial.judgement.difference) read_past_difference(next_line, trial);

  trial.end = time_left.count() > 0 ? Trial::End::Floods : Trial::End::TimedOut;
  if (latest.exit) {
    trial.end = end_of(*latest.exit);
    trial.status = latest.exit->cause;
  }
  trial.err = lines_of(err);
  const bool shoots = !trial.shots.empty() || trial.judgement.events_right > 0;
  trial.delivery = shoots ? Delivery::Proven : so_far;
  trial.shots_on_stderr = !shoots && std::ranges::any_of(trial.err, [](const NumberedLine& line) {
    return shot_in(line.text).has_value();
  });
  return trial;
}

}  // namespace battleship

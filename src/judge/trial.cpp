#include "judge/trial.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "platform/process.h"
#include "text/colour.h"
#include "text/line_reader.h"
#include "text/streams.h"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;
using Lines = std::vector<NumberedLine>;

constexpr std::size_t most_after_difference = std::size_t{1024} * 1024;
constexpr std::size_t kept_bytes = std::size_t{128} * 1024;

/// A wait for news is much shorter, so any more than this was spent suspended, as by Ctrl-Z.
constexpr Clock::duration longest_step = std::chrono::milliseconds(100);

Lines legible(Lines lines) {
  for (NumberedLine& line : lines) line.text = without_colour_codes(line.text);
  std::erase_if(lines, [](const NumberedLine& line) { return Snippet(line.text).blank(); });
  return lines;
}

Lines lines_of(const std::string& bytes) {
  std::istringstream in(bytes);
  LineReader reader(in);
  Lines lines;
  while (const std::optional<Snippet> line = reader.next())
    lines.push_back({line->line_number(), std::string(line->text())});
  return legible(std::move(lines));
}

std::vector<Claim> shots_in(const Lines& lines) {
  std::vector<Claim> shots;
  for (const NumberedLine& line : lines) {
    const std::optional<Claim> claim = read_claim(line.text);
    if (claim && claim->kind == Claim::Kind::Shot) shots.push_back(*claim);
  }
  return shots;
}

Trial::End end_of(const platform::Exit& exit) {
  if (exit.kind == platform::Exit::Kind::Crash) return Trial::End::Crash;
  return exit.kind == platform::Exit::Kind::Clean ? Trial::End::Clean : Trial::End::Failing;
}

}  // namespace

Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text) {
  platform::Process process(solution.command, text);
  platform::Process::News news;
  std::string out;
  std::string err;
  Clock::duration time_left = solution.timeout;
  Clock::time_point then = Clock::now();
  const auto read = [&] {
    for (news.out.clear(); news.out.empty() && !news.exit && time_left.count() > 0;) {
      news = process.wait_briefly();
      const Clock::time_point now = Clock::now();
      time_left -= std::min(now - std::exchange(then, now), longest_step);
      if (out.size() < kept_bytes) out += news.out;
      err += news.err;
      if (err.size() > 3 * kept_bytes) err.erase(kept_bytes, err.size() - 2 * kept_bytes);
    }
    return std::span<char>(news.out);
  };
  InputStream transcript({read});
  Trial trial;
  trial.judgement = judge(game, transcript);
  for (std::size_t bytes = 0; bytes < most_after_difference && !read().empty();)
    bytes += news.out.size();

  trial.end = time_left.count() > 0 ? Trial::End::Floods : Trial::End::TimedOut;
  if (news.exit) {
    trial.end = end_of(*news.exit);
    trial.status = news.exit->cause;
  }
  trial.judgement.unread = legible(std::move(trial.judgement.unread));
  trial.out = lines_of(out);
  trial.err = lines_of(err);
  trial.shots = shots_in(trial.out);
  trial.shots_on_stderr = !shows_a_shot(trial) && !shots_in(trial.err).empty();
  return trial;
}

}  // namespace battleship

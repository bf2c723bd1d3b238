#include "judge/trial.h"

#include <algorithm>
#include <optional>
#include <sstream>

#include "judge/claim.h"
#include "judge/judge.h"
#include "platform/process.h"
#include "text/line_reader.h"
#include "text/streams.h"

namespace battleship {
namespace {

using platform::Exit;

constexpr std::size_t most_after_difference = std::size_t{1024} * 1024;
constexpr std::size_t kept_bytes = std::size_t{64} * 1024;
constexpr std::size_t shown_error_lines = 8;
constexpr std::size_t shown_width = 120;

/// The end of what was written to one stream.
class Tail {
 public:
  void add(const std::string& bytes) {
    total_ += bytes.size();
    bytes_ += bytes;
    if (bytes_.size() > 2 * kept_bytes) bytes_.erase(0, bytes_.size() - kept_bytes);
  }

  [[nodiscard]] std::size_t total() const { return total_; }

  [[nodiscard]] bool has_shot() const {
    return std::ranges::any_of(lines(), [](const std::string& line) {
      const std::optional<Reading> reading = read_claim(line);
      return reading && reading->claim.kind == Claim::Kind::Shot;
    });
  }

  /// The heading and the last lines, safe to print. Nothing if there are none.
  [[nodiscard]] std::string shown(const std::string& heading, std::size_t count) const {
    const std::vector<std::string> all = lines();
    std::string text = all.empty() ? "" : heading + '\n';
    for (std::size_t i = all.size() - std::min(count, all.size()); i < all.size(); ++i) {
      text += "  " + printable(all[i], shown_width) + '\n';
    }
    return text;
  }

 private:
  [[nodiscard]] std::vector<std::string> lines() const {
    std::istringstream in(bytes_);
    LineReader reader(in);
    std::vector<std::string> lines;
    while (const std::optional<Snippet> line = reader.next()) {
      if (!line->blank()) lines.emplace_back(line->text());
    }
    return lines;
  }

  std::string bytes_;
  std::size_t total_ = 0;
};

/// All that is kept of one run, in bounded time and memory.
struct Run {
  std::optional<Difference> difference;
  /// Empty if it had to be stopped.
  std::optional<Exit> exit;
  bool timed_out = false;
  Tail out;
  Tail err;
};

Run watch(const Solution& solution, const GameConfig& game, const std::string& text) {
  Run run;
  platform::Process process(solution.command, text);
  const auto deadline = std::chrono::steady_clock::now() + solution.timeout;
  std::string latest;
  const auto read = [&] {
    for (latest.clear(); latest.empty() && !run.exit && !run.timed_out;) {
      platform::Process::News news = process.wait_briefly();
      latest = std::move(news.out);
      run.out.add(latest);
      run.err.add(news.err);
      run.exit = std::move(news.exit);
      run.timed_out = !run.exit && std::chrono::steady_clock::now() >= deadline;
    }
    return std::span<char>(latest);
  };
  InputStream transcript({read});
  run.difference = judge(game, transcript).difference;
  const std::size_t limit = run.out.total() + most_after_difference;
  while (run.out.total() < limit && !read().empty()) {
  }
  return run;
}

bool plays_wrongly(const Run& run) {
  return run.difference && run.difference->kind == Difference::Kind::WrongEvent;
}

/// Where a program is cut off, only the events that it did print can be held against it.
std::string earlier_fault(const Run& run) {
  return plays_wrongly(run) ? "Before that:\n" + describe(*run.difference) : "";
}

std::string errors_of(const Run& run) {
  return run.err.shown("The end of its stderr:", shown_error_lines);
}

Trial never_ends(const Run& run) {
  const std::string last_line = run.out.shown("Its last line:", 1);
  return {run.timed_out ? Verdict::TimedOut : Verdict::Floods,
          (run.timed_out ? "It was still running at the time limit (--timeout).\n"
                         : "It was still printing 1 MiB after its transcript went wrong.\n") +
              (last_line.empty() ? "Nothing had reached its stdout.\n" : last_line) +
              earlier_fault(run)};
}

Trial crashed(const Run& run) {
  const bool events_missing = run.difference && !plays_wrongly(run);
  return {Verdict::Crashed,
          "It ended with " + run.exit->cause + ".\n" +
              (events_missing
                   ? "A crash loses buffered output, so it may have got further than it printed.\n"
                   : "") +
              run.out.shown("Its last line:", 1) + errors_of(run) + earlier_fault(run)};
}

Trial verdict_on(const Run& run, bool shot_read) {
  if (!run.exit) return never_ends(run);
  if (run.exit->kind == Exit::Kind::Crash) return crashed(run);
  const bool failing = run.exit->kind == Exit::Kind::Failing;
  if (!run.difference)
    return {Verdict::Right, failing ? "right, but ends with " + run.exit->cause : ""};

  const Difference& difference = *run.difference;
  if (!shot_read && run.err.has_shot()) {
    return {Verdict::Unreadable,
            "Its events are on stderr; print them on stdout.\n" + errors_of(run)};
  }
  if (failing && !plays_wrongly(run)) return crashed(run);
  if (difference.kind == Difference::Kind::StopsEarly && difference.expected == Event(Draw{})) {
    return {Verdict::Right, "right, but no line says that it is a draw"};
  }
  const bool silent = difference.kind == Difference::Kind::NoOutput;
  return {shot_read || silent || plays_wrongly(run) ? Verdict::Wrong : Verdict::Unreadable,
          describe(difference) + (failing ? "It ended with " + run.exit->cause + ".\n" : "") +
              (failing || silent ? errors_of(run) : "")};
}

}  // namespace

Trial try_solution(const Solution& solution, const GameConfig& game, const std::string& text) {
  const Run run = watch(solution, game, text);
  const bool shot_read = !run.difference || run.out.has_shot();
  Trial trial = verdict_on(run, shot_read);
  trial.shot_read = shot_read;
  trial.bytes_printed = run.out.total();
  return trial;
}

}  // namespace battleship

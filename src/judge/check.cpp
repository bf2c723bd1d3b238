#include "judge/check.h"

#include <algorithm>

#include "battleship/parser.h"
#include "judge/symptom.h"
#include "setup/random_game.h"

namespace battleship {
namespace {

using Stop = Results::Stop;

constexpr std::size_t most_timeouts = 3;
constexpr std::size_t most_notes = 10;

Result try_game(const Solution& solution, const NamedGame& game, Form form,
                Delivery delivery = Delivery::Proven) {
  const std::optional<std::string> text = written_in(form, game.config);
  if (!text) return {game, form, std::nullopt};
  return {game, form, try_solution(solution, game.config, *text, delivery)};
}

/// Adds a result for each form, up to the first that yields a shot.
Stop find_form(const Solution& solution, const NamedGame& classic, std::vector<Result>& tried) {
  std::size_t timeouts = 0;
  for (const Form form : all_forms) {
    const Trial& trial =
        *tried.emplace_back(try_game(solution, classic, form, Delivery::InDoubt)).trial;
    const bool run_together =
        !trial.shots.empty() && std::ranges::count(trial.shots, ClaimKind::Shot, &Claim::kind) == 0;
    if (run_together || trial.shots_on_stderr) return Stop::Misprinted;
    if (trial.delivery == Delivery::Proven) return Stop::Never;
    if (trial.end == Trial::End::TimedOut && ++timeouts == most_timeouts) break;
  }
  return Stop::NoForm;
}

/// The result that stands for `classic`: that of the form that works. If none does, it is the first
/// that looks like play, or else the plain form's.
const Result& classic_in(const Results& results) {
  if (results.stop != Stop::NoForm) return results.forms.back();
  const auto play = std::ranges::find_if(
      results.forms, [](const Result& form) { return form.trial->looks_like_play; });
  return play == results.forms.end() ? results.forms.front() : *play;
}

void add_to(std::vector<Group>& groups, const std::string& text, const std::string& name) {
  auto group = std::ranges::find(groups, without_numbers(text),
                                 [](const Group& other) { return without_numbers(other.text); });
  if (group == groups.end()) group = groups.insert(group, {text});
  if (++group->games <= Group::most_names) group->names.push_back(name);
}

void count(const Result& result, Results& results) {
  if (!result.trial) {
    ++results.skipped;
    return;
  }
  const std::string symptom = symptom_of(*result.trial);
  if (status_of(result) == Status::Failed) {
    if (++results.failed <= Results::most_failures) results.failures.push_back(result);
    if (result.trial->end == Trial::End::TimedOut) ++results.timed_out;
    add_to(results.symptoms, symptom, result.game.name);
    return;
  }
  ++results.passed;
  if (symptom.empty()) return;
  ++results.passed_with_note;
  add_to(results.notes, symptom, result.game.name);
  if (results.notes.size() > most_notes) results.notes.pop_back();
}

void try_generated(const Solution& solution, std::uint64_t games,
                   const std::function<void(const Result&)>& on_result, Results& results) {
  for (std::uint64_t seed = 1; seed <= games && results.failed == 0; ++seed) {
    const Result result = try_game(solution, generated_game(seed), results.forms.back().form);
    if (!result.trial) continue;
    count(result, results);
    if (results.failed == 0) {
      ++results.generated_passed;
    } else {
      on_result(result);
    }
  }
}

}  // namespace

const std::vector<NamedGame>& named_games() {
  static const std::vector<NamedGame> games{
#include "scorecard_games.inc"
  };
  return games;
}

NamedGame generated_game(std::uint64_t seed) {
  const std::string number = std::to_string(seed);
  return {"seed-" + number, "from battleship generate --seed " + number,
          random_game({{}, {}, {}, seed})};
}

Status status_of(const Result& result) {
  if (!result.trial) return Status::Skipped;
  return verdict_of(*result.trial) == Verdict::Right ? Status::Passed : Status::Failed;
}

Results check_solution(const Solution& solution, const std::vector<NamedGame>& games,
                       std::uint64_t generated_games,
                       const std::function<void(const Result&)>& on_result) {
  const std::vector<NamedGame>& scorecard = named_games();
  Results results;
  results.stop = find_form(solution, scorecard[0], results.forms);
  const Result& classic = classic_in(results);
  if (results.stop != Stop::Never) {
    count(classic, results);
    on_result(classic);
  }

  // A program that ignores its input fires classic's shots in every game. One match may be chance,
  // so it is confirmed on the next named game, whose shots are known to differ.
  const auto repeats_classic = [&](const Result& result) {
    return status_of(result) == Status::Failed && !result.trial->shots.empty() &&
           result.trial->shots == classic.trial->shots;
  };
  for (const NamedGame& game : games) {
    const bool is_classic = game.name == classic.game.name;
    if (results.stop == Stop::Never && results.timed_out == most_timeouts)
      results.stop = Stop::TimeOuts;
    if (results.stop != Stop::Never) {
      if (!is_classic) ++results.not_tried;
      continue;
    }
    const Result result = is_classic ? classic : try_game(solution, game, classic.form);
    count(result, results);
    on_result(result);
    if (!is_classic && repeats_classic(result) &&
        repeats_classic(try_game(solution, scorecard[1], classic.form)))
      results.stop = Stop::OwnGame;
  }
  try_generated(solution, generated_games, on_result, results);
  return results;
}

}  // namespace battleship

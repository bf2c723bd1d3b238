#include "judge/check.h"

#include <algorithm>
#include <utility>

#include "battleship/parser.h"
#include "battleship/turn_engine.h"
#include "judge/symptom.h"
#include "setup/random_game.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Stop = Findings::Stop;

constexpr std::size_t most_timeouts = 3;
constexpr std::size_t most_notes = 10;

CheckedGame try_game(const Solution& solution, const NamedGame& game, Form form,
                     const UsualErrors& usual) {
  const std::optional<std::string> text = written_in(form, game.config);
  if (!text) return {game, form, std::nullopt};
  return {game, form, try_solution(solution, game.config, *text, usual)};
}

/// Checks `classic` in each form, up to the first that yields a shot. `usual` gets the errors of
/// the last form alone, since an error for a form that the solution cannot read is a real one.
Stop find_form(const Solution& solution, const NamedGame& classic, std::vector<CheckedGame>& tried,
               UsualErrors& usual) {
  std::size_t timeouts = 0;
  for (const Form form : all_forms) {
    FirstTrial first = try_first(solution, classic.config, *written_in(form, classic.config));
    usual = std::move(first.errors);
    tried.push_back({classic, form, std::move(first.trial)});
    const Trial& trial = *tried.back().trial;
    const bool run_together =
        !trial.shots.empty() && std::ranges::count(trial.shots, ClaimKind::Shot, &Claim::kind) == 0;
    if (run_together || trial.shots_on_stderr) return Stop::Misprinted;
    if (trial.delivery == Delivery::Proven) return Stop::Never;
    if (trial.end == Trial::End::TimedOut && ++timeouts == most_timeouts) break;
  }
  return Stop::NoForm;
}

/// The run that stands for `classic`: that of the form that works. If none does, it is the first
/// that looks like play, or else the plain form's.
const CheckedGame& classic_in(const Findings& findings) {
  if (findings.stop != Stop::NoForm) return findings.forms.back();
  const auto play = std::ranges::find_if(
      findings.forms, [](const CheckedGame& form) { return form.trial->looks_like_play; });
  return play == findings.forms.end() ? findings.forms.front() : *play;
}

void add_to(std::vector<Group>& groups, const std::string& text, const std::string& name) {
  auto group = std::ranges::find(groups, without_numbers(text),
                                 [](const Group& other) { return without_numbers(other.text); });
  if (group == groups.end()) group = groups.insert(group, {text});
  if (++group->games <= Group::most_names) group->names.push_back(name);
}

bool player_two_fires(const GameConfig& game) {
  return referee(game, [](const Event&) {}).missiles_left(Player::Two) < game.targets.two.size();
}

void count(const CheckedGame& checked, const Plan& plan, Findings& findings) {
  if (!checked.trial) {
    ++findings.skipped;
    return;
  }
  const std::string symptom = symptom_of(*checked.trial);
  if (status_of(checked) == Status::Failed) {
    if (++findings.failed <= plan.most_failures) findings.failures.push_back(checked);
    if (checked.trial->end == Trial::End::TimedOut) ++findings.timed_out;
    add_to(findings.symptoms, symptom, checked.game.name);
    return;
  }
  ++findings.passed;
  if (!findings.passed_with_player_two)
    findings.passed_with_player_two = player_two_fires(checked.game.config);
  if (symptom.empty()) return;
  ++findings.passed_with_note;
  add_to(findings.notes, symptom, checked.game.name);
  if (findings.notes.size() > most_notes) findings.notes.pop_back();
}

void try_generated(const Solution& solution, const Plan& plan, const UsualErrors& usual,
                   const Progress& progress, Findings& findings) {
  // A seed whose game the form cannot hold does not count.
  for (std::uint64_t seed = 1;
       findings.generated_passed < plan.generated_games && findings.failed == 0; ++seed) {
    progress.on_generated(findings.generated_passed);
    const CheckedGame checked =
        try_game(solution, generated_game(seed), findings.forms.back().form, usual);
    if (!checked.trial) continue;
    count(checked, plan, findings);
    if (findings.failed == 0) {
      ++findings.generated_passed;
    } else {
      progress.on_checked(checked);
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

Status status_of(const CheckedGame& checked) {
  if (!checked.trial) return Status::Skipped;
  return verdict_of(*checked.trial) == Verdict::Right ? Status::Passed : Status::Failed;
}

Findings check_solution(const Solution& solution, const Plan& plan, const Progress& progress) {
  const std::vector<NamedGame>& scorecard = named_games();
  Findings findings;
  UsualErrors usual;
  findings.stop = find_form(solution, scorecard[0], findings.forms, usual);
  const CheckedGame& classic = classic_in(findings);
  // If the search for a form ends the run, classic is the one failure, even if it is not in
  // the plan.
  bool classic_is_counted = findings.stop != Stop::Never;
  if (classic_is_counted) {
    count(classic, plan, findings);
    progress.on_checked(classic);
  }

  // A program that ignores its input fires classic's shots in every game. One match may be chance,
  // so it is confirmed on the next named game, whose shots are known to differ.
  const auto repeats_classic = [&](const CheckedGame& checked) {
    return status_of(checked) == Status::Failed && !checked.trial->shots.empty() &&
           checked.trial->shots == classic.trial->shots;
  };
  for (const NamedGame& game : plan.games) {
    const bool is_classic = game.name == classic.game.name;
    if (findings.stop == Stop::Never && findings.timed_out == most_timeouts)
      findings.stop = Stop::TimeOuts;
    if (findings.stop != Stop::Never) {
      if (!is_classic || !std::exchange(classic_is_counted, false)) ++findings.not_tried;
      continue;
    }
    const CheckedGame checked =
        is_classic ? classic : try_game(solution, game, classic.form, usual);
    count(checked, plan, findings);
    progress.on_checked(checked);
    if (!is_classic && repeats_classic(checked) &&
        repeats_classic(try_game(solution, scorecard[1], classic.form, usual)))
      findings.stop = Stop::OwnGame;
  }
  try_generated(solution, plan, usual, progress, findings);
  return findings;
}

}  // namespace battleship

#include "judge/check.h"

#include <algorithm>
#include <utility>

#include "battleship/parser.h"
#include "judge/symptom.h"
#include "setup/random_game.h"

namespace battleship {
namespace {

using Stop = Results::Stop;

Result try_game(const Solution& solution, const NamedGame& game, Form form) {
  const std::optional<std::string> text = written_in(form, game.config);
  return {game, form,
          text ? std::optional(try_solution(solution, game.config, *text)) : std::nullopt};
}

bool fails(const Result& result) { return status_of(result) == Status::Failed; }

bool too_many_timeouts(const std::vector<Result>& results) {
  constexpr int most = 3;
  return std::ranges::count_if(results, [](const Result& result) {
           return result.trial && result.trial->end == Trial::End::TimedOut;
         }) >= most;
}

/// Adds a result for each form, up to the first that yields a shot.
Stop find_form(const Solution& solution, const NamedGame& classic, std::vector<Result>& tried) {
  for (const Form form :
       {Form::Plain, Form::Bare, Form::Labelled, Form::BareWithCount, Form::LabelledWithCount}) {
    if (too_many_timeouts(tried)) break;
    tried.push_back(try_game(solution, classic, form));
    if (shows_a_shot(*tried.back().trial)) return Stop::Never;
    if (tried.back().trial->shots_on_stderr) return Stop::OnStderr;
  }
  // A result with no shot before it breaks no rule, if the game never arrived.
  for (Result& result : tried) {
    Judgement& judgement = result.trial->judgement;
    if (!judgement.difference->breach) continue;
    judgement.difference->kind = Difference::Kind::NoShot;
    judgement.difference->breach.reset();
    judgement.unread = result.trial->out;
  }
  return Stop::NoForm;
}

/// Of the forms that yield no shot, the one that drew the most words has the most to show.
const Result& most_telling(const std::vector<Result>& forms) {
  return *std::ranges::max_element(forms, {}, [](const Result& result) {
    return verdict_of(*result.trial) == Verdict::Unreadable ? result.trial->out.size() + 1 : 0;
  });
}

void try_generated(const Solution& solution, std::uint64_t count,
                   const std::function<void(const Result&)>& tell, Results& results) {
  for (std::uint64_t seed = 1; seed <= count && all_passed(results); ++seed) {
    Result result = try_game(solution, generated_game(seed), results.forms.back().form);
    if (!result.trial) continue;
    if (fails(result)) {
      tell(result);
    } else {
      ++results.generated_passed;
    }
    if (!symptom_of(*result.trial).empty()) results.generated.push_back(std::move(result));
  }
}

}  // namespace

std::vector<NamedGame> named_games() {
  return {
#include "scorecard_games.inc"
  };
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

bool all_passed(const Results& results) {
  return std::ranges::none_of(results.named, fails) &&
         std::ranges::none_of(results.generated, fails);
}

Results check_solution(const Solution& solution, const std::vector<NamedGame>& games,
                       std::uint64_t generated_games,
                       const std::function<void(const Result&)>& tell) {
  const std::vector<NamedGame> scorecard = named_games();
  Results results;
  results.stop = find_form(solution, scorecard[0], results.forms);
  const Result& classic =
      results.stop == Stop::NoForm ? most_telling(results.forms) : results.forms.back();
  if (results.stop != Stop::Never) tell(results.named.emplace_back(classic));

  // Some other game may well share its shots with classic, but the second named one does not.
  const auto repeats_classic = [&](const Result& result) {
    return fails(result) && !result.trial->shots.empty() &&
           result.trial->shots == classic.trial->shots;
  };
  for (const NamedGame& game : games) {
    const bool is_classic = game.name == classic.game.name;
    if (results.stop == Stop::Never && too_many_timeouts(results.named))
      results.stop = Stop::TimeOuts;
    if (results.stop != Stop::Never) {
      if (!is_classic) ++results.not_tried;
      continue;
    }
    tell(results.named.emplace_back(is_classic ? classic : try_game(solution, game, classic.form)));
    if (!is_classic && repeats_classic(results.named.back()) &&
        repeats_classic(try_game(solution, scorecard[1], classic.form)))
      results.stop = Stop::OwnGame;
  }
  try_generated(solution, generated_games, tell, results);
  return results;
}

}  // namespace battleship

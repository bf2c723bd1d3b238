#include "judge/report.h"

#include <algorithm>
#include <ostream>

#include "judge/symptom.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Stop = Results::Stop;

constexpr std::size_t name_width = 22;
constexpr std::size_t symptom_width = 30;
constexpr std::size_t screen_width = 79;
constexpr std::size_t most_shown_symptoms = 3;
constexpr std::size_t most_listed_games = 6;
/// With the line of each game and the summary, a failure of this many lines makes a report of 75.
constexpr std::ptrdiff_t longest_failure = 26;

constexpr std::string_view shot_words =
    "A shot needs one line with Player-1 or Player-2, its cell, and 'hit' or 'miss'.\n";
constexpr std::string_view no_form =
    "No form of the game yields a shot, so it may never have arrived.\n";
constexpr std::string_view own_game =
    "What is wrong\n  It fires the same shots in different games, so it plays a game of its own.\n";
constexpr std::string_view three_ways = R"(A game can reach a program in three ways:
  battleship check -- python3 solution.py   on its standard input
  battleship check -- java Main {}          as a file ('{}' in PowerShell)
  battleship check -- sh -c 'cat > input.txt; ./a.out'
                                            this overwrites your input.txt
)";

/// Results that say the same, in the order in which each first came.
struct Group {
  std::string text;
  std::vector<const Result*> results;
};

template <class Same>
void add_to(std::vector<Group>& groups, const std::string& text, const Result& result, Same same) {
  auto group =
      std::ranges::find_if(groups, [&](const Group& other) { return same(other.text, text); });
  if (group == groups.end()) group = groups.insert(group, {text, {}});
  group->results.push_back(&result);
}

/// The failures by their symptoms, or the passes by their notes.
std::vector<Group> grouped(const Results& results, Status status) {
  std::vector<Group> groups;
  // The rules are not to blame for a game that did not arrive.
  if (results.stop == Stop::OwnGame && status == Status::Failed) return groups;
  for (const auto* some :
       {results.stop == Stop::NoForm ? &results.forms : &results.named, &results.generated}) {
    for (const Result& result : *some) {
      const std::string text = status_of(result) == status ? symptom_of(*result.trial) : "";
      if (!text.empty()) add_to(groups, text, result, is_same_symptom);
    }
  }
  return groups;
}

/// The colour codes go by way of stderr, so that stdout is the same bytes wherever it leads.
void write_painted(std::string_view text, Paint paint, const Console& console) {
  const Colour colour = console.out_is_terminal ? console.colour : Colour::Off;
  console.out.flush();
  console.err << start_of(paint, colour);
  console.out << text << std::flush;
  console.err << start_of(Paint::Plain, colour);
}

void write_failure(const Result& result, const std::string& evidence, Detail detail,
                   const Console& console) {
  console.out << '\n';
  write_painted(printable(result.game.name) + ": " + name_of(verdict_of(*result.trial)),
                Paint::BoldRed, console);
  const std::string game = *written_in(result.form, result.game.config);
  const bool fits = std::ranges::count(evidence + game, '\n') <= longest_failure;
  console.out << '\n'
              << evidence
              << (fits || detail == Detail::Full
                      ? "The game:\n" + game
                      : "Its game is too long to show here; --only shows it.\n");
}

/// Each form with the solution's answer to it. Equal answers are shown once.
std::string answers_to(const std::vector<Result>& forms, const Solution& solution, Detail detail) {
  std::vector<Group> answers;
  for (const Result& form : forms)
    add_to(answers, evidence_of(*form.trial, solution, detail), form, std::equal_to());
  std::string text;
  for (const Group& answer : answers) {
    std::vector<std::string> names;
    for (const Result* form : answer.results)
      names.push_back((names.empty() ? "Given the " : "the ") + name_of(form->form) +
                      (form == answer.results.back() ? ':' : ','));
    text += wrapped(names, " ") + answer.text + '\n';
  }
  return text;
}

/// A line or two for each group: its symptom, and the games or the forms that show it.
std::string table_of(std::string_view heading, const std::vector<Group>& groups, Stop stop) {
  std::string text(groups.empty() ? "" : heading);
  for (const auto& [symptom, results] : groups) {
    std::vector<std::string> names;
    names.reserve(results.size());
    for (const Result* result : results)
      names.push_back(
          (stop == Stop::NoForm ? name_of(result->form) : printable(result->game.name)) +
          (result == results.back() ? "" : ","));
    if (results.size() > most_listed_games)
      names = {plural(results.size(), "game") + ", from " + printable(results[0]->game.name) +
               " on"};
    const std::string label = "  " + abridged(symptom, screen_width - 2);
    const std::string list = wrapped(names, " ", symptom_width + 2);
    text += label;
    text += label.size() > symptom_width ? '\n' + list : list.substr(label.size());
  }
  return text;
}

/// Why games were left out, if any were, and in what form the others were given.
std::string remarks_on(const Results& results) {
  if (results.stop == Stop::NoForm) {
    const bool of_words = results.named[0].trial->judgement.difference->of_words;
    return std::string(of_words ? shot_words : "").append(no_form).append(three_ways);
  }
  if (results.stop == Stop::OwnGame) return std::string(own_game).append(three_ways);
  std::string text =
      results.stop == Stop::TimeOuts ? "After three time-outs, no other game was tried.\n" : "";
  if (const Form form = results.forms.back().form; form != Form::Plain)
    text += "The games were given in the " + name_of(form) + ", four lines a ship.\n";
  return text;
}

std::string command_for(const Result& result, const Solution& solution) {
  std::string text = "battleship check --only " + result.game.name;
  if (solution.timeout != Solution().timeout) text += " --timeout " + seconds_in(solution.timeout);
  text += " --";
  for (const std::string& word : solution.command) text += ' ' + shell_word(word);
  return text;
}

std::string count_of(const Results& results, const std::vector<Group>& notes) {
  const auto named = [&](Status status) {
    return static_cast<std::size_t>(std::ranges::count(results.named, status, status_of));
  };
  const std::size_t passed = named(Status::Passed);
  const std::size_t skipped = named(Status::Skipped);
  // Generated games follow only if no named one fails, and end at the first that does.
  const std::size_t failed =
      std::max<std::size_t>(named(Status::Failed), all_passed(results) ? 0 : 1);
  std::size_t noted = 0;
  for (const Group& note : notes) noted += note.results.size();

  std::string text = plural(passed + results.generated_passed, "game") + " passed";
  if (results.generated_passed > 0)
    text += " (" + std::to_string(passed) + " named, " + std::to_string(results.generated_passed) +
            " generated)";
  text += ", " + std::to_string(failed) + " failed";
  if (skipped > 0) text += ", " + std::to_string(skipped) + " skipped";
  if (results.not_tried > 0) text += ", " + std::to_string(results.not_tried) + " not tried";
  return text + (noted > 0 ? ". " + std::to_string(noted) + " passed with a note.\n" : ".\n");
}

}  // namespace

void write_status(const Result& result, const Console& console) {
  std::string words = result.game.about;
  if (!result.trial) {
    write_painted("skip", Paint::Yellow, console);
    words = "the form that it reads has exactly two ships";
  } else if (status_of(result) == Status::Failed) {
    write_painted("FAIL", Paint::BoldRed, console);
  } else {
    write_painted("ok  ", Paint::Green, console);
    const std::string note = symptom_of(*result.trial);
    if (!note.empty()) words = "note: " + abridged(note, screen_width);
  }
  console.out << "  " << padded(printable(result.game.name), name_width) << words << '\n'
              << std::flush;
}

void write_report(const Results& results, const Solution& solution, Detail detail,
                  const Console& console) {
  const std::vector<Group> symptoms = grouped(results, Status::Failed);
  const std::vector<Group> notes = grouped(results, Status::Passed);
  std::string advice = remarks_on(results);
  if (results.stop == Stop::NoForm) {
    write_failure(results.named[0], answers_to(results.forms, solution, detail), Detail::Full,
                  console);
  } else if (detail == Detail::Full) {
    for (const Group& group : symptoms) {
      for (const Result* game : group.results)
        write_failure(*game, evidence_of(*game->trial, solution, detail), detail, console);
    }
  } else if (!symptoms.empty()) {
    for (std::size_t i = 0; i < std::min(symptoms.size(), most_shown_symptoms); ++i) {
      const Result& game = *symptoms[i].results[0];
      write_failure(game, evidence_of(*game.trial, solution, detail), detail, console);
    }
    advice += "To see one in full: " + command_for(*symptoms[0].results[0], solution) + '\n';
  }
  const std::string summary = table_of("What is wrong\n", symptoms, results.stop) +
                              table_of("Passed with a note\n", notes, results.stop) + advice;
  console.out << '\n' << summary << (summary.empty() ? "" : "\n") << count_of(results, notes);
}

}  // namespace battleship

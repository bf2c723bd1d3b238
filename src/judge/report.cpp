#include "judge/report.h"

#include <algorithm>
#include <ostream>
#include <span>
#include <utility>

#include "judge/symptom.h"
#include "text/strings.h"

namespace battleship {
namespace {

using Stop = Findings::Stop;

constexpr std::size_t name_width = 22;
constexpr std::size_t symptom_width = 30;
constexpr std::size_t most_shown_symptoms = 3;

constexpr std::string_view shot_words =
    "A shot needs one line with Player-1 or Player-2, its cell, and 'hit' or 'miss'.\n";
constexpr std::string_view own_game =
    "  It fires the same shots in different games, so it plays a game of its own.\n";
constexpr std::string_view ignoring_a_status =
    R"(A failing exit status is a crash, though the transcript was right. If your
program means to end so, ignore its status, as in:
  battleship check -- sh -c './a.out; true'
)";
constexpr std::string_view three_ways = R"(A game can reach a program in three ways:
  battleship check -- python3 solution.py   on its standard input
  battleship check -- java Main {}          as a file ('{}' in PowerShell)
  battleship check -- sh -c 'cat > input.txt; exec ./a.out'
                                            this overwrites your input.txt
The {} must be a whole argument: --input {} works, but --input={} does not.
)";
constexpr std::string_view lost_input =
    R"(A program that prompts may lose input that comes all at once, as with readline
in Node, or a new Scanner at each prompt in Java. A recipe covers that.
)";

/// The colour codes go by way of stderr, so that stdout is the same bytes wherever it leads.
void write_painted(std::string_view text, Paint paint, const Console& console) {
  const Colour colour = console.out_is_terminal ? console.colour : Colour::Off;
  console.out.flush();
  console.err << start_of(paint, colour);
  console.out << text << std::flush;
  console.err << start_of(Paint::Plain, colour);
}

void write_failure(const CheckedGame& checked, const Solution& solution, Detail detail,
                   const Console& console) {
  console.out << '\n';
  write_painted(printable(checked.game.name) + ": " + name_of(verdict_of(*checked.trial)),
                Paint::BoldRed, console);
  console.out << '\n'
              << evidence_of(*checked.trial, solution, detail) << "The game:\n"
              << *written_in(checked.form, checked.game.config);
}

/// A brief report shows one game for each of the first few symptoms. Whether this is such a game.
bool leads_a_symptom(const CheckedGame& failure, const std::vector<Group>& symptoms) {
  const std::span shown(symptoms.data(), std::min(symptoms.size(), most_shown_symptoms));
  return std::ranges::any_of(
      shown, [&](const Group& group) { return group.names[0] == failure.game.name; });
}

/// A line or two for each group: its symptom or note, and the games that show it.
std::string table_of(const std::vector<Group>& groups) {
  std::string text;
  for (const Group& group : groups) {
    std::vector<std::string> names;
    for (const std::string& name : group.names) names.push_back(printable(name) + ',');
    names.back().pop_back();
    if (group.games > names.size())
      names = {plural(group.games, "game") + ", from " + printable(group.names[0]) + " on"};
    const std::string label = "  " + group.text;
    const std::string list = wrapped(names, " ", symptom_width + 2);
    text += label;
    text += label.size() > symptom_width ? '\n' + list : list.substr(label.size());
  }
  return text;
}

/// What a program says to one form, less its numbers.
std::string answer_in(const Trial& trial) {
  // How much it has said when it is stopped is a matter of chance, so only the start counts then.
  const std::size_t most = trial.end == Trial::End::TimedOut ? 10 : SIZE_MAX;
  std::string answer = symptom_of(trial);
  for (const Lines* stream : {&trial.out, &trial.err}) {
    for (std::size_t i = 0; i < std::min(stream->size(), most); ++i) answer += (*stream)[i].text;
  }
  return without_numbers(answer);
}

struct Answer {
  std::string said;
  std::string symptom;
  /// The forms that got this answer.
  std::string forms;
};

std::vector<Answer> different_answers(const std::vector<CheckedGame>& forms) {
  std::vector<Answer> answers;
  for (const auto& [game, form, trial] : forms) {
    const std::string said = answer_in(*trial);
    const auto same = std::ranges::find(answers, said, &Answer::said);
    if (same == answers.end()) {
      answers.push_back({said, symptom_of(*trial), name_of(form)});
    } else {
      same->forms += ", " + name_of(form);
    }
  }
  if (answers.size() == 1 && forms.size() == all_forms.size()) answers[0].forms = "every form";
  return answers;
}

std::string what_is_wrong(const Findings& findings) {
  if (findings.stop == Stop::OwnGame) return std::string(own_game);
  if (findings.stop != Stop::NoForm) return table_of(findings.symptoms);
  std::string text;
  for (const Answer& answer : different_answers(findings.forms))
    text += "  " + answer.forms + ": " + answer.symptom + '\n';
  return text;
}

/// Why games were left out, if any were, and in what form the others were given.
std::string remarks_on(const Findings& findings) {
  const bool no_form = findings.stop == Stop::NoForm;
  const bool cut_short =
      findings.stop == Stop::TimeOuts || (no_form && findings.forms.size() < all_forms.size());
  std::string text = cut_short ? "After three time-outs, nothing more was tried.\n" : "";
  if (cut_short || findings.timed_out > 0) {
    text += std::string("If it is only slow, ") + (no_form ? "build it first, or " : "") +
            "give a longer --timeout.\n";
  }
  if (const Form form = findings.forms.back().form; !no_form && form != Form::Plain)
    text += "The games were given in the " + name_of(form) + ", four lines a ship.\n";
  return text;
}

bool only_its_status_is_wrong(const CheckedGame& failure) {
  return failure.trial->end == Trial::End::Failing && !failure.trial->judgement.difference;
}

bool crashed(const CheckedGame& checked) { return verdict_of(*checked.trial) == Verdict::Crashed; }

/// What to do about getting a game to the program, as far as what was seen calls for it.
std::string advice_on(const Findings& findings) {
  if (findings.stop == Stop::OwnGame) return std::string(three_ways);
  const bool classic_fails =
      findings.failed > 0 && findings.failures[0].game.name == findings.forms[0].game.name;
  if (!classic_fails || findings.passed_with_player_two) return "";
  std::string recipes = "If it works in another way, see the recipes in 'battleship help check'.\n";
  if (findings.stop != Stop::NoForm) return recipes;
  if (findings.failures[0].trial->looks_like_play) return std::string(shot_words) + recipes;
  if (different_answers(findings.forms).size() > 1) {
    // A program that always crashes before its first shot has shown no fault in its wording.
    const std::string words(std::ranges::all_of(findings.forms, crashed) ? "" : shot_words);
    return "It reads its input, but no answer held a shot.\n" + words + recipes;
  }
  return "It gave the same answer to every input.\n" + std::string(three_ways) +
         std::string(lost_input) + recipes;
}

std::string command_for(const CheckedGame& checked, const Solution& solution) {
  std::string text = "battleship check --only " + checked.game.name;
  if (solution.timeout != Solution().timeout) text += " --timeout " + seconds_in(solution.timeout);
  text += " --";
  for (const std::string& word : solution.command) text += ' ' + shell_word(word);
  return text;
}

std::string count_of(const Findings& findings) {
  std::string text = plural(findings.passed, "game") + " passed";
  if (const std::size_t generated = findings.generated_passed; generated > 0) {
    text += " (" + std::to_string(findings.passed - generated) + " named, " +
            std::to_string(generated) + " generated)";
  }
  text += ", " + std::to_string(findings.failed) + " failed";
  if (findings.skipped > 0) text += ", " + std::to_string(findings.skipped) + " skipped";
  if (findings.not_tried > 0) text += ", " + std::to_string(findings.not_tried) + " not tried";
  if (findings.passed_with_note > 0)
    text += ". " + std::to_string(findings.passed_with_note) + " passed with a note";
  return text + ".\n";
}

}  // namespace

void write_status(const CheckedGame& checked, const Console& console) {
  std::string words = checked.game.about;
  if (!checked.trial) {
    write_painted("skip", Paint::Yellow, console);
    words = "the form that it reads has exactly two ships";
  } else if (status_of(checked) == Status::Failed) {
    write_painted("FAIL", Paint::BoldRed, console);
  } else {
    write_painted("ok  ", Paint::Green, console);
    const std::string note = symptom_of(*checked.trial);
    if (!note.empty()) words = "note: " + note;
  }
  console.out << "  " << padded(printable(checked.game.name), name_width) << words << '\n'
              << std::flush;
}

// This needs no escape code, so any terminal will do. The cursor waits at the start of the line, so
// that a game's line which comes late, through a pipe to `tee`, covers the counter.
void GameCounter::show(std::uint64_t done) {
  if (!console_.err_is_terminal) return;
  const std::string line =
      "      " + std::to_string(done) + " of " + plural(games_, "generated game") + " done";
  columns_shown_ = line.size();
  console_.err << line + '\r';
}

void GameCounter::erase() {
  if (columns_shown_ > 0) console_.err << std::string(std::exchange(columns_shown_, 0), ' ') + '\r';
}

void write_report(const Findings& findings, const Solution& solution, Detail detail,
                  const Console& console) {
  // A program that plays a game of its own never got ours, so its differences would mislead.
  const bool shows_games = findings.failed > 0 && findings.stop != Stop::OwnGame;
  for (const CheckedGame& failure : findings.failures) {
    if (shows_games && (detail == Detail::Full || leads_a_symptom(failure, findings.symptoms)))
      write_failure(failure, solution, detail, console);
  }
  std::string summary;
  if (findings.failed > 0) summary += "What is wrong\n" + what_is_wrong(findings);
  if (!findings.notes.empty()) summary += "Passed with a note\n" + table_of(findings.notes);
  summary += remarks_on(findings);
  if (findings.failed > findings.failures.size())
    summary += "Only the first " + plural(findings.failures.size(), "failure") + " are shown.\n";
  if (shows_games && detail == Detail::Brief)
    summary += "To see one in full: " + command_for(findings.failures[0], solution) + '\n';
  if (shows_games && std::ranges::any_of(findings.failures, only_its_status_is_wrong))
    summary += ignoring_a_status;
  summary += advice_on(findings);
  console.out << '\n' << summary << (summary.empty() ? "" : "\n") << count_of(findings);
}

}  // namespace battleship

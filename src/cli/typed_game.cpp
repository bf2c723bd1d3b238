#include <algorithm>
#include <array>
#include <ostream>
#include <vector>

#include "cli/game_input.h"
#include "input/diagnostic.h"
#include "input/game_reader.h"
#include "input/messages.h"
#include "input/prompter.h"

namespace battleship::cli {
namespace {

/// In the order of FieldKind.
constexpr std::array<std::string_view, 6> examples{
    "The width, 1 to 9, and the height, A to Z. For example: 5 E",
    "How many ships each player has. For example: 2",
    "P for one hit a cell, or Q for two. Or give the whole ship: its type, width,\n"
    "height and each player's top-left cell. For example: P 2 1 D4 C3",
    "The ship's width and height. For example: 2 1",
    "The ship's top-left cell: row letter, then column digit. For example: D4",
    "Every target, on one line, or - for no missiles. For example: A1 B2 B3",
};

/// Targets need no spaces between them, so `A1B22` counts as two words.
bool has_several_words(Snippet line) {
  const std::string_view first = line.take_word().text();
  const auto is_joint = [](char left, char right) { return is_digit(left) && is_letter(right); };
  return !line.blank() || (run_length(first, is_letter) > 0 &&
                           std::ranges::adjacent_find(first, is_joint) != first.end());
}

/// Asks for each field in turn. A paste is read as a file is, to its end.
class TypedGame {
 public:
  explicit TypedGame(const Console& console) : console_(console), prompter_(console) {}

  GameFile ask() {
    console_.err
        << "Type a game, like 5 E (or help, back, quit). See --help, or 'battleship play'.\n";
    while (reader_.due() || prompter_.text_waiting()) {
      const bool pasted = prompter_.text_waiting();
      const std::optional<Snippet> line = next_line();
      const std::optional<Request> request =
          line && reader_.due() ? request_in(*line) : std::nullopt;
      if (request) prompter_.move_below_unended_line();
      if (!line) throw Failure("the input ended before the game was complete");
      if (request == Request::Quit) throw Quit();
      if (request == Request::Help) {
        console_.err << examples.at(static_cast<std::size_t>(reader_.due()->kind))
                     << "\nType back to take back an answer, or quit to leave.\n";
      } else if (request == Request::Back) {
        go_back();
      } else {
        take(*line, pasted || prompter_.text_waiting());
      }
    }
    return reader_.finish();
  }

 private:
  std::optional<Snippet> next_line() {
    if (!reader_.due()) return prompter_.read_leftover();
    if (prompter_.text_waiting()) return prompter_.read_unasked();
    if (reader_.fleet_may_end()) console_.err << "(Give another ship, or Player-1's targets.)\n";
    return prompter_.ask(label_of(*reader_.due()));
  }

  void go_back() {
    if (earlier_.empty()) {
      console_.err << "There is no answer to take back.\n";
      return;
    }
    reader_ = earlier_.back();
    earlier_.pop_back();
  }

  void take(Snippet line, bool in_a_paste) {
    const GameReader before = reader_;
    const auto kept_some = [&] { return reader_.due() != before.due(); };
    const auto remember = [&] {
      if (kept_some()) earlier_.push_back(before);
    };
    // An error's advice is for a line that can be edited. Somebody who followed it here would type
    // only the word that was wrong.
    const auto ask_for_all_of_it = [&] {
      if (!in_a_paste && has_several_words(line))
        console_.err << "None of that answer was kept, so type all of it again.\n";
    };
    try {
      if (line.size() + 1 >= console_.keyboard->line_capacity) {
        refuse(line.part(line.size()), messages::typed_line_too_long());
      }
      if (reader_.due() && has_arrow_key(line)) refuse(line, messages::arrow_key());
      if (line.blank() && reader_.list_may_come() && !prompter_.text_waiting())
        console_.err << "For a player who has no missiles, type - and Enter.\n";
      reader_.read(line);
      if (!prompter_.text_waiting() && !line.blank()) reader_.expect_area();
    } catch (const UnclearLists& error) {
      remember();
      while (earlier_.back().has_fleet()) go_back();
      reader_.forget_lists();
      complain(error, in_a_paste);
      if (before.list_may_come()) ask_for_all_of_it();
      return;
    } catch (const WrongCount& error) {
      complain(error, in_a_paste);
      if (!kept_some()) ask_for_all_of_it();
      console_.err << "To get to the number, type back once for each answer since.\n";
    } catch (const InputError& error) {
      complain(error, in_a_paste);
      if (!kept_some()) ask_for_all_of_it();
    }
    remember();
  }

  void complain(const InputError& error, bool in_a_paste) {
    // Drop the rest of a paste first. Once the error shows, a quick reply might be dropped too.
    while (prompter_.read_leftover()) {
    }
    console_.err << "error: " << error.what() << '\n'
                 << (in_a_paste ? error.diagnostic().excerpt : "");
    reader_.resume_after_error();
  }

  const Console& console_;
  Prompter prompter_;
  GameReader reader_;
  /// The reader as it was before each answer.
  std::vector<GameReader> earlier_;
};

}  // namespace

GameFile ask_for_game(const Console& console) { return TypedGame(console).ask(); }

}  // namespace battleship::cli

#include "play/placing.h"

#include <ostream>

#include "input/fields.h"
#include "input/messages.h"
#include "output/board.h"
#include "rules/fleet.h"
#include "text/names.h"

namespace battleship {
namespace {

/// How a fleet is kept from the other player.
enum class Cover : std::uint8_t {
  NoneNeeded,
  /// It is shown on a screen of its own, which goes when the fleet is placed.
  OwnScreen,
  /// There is no such screen, so neither the board nor any answer is shown.
  Blind,
};

class Placing {
 public:
  Placing(Dialogue& dialogue, const SavedGame& game, Player owner, Cover cover)
      : dialogue_(dialogue),
        err_(dialogue.console().err),
        game_(game.config),
        owner_(owner),
        cover_(cover),
        random_(random_for(game.seed, Purpose::Completion, owner)),
        steps_{{{}, {Fit::Found, game_.positions[owner]}}} {}

  std::optional<Layout> ask() {
    show();
    while (true) {
      if (placed().size() == game_.fleet.size()) {
        if (cover_ != Cover::OwnScreen ||
            !dialogue_.pause_unless("Press Enter to hide your fleet (or undo):", Request::Back))
          return placed();
        undo();
      } else if (const std::optional<Snippet> answer = dialogue_.ask(
                     prompt(), cover_ == Cover::Blind ? Secrecy::Hidden : Secrecy::Open)) {
        take(*answer);
      } else {
        return std::nullopt;
      }
    }
  }

 private:
  struct Step {
    Layout placed;
    /// A layout of the whole fleet that starts with `placed`. It is what `random` takes, and
    /// seeking it after each answer shows at once when no room is left.
    Placement completion;
  };

  [[nodiscard]] const Layout& placed() const { return steps_.back().placed; }

  [[nodiscard]] std::string prompt() const {
    const Ship ship = game_.fleet[placed().size()];
    return "Ship " + std::to_string(placed().size() + 1) + " of " +
           std::to_string(game_.fleet.size()) + ", " + name_of(ship) + ": its top-left cell (" +
           extent_of(position_range(game_.area, ship.size)) + "), or random:";
  }

  void show() const {
    // Against the computer, the first turn's boards show the whole fleet.
    if (cover_ == Cover::Blind ||
        (cover_ == Cover::NoneNeeded && placed().size() == game_.fleet.size()))
      return;
    if (cover_ == Cover::OwnScreen) {
      platform::PrivateScreen::clear();
      err_ << to_string(owner_) << ", place your fleet while " << to_string(opponent(owner_))
           << " looks away. Type help for help.\n"
           << fleet_line(game_.fleet);
    }
    err_ << '\n';
    draw_folded(err_, owners_view("Your fleet", deploy(game_, placed())),
                dialogue_.console().colour);
  }

  void take(Snippet answer) {
    if (request_in(answer) == Request::Back) return undo();
    if (says(answer, "board")) return show();
    const Placement completion = steps_.back().completion;
    if (says(answer, "random")) {
      return advance({completion.layout,
                      completion.fit == Fit::Found ? completion : Placement{Fit::Impossible}});
    }
    const std::optional<Cell> cell = cell_named(only_word(answer));
    if (const std::optional<std::string> fault = fault_in(answer, cell)) {
      err_ << *fault << ".\n";
      return;
    }
    Layout longer = placed();
    longer.push_back(*cell);
    advance({longer, place_at_random(game_.area, game_.fleet, random_, longer)});
  }

  /// Why the answer is refused, if it is. When placing blind, the message gives no cell away.
  [[nodiscard]] std::optional<std::string> fault_in(Snippet answer,
                                                    std::optional<Cell> cell) const {
    const Field field{FieldKind::Position, placed().size() + 1, owner_};
    std::optional<std::string> fault =
        cell ? placement_fault(deploy(game_, placed()), field, game_.fleet[placed().size()].size,
                               *cell)
             : messages::not_a_cell(only_word(answer));
    if (!fault || cover_ != Cover::Blind) return fault;
    return cell ? "The ship would overhang the area or overlap another"
                : "That is not a cell; a cell is a row letter, then a column digit";
  }

  /// Starts over only at a proven dead end. If the search merely gave up, there may still be a way.
  void advance(const Step& step) {
    const bool dead_end = step.completion.fit == Fit::Impossible;
    if (dead_end) {
      steps_.resize(1);
    } else {
      steps_.push_back(step);
    }
    show();
    if (dead_end)
      err_ << "There is no room left for the remaining ships. Start again from ship 1.\n";
  }

  void undo() {
    if (steps_.size() == 1) {
      err_ << "There is no ship to take back.\n";
      return;
    }
    steps_.pop_back();
    show();
  }

  Dialogue& dialogue_;
  std::ostream& err_;
  const GameConfig& game_;
  Player owner_;
  Cover cover_;
  Random random_;
  /// The start, and the state after each answer.
  std::vector<Step> steps_;
};

}  // namespace

std::optional<Layout> ask_for_layout(Dialogue& dialogue, const SavedGame& game, Player owner,
                                     Secrecy secrecy) {
  if (secrecy == Secrecy::Open) return Placing(dialogue, game, owner, Cover::NoneNeeded).ask();
  const Console& console = dialogue.console();
  std::optional<platform::PrivateScreen> screen;
  if (console.keyboard) screen.emplace();
  const Cover cover =
      screen && platform::PrivateScreen::is_separate() ? Cover::OwnScreen : Cover::Blind;
  if (cover == Cover::Blind) {
    // Input that is no terminal may still be typed in plain sight, as in older Git Bash.
    console.err << '\n'
                << to_string(owner) << ", place your fleet"
                << (screen ? ". Your typing is hidden.\n"
                           : " while the other player looks away.\n");
  }
  return Placing(dialogue, game, owner, cover).ask();
}

}  // namespace battleship

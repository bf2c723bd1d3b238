#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "input/prompter.h"

namespace battleship {

enum class Quitting : std::uint8_t { AtOnce, NeedsAYes };

/// The prompts of a live game. It handles `help` and `quit`, which work at all of them.
class Dialogue {
 public:
  explicit Dialogue(const Console& console) : console_(console), prompter_(console) {}

  [[nodiscard]] const Console& console() const { return console_; }

  /// The next answer that is not empty or a call for help. Empty if the person quits, or the input
  /// ends. It is valid until the next question.
  std::optional<Snippet> ask(const std::string& prompt, Secrecy secrecy,
                             Quitting quitting = Quitting::AtOnce);

  /// Waits for Enter, or for the request, and returns whether it was that. Anything else is left
  /// to answer the next question.
  bool pause_unless(const std::string& prompt, Request request);

  /// Whether the answer is yes.
  bool confirm(const std::string& question);

 private:
  std::optional<Snippet> next_line(std::string_view prompt, Secrecy secrecy);

  const Console& console_;
  Prompter prompter_;
  std::optional<Snippet> left_over_;
};

}  // namespace battleship

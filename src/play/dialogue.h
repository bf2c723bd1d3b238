#pragma once

#include <optional>
#include <string>

#include "play/prompter.h"
#include "play/save_file.h"

namespace battleship {

/// The words that a live game has in common at all its prompts.
class Dialogue {
 public:
  explicit Dialogue(const Console& console) : console_(console), prompter_(console) {}

  [[nodiscard]] const Console& console() const { return console_; }

  /// The next answer that is not empty or a call for help. Empty if the person quits, or the input
  /// ends. It is valid until the next question.
  std::optional<Snippet> ask(const std::string& prompt, Secrecy secrecy = Secrecy::Open);

  /// Waits for Enter, or for `word`, and returns whether it was that word. Anything else is left
  /// to answer the next question.
  bool pause_unless(const std::string& prompt, std::string_view word);

  /// Whether the file may be replaced. Only a person at a terminal is asked.
  bool may_replace(const SaveFile& file);

 private:
  const Console& console_;
  Prompter prompter_;
  std::optional<Snippet> left_over_;
};

}  // namespace battleship

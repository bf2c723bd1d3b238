#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "platform/console.h"
#include "text/line_reader.h"
#include "text/snippet.h"

namespace battleship {

enum class Secrecy : std::uint8_t { Open, Hidden };

/// Asks questions on the error stream, and reads one line for each. A line is valid until the next
/// is read, and there is none at the end of the input.
class Prompter {
 public:
  explicit Prompter(const Console& console) : console_(console), lines_(console.in) {}

  /// However the answer arrives, the screen is left showing the prompt, the answer unless it is
  /// hidden, and a line end.
  std::optional<Snippet> ask(std::string_view prompt, Secrecy secrecy = Secrecy::Open);

  /// Whether the next line has already been pasted or typed.
  [[nodiscard]] bool line_waiting() const { return lines_.has_more_now(); }
  std::optional<Snippet> read_unasked() { return lines_.next(); }

 private:
  const Console& console_;
  LineReader lines_;
};

/// The line's one word, or if it has several, all of them.
std::string_view only_word(Snippet line);

/// Whether the line is that word alone, in any case.
bool says(Snippet line, std::string_view word);

}  // namespace battleship

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "platform/platform.h"
#include "text/line_reader.h"
#include "text/snippet.h"

namespace battleship {

enum class Secrecy : std::uint8_t { Open, Hidden };

/// Asks questions on the error stream, and reads one line for each.
class Prompter {
 public:
  explicit Prompter(const Console& console) : console_(console), lines_(console.in) {}

  /// The answer, valid until the next question; empty at the end of the input. However the answer
  /// arrived, the screen is left showing the prompt, the answer unless hidden, and a line end.
  std::optional<Snippet> ask(std::string_view prompt, Secrecy secrecy = Secrecy::Open);

  void discard_typed_ahead();

 private:
  const Console& console_;
  LineReader lines_;
};

}  // namespace battleship

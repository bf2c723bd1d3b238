#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/console.h"
#include "text/line_reader.h"
#include "text/snippet.h"

namespace battleship {

enum class Secrecy : std::uint8_t { Open, Hidden };

/// Asks questions on the error stream, and reads one line for each. A line is valid until the next
/// is read, and there is none at the end of the input. At a keyboard, only Enter ends an answer.
class Prompter {
 public:
  explicit Prompter(const Console& console) : console_(console), lines_(console.in) {}

  /// However the answer arrives, the screen is left showing the prompt, the answer unless it is
  /// hidden, and a line end.
  std::optional<Snippet> ask(std::string_view prompt, Secrecy secrecy = Secrecy::Open);

  /// Whether the next line, or the start of it, has already been pasted or typed.
  bool text_waiting() { return console_.keyboard && !lines_.available_text().empty(); }

  /// Reads the waiting line without a prompt, which would land in the middle of the pasted text.
  std::optional<Snippet> read_unasked();

  /// The same for what is left of a paste, even a last line with no Enter. Empty if nothing is.
  std::optional<Snippet> read_leftover();

  /// A paste may leave the cursor at the end of an unfinished line. Call this before printing, to
  /// start a new line. The unfinished one is shown again when it is read.
  void move_below_unended_line();

 private:
  bool line_waiting();
  std::optional<Snippet> read(Secrecy secrecy);

  const Console& console_;
  LineReader lines_;
  std::string line_;
  bool moved_below_ = false;
};

/// What may be said at any prompt in place of an answer.
enum class Request : std::uint8_t { Help, Back, Quit };

std::optional<Request> request_in(Snippet line);

/// A terminal that does not act on a key such as an arrow puts an escape code in the line instead.
inline bool has_arrow_key(Snippet line) { return line.text().find('\x1B') != std::string::npos; }

/// The line's only word. If it has several, all are returned, which match no cell or command.
std::string_view only_word(Snippet line);

/// Whether the line is that word alone, in any case.
bool says(Snippet line, std::string_view word);

}  // namespace battleship

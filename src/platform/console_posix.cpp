#include <fcntl.h>
#include <termios.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "platform/console_system.h"
#include "platform/system_posix.h"

namespace battleship::platform {
namespace {

/// For a long transcript, enlarges the pipe so that reading and writing can overlap.
void make_room_in_output_pipe([[maybe_unused]] std::size_t block) {
#ifdef F_SETPIPE_SZ
  constexpr std::size_t usual_size = 65'536;
  constexpr int largest_size = 1'048'576;
  static bool asked = false;
  if (block > usual_size && !std::exchange(asked, true))
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, largest_size);
#endif
}

/// Reads the last line of a paste that has no line end. A terminal holds such a line back until
/// Enter, so its line editing is turned off for a moment.
bool read_unended_line(std::string& bytes) {
  const SignalsHeld held;
  termios editing{};
  if (tcgetattr(STDIN_FILENO, &editing) != 0) return false;
  termios raw = editing;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON);
  raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  std::array<char, 4096> block{};
  const ssize_t count = read(STDIN_FILENO, block.data(), block.size());
  tcsetattr(STDIN_FILENO, TCSANOW, &editing);
  if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

Source keyboard_source() {
  return {[bytes = std::string(), open = true]() mutable {
            bytes.clear();
            while (open && bytes.size() < longest_paste) {
              if (bytes.empty() || wait_for(STDIN_FILENO, POLLIN, paste_pause_milliseconds)) {
                open = read_more(STDIN_FILENO, bytes, "<stdin>");
              } else if (!read_unended_line(bytes)) {
                break;
              }
            }
            return std::span<char>(bytes);
          },
          [] { return bytes_ready(STDIN_FILENO); }};
}

std::size_t line_capacity() {
#ifdef __linux__
  return 4096;  // The true limit, though Linux's MAX_CANON says 255.
#else
  return MAX_CANON;  // 1,024 on macOS.
#endif
}

/// What the living PrivateScreen has changed, in a form that a signal handler can use.
struct {
  termios usual_mode{};
  bool separate = false;
} screen;

void restore_screen() {
  tcsetattr(STDIN_FILENO, TCSANOW, &screen.usual_mode);
  if (!screen.separate) return;
  PrivateScreen::clear();
  write_error(to_usual_screen);
}

}  // namespace

std::vector<std::string> arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

Streams open_streams() {
  // A parent may have left it ignored, and a closed pipe would then be reported as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);  // A file over its size limit is a failed write like any other.
  const bool out_is_terminal = isatty(STDOUT_FILENO) == 1;
  const bool err_is_terminal = isatty(STDERR_FILENO) == 1;
  if (isatty(STDIN_FILENO) == 1)
    return {keyboard_source(), Keyboard{line_capacity()}, out_is_terminal, err_is_terminal};
  return {source_of(std::make_shared<File>(STDIN_FILENO), "<stdin>"), std::nullopt, out_is_terminal,
          err_is_terminal};
}

void write_output(std::string_view bytes) {
  make_room_in_output_pipe(bytes.size());
  if (!write_all(STDOUT_FILENO, bytes)) fail("cannot write the output");
}

void write_error(std::string_view bytes) { write_all(STDERR_FILENO, bytes); }

bool error_takes_codes() { return isatty(STDERR_FILENO) == 1; }

struct PrivateScreen::State {
  TidyOnSignal tidy{restore_screen};
};

PrivateScreen::PrivateScreen() {
  const SignalsHeld held;
  state_ = std::make_unique<State>();
  screen.separate = is_separate();
  tcgetattr(STDIN_FILENO, &screen.usual_mode);
  termios mode = screen.usual_mode;
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl-Z would hand the shell this screen.
#ifdef VDSUSP
  mode.c_cc[VDSUSP] = _POSIX_VDISABLE;  // So would Ctrl-Y, on macOS and the BSDs.
#endif
  if (!screen.separate) mode.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  if (screen.separate) write_error(to_own_screen);
}

PrivateScreen::~PrivateScreen() { restore_screen(); }

void PrivateScreen::clear() { write_error(wipe_screen); }

}  // namespace battleship::platform

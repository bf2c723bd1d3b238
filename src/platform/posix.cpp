#include "platform/platform.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string_view>

namespace battleship::platform {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

using SignalAction = struct sigaction;
std::array<SignalAction, ending_signals.size()> earlier_actions;
volatile std::sig_atomic_t caught_signal = 0;

/// A second descriptor for the terminal, since a signal replaces standard input.
int hidden_terminal = -1;
termios visible_mode;

// A flag alone would be missed by a read that is just about to start, and the standard streams
// retry an interrupted read. With /dev/null in its place, any read ends at once.
void end_input(int signal) {
  const int saved_errno = errno;
  caught_signal = signal;
  const int nothing = open("/dev/null", O_RDONLY);
  if (nothing > STDIN_FILENO) {
    dup2(nothing, STDIN_FILENO);
    close(nothing);
  }
  errno = saved_errno;
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool input_within(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, milliseconds) > 0 && input.revents == POLLIN;
}

}  // namespace

Console open_console() {
  std::ios::sync_with_stdio(false);
  // A parent may have left it ignored, and a closed pipe would then be reported as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  const bool colour = isatty(STDERR_FILENO) == 1 && environment("NO_COLOR").empty() &&
                      environment("TERM") != "dumb";
  return {std::cin, std::cout, std::cerr,
          isatty(STDIN_FILENO) == 1 ? InputKind::Terminal : InputKind::Stream,
          colour ? Colour::On : Colour::Off};
}

bool line_waiting() { return input_within(0); }

void discard_typed_ahead() {
  constexpr int quiet_milliseconds = 50;
  while (input_within(quiet_milliseconds) && tcflush(STDIN_FILENO, TCIFLUSH) == 0) {
  }
  tcflush(STDIN_FILENO, TCIFLUSH);
}

HiddenTyping::HiddenTyping() {
  if (tcgetattr(STDIN_FILENO, &visible_mode) != 0) return;
  hidden_terminal = dup(STDIN_FILENO);
  termios mode = visible_mode;
  mode.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  // After Ctrl-Z the shell would hand the terminal back with echo on.
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  tcsetattr(hidden_terminal, TCSANOW, &mode);
}

HiddenTyping::~HiddenTyping() {
  if (hidden_terminal < 0) return;
  tcsetattr(hidden_terminal, TCSANOW, &visible_mode);
  close(hidden_terminal);
  hidden_terminal = -1;
}

InterruptGuard::InterruptGuard() {
  caught_signal = 0;
  SignalAction action{};
  action.sa_handler = end_input;
  action.sa_flags = SA_RESTART;
  sigemptyset(&action.sa_mask);
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    sigaction(ending_signals[i], nullptr, &earlier_actions[i]);
    // nohup asks for a hang-up to be ignored.
    if (ending_signals[i] == SIGHUP && earlier_actions[i].sa_handler == SIG_IGN) continue;
    sigaction(ending_signals[i], &action, nullptr);
  }
}

InterruptGuard::~InterruptGuard() {
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    sigaction(ending_signals[i], &earlier_actions[i], nullptr);
  }
  if (caught_signal != 0 && caught_signal != SIGINT) std::raise(caught_signal);
}

bool interrupted() { return caught_signal != 0; }

}  // namespace battleship::platform

#include "posix/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iterator>
#include <stdexcept>
#include <system_error>

namespace battleship::test {
namespace {

using Clock = std::chrono::steady_clock;

/// Only a hung program waits this long; no test depends on speed.
constexpr int patience_milliseconds = 60'000;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

template <class Prepare>
int spawn(std::vector<std::string>& words, Prepare prepare) {
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  const int child = checked(fork());
  if (child > 0) return child;
  for (const int signal : {SIGINT, SIGHUP, SIGPIPE}) std::signal(signal, SIG_DFL);
  prepare();
  execvp(argv.front(), argv.data());
  _exit(127);
}

std::vector<std::string> shell_words(const Scratch& directory, const std::string& command) {
  return {"sh",
          "-c",
          R"(unset BASH_ENV CDPATH ENV NO_COLOR STY TMUX; cd "$1" || exit; )"
          R"(export PATH="${2%/*}:$PATH" BATTLESHIP_SOURCE="$3" LC_ALL=C TERM=dumb; )" +
              command,
          "sh",
          directory.path(),
          program_path(),
          BATTLESHIP_SOURCE};
}

int shell_status(int raw) { return WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw); }

}  // namespace

std::string program_path() { return BATTLESHIP_PROGRAM; }

Outcome shell(const Scratch& directory, const std::string& command) {
  const int status =
      drain(shell_words(directory, "(" + command + ") </dev/null >.out 2>.err")).status;
  return {status, directory.read(".out"), directory.read(".err")};
}

Drained drain(std::vector<std::string> words) {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  const int child = spawn(words, [&] {
    dup2(ends[1], STDOUT_FILENO);
    close(ends[0]);
    close(ends[1]);
  });
  close(ends[1]);
  Drained result;
  std::vector<char> block(std::size_t{128} * 1024);
  for (ssize_t count = 0; (count = read(ends[0], block.data(), block.size())) > 0;) {
    result.bytes += static_cast<std::size_t>(count);
  }
  close(ends[0]);
  int raw = 0;
  rusage usage{};
  checked(wait4(child, &raw, 0, &usage));
  result.status = shell_status(raw);
#ifdef __APPLE__
  result.peak_kib = usage.ru_maxrss / 1024;  // It counts bytes.
#else
  result.peak_kib = usage.ru_maxrss;
#endif
  return result;
}

Terminal::Terminal(const Scratch& directory, const std::string& command)
    : master_(checked(posix_openpt(O_RDWR | O_NOCTTY))) {
  // Another terminal's command must not hold this one open.
  checked(fcntl(master_, F_SETFD, FD_CLOEXEC));
  checked(grantpt(master_));
  checked(unlockpt(master_));
  slave_ = checked(open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC));
  std::vector<std::string> words = shell_words(directory, "exec " + command);
  child_ = spawn(words, [&] {
    setsid();
    ioctl(slave_, TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(slave_, stream);
    close(master_);
    close(slave_);
  });
}

Terminal::~Terminal() {
  if (child_ > 0) kill(child_, SIGKILL);
  // On macOS a child cannot exit while its terminal holds unread output, so that is closed first.
  close(master_);
  close(slave_);
  if (child_ > 0) waitpid(child_, nullptr, 0);
}

void Terminal::type(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("cannot type");
  }
}

void Terminal::paste(std::string_view text) const {
  // A long write reaches a terminal in pieces, so the command is stopped while they arrive.
  const int flags = checked(fcntl(master_, F_GETFL));
  checked(kill(-child_, SIGSTOP));
  checked(fcntl(master_, F_SETFL, flags | O_NONBLOCK));
  const ssize_t held = std::max<ssize_t>(write(master_, text.data(), text.size()), 0);
  checked(fcntl(master_, F_SETFL, flags));
  checked(kill(-child_, SIGCONT));
  type(text.substr(static_cast<std::size_t>(held)));
}

void Terminal::send_signal(int signal) const {
  if (child_ > 0) checked(kill(-child_, signal));
}

bool Terminal::read_within(int milliseconds) {
  pollfd output{master_, POLLIN, 0};
  if (poll(&output, 1, milliseconds) <= 0) return false;
  std::array<char, 4096> block{};
  const ssize_t count = read(master_, block.data(), block.size());
  if (count <= 0) return false;
  bytes_.append(block.data(), static_cast<std::size_t>(count));
  std::remove_copy(block.begin(), block.begin() + count, std::back_inserter(screen_), '\r');
  return true;
}

void Terminal::await(std::string_view text) {
  while (screen_.find(text, awaited_) == std::string::npos) {
    if (!read_within(patience_milliseconds)) {
      throw std::runtime_error("never saw '" + std::string(text) + "' in:\n" + screen_);
    }
  }
  awaited_ = screen_.find(text, awaited_) + text.size();
}

void Terminal::answer(std::string_view prompt, const std::string& line) {
  await(prompt);
  type(line + '\r');
}

int Terminal::finish() {
  constexpr int step = 5;
  int raw = 0;
  const auto deadline = Clock::now() + std::chrono::milliseconds(patience_milliseconds);
  while (checked(waitpid(child_, &raw, WNOHANG)) == 0) {
    if (Clock::now() > deadline) throw std::runtime_error("still running:\n" + screen_);
    read_within(step);
  }
  child_ = -1;
  while (read_within(step)) {
  }
  return shell_status(raw);
}

bool Terminal::echoes() const {
  termios mode{};
  checked(tcgetattr(slave_, &mode));
  return (mode.c_lflag & ECHO) != 0;
}

}  // namespace battleship::test

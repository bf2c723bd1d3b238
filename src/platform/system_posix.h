#pragma once

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <memory>
#include <system_error>
#include <utility>

#include "platform/console.h"

// What the code for the console, files and processes shares on POSIX.
namespace battleship::platform {

[[noreturn]] inline void fail(const std::string& what, int error = errno) {
  throw Failure(what + ": " + std::generic_category().message(error));
}

/// While one lives, signals wait, so that none ends the program halfway through a change.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before_);
  }
  ~SignalsHeld() { sigprocmask(SIG_SETMASK, &before_, nullptr); }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;

 private:
  sigset_t before_{};
};

/// While one lives, a signal that ends the program first calls `tidy`, and then ends it as usual.
/// There is one at a time, and `tidy` makes only calls that are safe in a signal handler.
class TidyOnSignal {
 public:
  explicit TidyOnSignal(void (*tidy)()) {
    action = tidy;
    const SignalsHeld held;
    for (const int signal : ending) {
      if (std::signal(signal, handle) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
  }
  ~TidyOnSignal() {
    const SignalsHeld held;
    for (const int signal : ending) {
      if (std::signal(signal, SIG_DFL) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
  }
  TidyOnSignal(const TidyOnSignal&) = delete;
  TidyOnSignal& operator=(const TidyOnSignal&) = delete;

 private:
  static void handle(int signal) {
    action();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static constexpr std::array ending{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                     SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
  static inline void (*action)() = nullptr;
};

/// Owns a file descriptor.
class File {
 public:
  explicit File(int descriptor = -1) : descriptor_(descriptor) {}
  ~File() { reset(); }
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  [[nodiscard]] int get() const { return descriptor_; }
  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  void reset(int descriptor = -1) {
    if (is_open()) close();
    descriptor_ = descriptor;
  }
  /// False, with errno set, if it fails. The descriptor is given up either way.
  bool close() { return ::close(std::exchange(descriptor_, -1)) == 0; }

 private:
  int descriptor_;
};

inline bool wait_for(int descriptor, short event, int milliseconds = -1) {
  pollfd watched{descriptor, event, 0};
  return poll(&watched, 1, milliseconds) > 0 && watched.revents != POLLNVAL;
}

/// Whether a failed read or write should be repeated. A non-blocking descriptor is waited for.
inline bool try_again(int descriptor, short event) {
  return errno == EINTR || (errno == EAGAIN && wait_for(descriptor, event));
}

/// Appends one read's worth. False at the end of the input.
inline bool read_more(int descriptor, std::string& bytes, const std::string& name) {
  static std::array<char, std::size_t{64} * 1024> block;
  ssize_t count = 0;
  while ((count = read(descriptor, block.data(), block.size())) < 0) {
    if (!try_again(descriptor, POLLIN)) fail("cannot read " + name);
  }
  bytes.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

/// False, with errno set, if it fails.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !try_again(descriptor, POLLOUT)) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

inline std::size_t bytes_ready(int descriptor) {
  int count = 0;
  return ioctl(descriptor, FIONREAD, &count) == 0 && count > 0 ? static_cast<std::size_t>(count)
                                                               : 0;
}

inline Source source_of(const std::shared_ptr<File>& file, std::string name) {
  return {[file, name = std::move(name), bytes = std::string()]() mutable {
            bytes.clear();
            read_more(file->get(), bytes, name);
            return std::span<char>(bytes);
          },
          [file] { return bytes_ready(file->get()); }};
}

}  // namespace battleship::platform

#include "platform/platform.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>
#include <system_error>
#include <utility>

#include "text/strings.h"

// NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it.
extern char** environ;

namespace battleship::platform {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

[[noreturn]] void fail(const std::string& what, int error = errno) {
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
    if (is_open()) close(descriptor_);
    descriptor_ = descriptor;
  }

 private:
  int descriptor_;
};

bool wait_for(int descriptor, short event, int milliseconds = -1) {
  pollfd watched{descriptor, event, 0};
  return poll(&watched, 1, milliseconds) > 0 && watched.revents != POLLNVAL;
}

/// Whether a call that failed should be tried again. It waits for a descriptor that does not block.
bool try_again(int descriptor, short event) {
  return errno == EINTR || (errno == EAGAIN && wait_for(descriptor, event));
}

/// Appends one read's worth. False at the end of the input.
bool read_more(int descriptor, std::string& bytes, const std::string& name) {
  static std::array<char, std::size_t{64} * 1024> block;
  ssize_t count = 0;
  while ((count = read(descriptor, block.data(), block.size())) < 0) {
    if (!try_again(descriptor, POLLIN)) fail("cannot read " + name);
  }
  bytes.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

/// False, with errno set, if it fails.
bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !try_again(descriptor, POLLOUT)) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

/// Where several blocks fit in a pipe, its reader empties one while the next is filled.
void make_room_in_output_pipe([[maybe_unused]] std::size_t block) {
#ifdef F_SETPIPE_SZ
  constexpr std::size_t usual_size = 65'536;
  constexpr int largest_size = 1'048'576;
  static bool asked = false;
  if (block > usual_size && !std::exchange(asked, true))
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, largest_size);
#endif
}

std::size_t bytes_ready(int descriptor) {
  int count = 0;
  return ioctl(descriptor, FIONREAD, &count) == 0 && count > 0 ? static_cast<std::size_t>(count)
                                                               : 0;
}

Source source_of(const std::shared_ptr<File>& file, std::string name) {
  return {[file, name = std::move(name), bytes = std::string()]() mutable {
            bytes.clear();
            read_more(file->get(), bytes, name);
            return std::span<char>(bytes);
          },
          [file] { return bytes_ready(file->get()); }};
}

/// A terminal holds a line back until Enter, unless its line editing is off.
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
            if (!bytes.empty() && bytes.back() != '\n') {
              bytes += '\n';
              write_all(STDERR_FILENO, "\n");
            }
            return std::span<char>(bytes);
          },
          [] { return bytes_ready(STDIN_FILENO); }};
}

std::size_t line_capacity() {
#ifdef __linux__
  return 4096;  // Its MAX_CANON says 255, which is not so.
#else
  return MAX_CANON;  // 1,024 on macOS.
#endif
}

/// Where a chain of symbolic links ends, whether or not there is a file there yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int i = 0; i < most_links && is_symlink(path, error); ++i) {
    path = path.parent_path() / read_symlink(path, error);
  }
  return path;
}

using FileStatus = struct stat;

/// Standard output or standard error, if the path leads there.
std::optional<int> own_stream_at(const std::string& path) {
  FileStatus named{};
  FileStatus own{};
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (stat(path.c_str(), &named) == 0 && fstat(stream, &own) == 0 && named.st_dev == own.st_dev &&
        named.st_ino == own.st_ino)
      return stream;
  }
  return std::nullopt;
}

// The alternate screen has no scrollback. A terminal that lacks one is at least wiped.
constexpr std::string_view to_own_screen = "\x1B[?1049h";
constexpr std::string_view wipe_screen = "\x1B[H\x1B[J";
constexpr std::string_view to_usual_screen = "\x1B[H\x1B[J\x1B[?1049l";

/// What the living PrivateScreen has changed, in a form that a signal handler can use.
struct {
  termios usual_mode{};
  bool separate = false;
} screen;

void restore_screen() {
  tcsetattr(STDIN_FILENO, TCSANOW, &screen.usual_mode);
  if (screen.separate) write_all(STDERR_FILENO, to_usual_screen);
}

/// The running Process, in a form that a signal handler can use.
struct {
  pid_t id = 0;
  std::string input_file;
} child;

/// Returns the child's status, as `waitpid` gives it.
int kill_child() {
  int status = 0;
  if (child.id > 0) {
    kill(-child.id, SIGKILL);
    kill(child.id, SIGKILL);  // It may have left its group.
    waitpid(std::exchange(child.id, 0), &status, 0);
  }
  return status;
}

void remove_child() {
  kill_child();
  if (!child.input_file.empty()) unlink(child.input_file.c_str());
}

void write_input_file(std::string_view input) {
  const std::string folder(environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR"));
  std::string path = folder + "/battleship-XXXXXX.txt";
  const SignalsHeld held;
  const File file(mkstemps(path.data(), 4));
  if (file.is_open()) child.input_file = path;
  if (!file.is_open() || !write_all(file.get(), input))
    fail("cannot write a game in " + printable(folder));
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    from.reset(ends[0]);
    to.reset(ends[1]);
  }

  File from;
  File to;
};

void start_child(std::vector<std::string>& command, const char* input, int out, int err) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input, O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, err, STDERR_FILENO);
  posix_spawnattr_t settings;
  posix_spawnattr_init(&settings);
  posix_spawnattr_setflags(&settings,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&settings, &signals);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_setsigdefault(&settings, &signals);

  const SignalsHeld held;
  pid_t id = 0;
  const int error = posix_spawnp(&id, words[0], &streams, &settings, words.data(), environ);
  posix_spawnattr_destroy(&settings);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) fail("cannot run " + printable(command[0]), error);
  child.id = id;
}

/// It is left unreaped, so that its group's number cannot pass to another.
bool child_has_ended() {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child.id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

Exit exit_of(int status) {
  if (WIFSIGNALED(status)) {
    return {Exit::Kind::Crash, "signal " + std::to_string(WTERMSIG(status)) + " (" +
                                   strsignal(WTERMSIG(status)) + ')'};
  }
  return {WEXITSTATUS(status) == 0 ? Exit::Kind::Clean : Exit::Kind::Failing,
          "exit status " + std::to_string(WEXITSTATUS(status))};
}

/// Takes what is in the pipe now, and no more, however fast it is refilled.
std::string take_from(File& pipe) {
  std::string bytes;
  if (!pipe.is_open() || !wait_for(pipe.get(), POLLIN, 0)) return bytes;
  const std::size_t ready = bytes_ready(pipe.get());
  do {
    if (!read_more(pipe.get(), bytes, "the command's output")) pipe.reset();
  } while (pipe.is_open() && bytes.size() < ready);
  return bytes;
}

}  // namespace

std::vector<std::string> arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

Console open_console() {
  // A parent may have left it ignored, and a closed pipe would then be reported as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);  // A file over its size limit is a failed write like any other.
  const bool typed = isatty(STDIN_FILENO) == 1;
  static InputStream in(typed ? keyboard_source()
                              : source_of(std::make_shared<File>(STDIN_FILENO), "<stdin>"));
  static OutputStream out([](std::string_view bytes) {
    make_room_in_output_pipe(bytes.size());
    if (!write_all(STDOUT_FILENO, bytes)) fail("cannot write the output");
  });
  static OutputStream err([](std::string_view bytes) { write_all(STDERR_FILENO, bytes); });
  err << std::unitbuf;
  Console console{in, out, err};
  console.out_is_terminal = isatty(STDOUT_FILENO) == 1;
  if (typed) console.keyboard = Keyboard{line_capacity()};
  if (isatty(STDERR_FILENO) == 1 && environment("NO_COLOR").empty() &&
      environment("TERM") != "dumb") {
    console.colour = Colour::On;
  }
  return console;
}

Source open_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("cannot open " + printable(path));
  return source_of(std::make_shared<File>(descriptor), printable(path));
}

std::string with_home_folder(const std::string& path) {
  const std::string home(environment("HOME"));
  return path.starts_with("~/") && !home.empty() ? home + path.substr(1) : path;
}

void check_writable(const std::string& path) {
  const std::string what = "cannot write " + printable(path);
  FileStatus status{};
  const bool existed = stat(path.c_str(), &status) == 0;
  if (own_stream_at(path)) return;
  if (existed && S_ISFIFO(status.st_mode)) {  // To open and close it would end its reader.
    if (access(path.c_str(), W_OK) != 0) fail(what);
    return;
  }
  const SignalsHeld held;
  const File file(open(path.c_str(), O_WRONLY | O_CREAT | O_NONBLOCK | O_NOCTTY, 0666));
  if (!file.is_open()) fail(what);
  if (!existed) unlink(behind_links(path).c_str());
}

Replacement replace_file(const std::string& path, std::string_view bytes) {
  FileStatus old{};
  const bool existed = stat(path.c_str(), &old) == 0;
  if ((existed && !S_ISREG(old.st_mode)) || own_stream_at(path)) return Replacement::NotPossible;
  const std::filesystem::path target = behind_links(path);
  // A fixed name, so that a draft that `kill -9` left behind goes with the next save.
  const std::filesystem::path draft =
      target.parent_path() / ('.' + target.filename().string() + ".saving");
  const SignalsHeld held;
  unlink(draft.c_str());
  const File file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, existed ? 0600 : 0666));
  if (file.is_open() && existed) {
    // Both may be refused, to a user who is not the owner or on a disk that has no such things.
    [[maybe_unused]] const int owner = fchown(file.get(), old.st_uid, old.st_gid);
    fchmod(file.get(), old.st_mode & 0777U);
  }
  if (file.is_open() && write_all(file.get(), bytes) && fsync(file.get()) == 0 &&
      rename(draft.c_str(), target.c_str()) == 0) {
    return Replacement::Done;
  }
  const int error = errno;
  unlink(draft.c_str());
  constexpr std::array never_possible{EACCES, EPERM, EROFS, EBUSY, ENAMETOOLONG};
  if (std::ranges::count(never_possible, error) > 0) return Replacement::NotPossible;
  fail("cannot write " + printable(path), error);
}

void write_in_place(const std::string& path, std::string_view bytes) {
  // To open standard output again would wipe the transcript.
  const std::optional<int> stream = own_stream_at(path);
  const File file(stream ? dup(*stream) : open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666));
  if (!file.is_open() || !write_all(file.get(), bytes)) fail("cannot write " + printable(path));
}

struct Process::State {
  State() = default;
  ~State() {
    const SignalsHeld held;
    remove_child();
    child.input_file.clear();
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  TidyOnSignal tidy{remove_child};
  Pipe out;
  Pipe err;
};

Process::Process(std::vector<std::string> command, std::string_view input)
    : state_(std::make_unique<State>()) {
  // The child inherits these. An ignored SIGCHLD would lose its status, and a core is a file.
  std::signal(SIGCHLD, SIG_DFL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);

  write_input_file(input);
  const bool by_name = fill_in_file(command, child.input_file);
  start_child(command, by_name ? "/dev/null" : child.input_file.c_str(), state_->out.to.get(),
              state_->err.to.get());
  state_->out.to.reset();
  state_->err.to.reset();
}

Process::~Process() = default;

Process::News Process::wait_briefly() {
  File& out = state_->out.from;
  File& err = state_->err.from;
  std::optional<Exit> exit;
  if (child_has_ended()) {
    const SignalsHeld held;
    exit = exit_of(kill_child());
  } else {
    // Closed pipes mean that the end is near.
    std::array<pollfd, 2> pipes{{{out.get(), POLLIN, 0}, {err.get(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), out.is_open() || err.is_open() ? 10 : 1);
  }
  return {take_from(out), take_from(err), exit};
}

struct PrivateScreen::State {
  TidyOnSignal tidy{restore_screen};
  bool separate = isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb";
};

PrivateScreen::PrivateScreen() {
  const SignalsHeld held;
  state_ = std::make_unique<State>();
  screen.separate = state_->separate;
  tcgetattr(STDIN_FILENO, &screen.usual_mode);
  termios mode = screen.usual_mode;
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl-Z would hand the shell this screen.
  if (!screen.separate) mode.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  if (screen.separate) write_all(STDERR_FILENO, to_own_screen);
}

PrivateScreen::~PrivateScreen() { restore_screen(); }

bool PrivateScreen::is_separate() const { return state_->separate; }

void PrivateScreen::clear() { write_all(STDERR_FILENO, wipe_screen); }

}  // namespace battleship::platform

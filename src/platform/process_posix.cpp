#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "platform/process.h"
#include "platform/system_posix.h"
#include "text/strings.h"

// NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it.
extern char** environ;

namespace battleship::platform {
namespace {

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
    waitpid(std::exchange(child.id, 0), &status, 0);
  }
  return status;
}

void remove_child() {
  kill_child();
  if (!child.input_file.empty()) unlink(child.input_file.c_str());
}

void write_input_file(const std::string& path, std::string_view input) {
  const SignalsHeld held;
  const File file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600));
  if (file.is_open()) child.input_file = path;
  if (!file.is_open() || !write_all(file.get(), input)) fail("cannot write " + printable(path));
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
  // In a new session the child has no terminal, so it cannot be stopped for touching ours.
  posix_spawnattr_setflags(&settings,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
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
  if (error != 0) throw NotStarted(command[0], {error, std::generic_category()});
  child.id = id;
}

/// The child is left unreaped, or its number might pass to another group before the kill.
bool child_has_ended() {
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(child.id), &info, WEXITED | WNOHANG | WNOWAIT) != 0)
    return true;
  // macOS also reports a child that has only stopped.
  return info.si_pid != 0 &&
         (info.si_code == CLD_EXITED || info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED);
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

struct Process::State {
  ~State() {
    const SignalsHeld held;
    remove_child();
    child.input_file.clear();
  }

  TidyOnSignal tidy{remove_child};
  Pipe out;
  Pipe err;
};

Process::Process(std::vector<std::string> command, std::string_view input)
    : state_(std::make_unique<State>()) {
  // With SIGCHLD ignored, the exit status would be lost. And a crash must leave no core file.
  std::signal(SIGCHLD, SIG_DFL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);

  const std::string folder(environment("TMPDIR"));
  write_input_file(input_path_in(folder.empty() ? "/tmp" : folder), input);
  const bool by_name = fill_in_file(command, child.input_file);
  start_child(command, by_name ? "/dev/null" : child.input_file.c_str(), state_->out.to.get(),
              state_->err.to.get());
  state_->out.to.reset();
  state_->err.to.reset();
}

Process::~Process() = default;

Process::Output Process::wait_briefly() {
  File& out = state_->out.from;
  File& err = state_->err.from;
  std::optional<Exit> exit;
  if (child_has_ended()) {
    const SignalsHeld held;
    exit = exit_of(kill_child());
  } else {
    // With both pipes closed, the child is probably about to exit, so look again soon.
    std::array<pollfd, 2> pipes{{{out.get(), POLLIN, 0}, {err.get(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), out.is_open() || err.is_open() ? 10 : 1);
  }
  return {take_from(out), take_from(err), exit};
}

}  // namespace battleship::platform

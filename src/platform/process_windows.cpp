#include <array>
#include <filesystem>
#include <sstream>

#include "platform/process.h"
#include "platform/system_windows.h"

namespace battleship::platform {
namespace {

/// The running Process.
struct {
  Handle job;
  Handle process;
  std::wstring input_file;
} child;

void remove_child() {
  if (child.job) TerminateJobObject(child.job.get(), 1);
  if (child.process) WaitForSingleObject(child.process.get(), 5000);
  if (child.input_file.empty()) return;
  // A file that stays locked is left in the temporary folder.
  retry_briefly([] {
    return DeleteFileW(child.input_file.c_str()) != FALSE || GetLastError() == ERROR_FILE_NOT_FOUND;
  });
}

/// Joins and quotes the words so that the child's C runtime will split them back into these.
std::wstring command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return widened(line);
}

void write_input_file(const std::string& path, std::string_view input) {
  const std::wstring wide = widened(path);
  const Handle file = open(wide, GENERIC_WRITE, CREATE_NEW);
  if (file) child.input_file = wide;
  if (!file || !write_all(file.get(), input)) fail("cannot write", path);
}

/// Returns the end for the child to write to.
Handle make_pipe(Handle& from) {
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(ends.data(), &ends[1], nullptr, block_size) == FALSE)
    fail("cannot make", "a pipe");
  from = owning(ends[0]);
  SetHandleInformation(ends[1], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return owning(ends[1]);
}

/// The current folder, and then those on the PATH, where quotes may protect a semicolon.
std::vector<std::wstring> folders_to_search() {
  const std::wstring path = text_from(
      [](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(L"PATH", text, room); });
  std::vector<std::wstring> folders{L".", L""};
  bool quoted = false;
  for (const wchar_t c : path) {
    if (c == L'"') {
      quoted = !quoted;
    } else if (c == L';' && !quoted) {
      folders.emplace_back();
    } else {
      folders.back() += c;
    }
  }
  return folders;
}

/// This path with `.exe` added, or else as it is if it has an extension. Empty if neither is a
/// file. Windows itself adds nothing to a name with a dot, such as python3.12.
std::wstring program_at(const std::filesystem::path& path) {
  const auto is_file = [](const std::wstring& name) {
    const DWORD attributes = GetFileAttributesW(name.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  };
  if (is_file(path.native() + L".exe")) return path.native() + L".exe";
  return path.has_extension() && is_file(path.native()) ? path.native() : L"";
}

/// Empty if there is none. Left to itself, CreateProcessW tries the system's folders before the
/// PATH, and would start WSL's bash for Git's.
std::wstring program_called(const std::filesystem::path& name) {
  if (name.has_parent_path()) return program_at(name);
  for (const std::wstring& folder : folders_to_search()) {
    if (std::wstring program = program_at(folder / name); !program.empty()) return program;
  }
  return {};
}

/// A job holds the child and all that it starts, and they die with it.
void start_child(const std::vector<std::string>& command, STARTUPINFOW streams) {
  child.job = owning(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(child.job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);
  std::wstring line = command_line(command);
  const std::wstring program = program_called(widened(command[0]));
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.empty() ? nullptr : program.c_str(), line.data(), nullptr, nullptr,
                     TRUE, CREATE_SUSPENDED, nullptr, nullptr, &streams, &started) == FALSE) {
    throw NotStarted(command[0], condition_of(GetLastError()));
  }
  child.process = owning(started.hProcess);
  AssignProcessToJobObject(child.job.get(), started.hProcess);
  ResumeThread(owning(started.hThread).get());
}

Exit exit_of(HANDLE process) {
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  // An unhandled exception, such as an access violation, gives its code as the status.
  if (status >> 28U != 0xC)
    return {status == 0 ? Exit::Kind::Clean : Exit::Kind::Failing,
            "exit status " + std::to_string(static_cast<int>(status))};
  std::ostringstream cause;
  cause << "exception 0x" << std::hex << std::uppercase << status;
  return {Exit::Kind::Crash, cause.str()};
}

DWORD bytes_in(const Handle& pipe) {
  DWORD count = 0;
  return PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) != FALSE ? count : 0;
}

/// Takes what is in the pipe now, and no more, however fast it is refilled.
std::string take_from(const Handle& pipe) {
  const DWORD count = bytes_in(pipe);
  return count == 0 ? "" : read_some(pipe.get(), "the command's output", count);
}

}  // namespace

struct Process::State {
  ~State() {
    const std::lock_guard lock(on_ctrl_c.mutex);
    remove_child();
    child.job = child.process = nullptr;
    child.input_file.clear();
  }

  Handle out;
  Handle err;
};

Process::Process(std::vector<std::string> command, std::string_view input)
    : state_(std::make_unique<State>()) {
  // The child inherits this, so that a crash opens no dialog box.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  const std::lock_guard lock(on_ctrl_c.mutex);
  on_ctrl_c.tidy = remove_child;
  const std::wstring folder =
      text_from([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); });
  write_input_file(input_path_in(narrowed(folder)), input);
  const bool by_name = fill_in_file(command, narrowed(child.input_file));
  SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  const Handle in =
      open(by_name ? L"NUL" : child.input_file, GENERIC_READ, OPEN_EXISTING, &inherited);
  const Handle out = make_pipe(state_->out);
  const Handle err = make_pipe(state_->err);
  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = in.get();
  streams.hStdOutput = out.get();
  streams.hStdError = err.get();
  start_child(command, streams);
}

Process::~Process() = default;

Process::Output Process::wait_briefly() {
  // A pipe cannot be waited for, but the end of a process can.
  const bool idle = bytes_in(state_->out) == 0 && bytes_in(state_->err) == 0;
  std::optional<Exit> exit;
  if (WaitForSingleObject(child.process.get(), idle ? 2 : 0) == WAIT_OBJECT_0)
    exit = exit_of(child.process.get());
  return {take_from(state_->out), take_from(state_->err), exit};
}

}  // namespace battleship::platform

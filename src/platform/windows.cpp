#include "platform/platform.h"

#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// This one needs windows.h before it.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <random>
#include <sstream>
#include <system_error>
#include <utility>

#include "text/strings.h"

namespace battleship::platform {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD block_size = 65'536;
/// The console cuts a typed line to the buffer that it is read into, CR and LF included.
constexpr DWORD typed_line_buffer = 4096;

std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
  return text;
}

/// Calls a function that fills a buffer with text and returns its length. Empty if that fails.
template <class Fill>
std::wstring text_from(Fill fill) {
  constexpr DWORD longest = 32'768;
  std::wstring text(longest, L'\0');
  const DWORD length = fill(text.data(), longest);
  text.resize(length < longest ? length : 0);
  return text;
}

std::string environment(const wchar_t* name) {
  return narrowed(text_from(
      [&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(name, text, room); }));
}

[[noreturn]] void fail(std::string_view what, std::string_view name, DWORD error = GetLastError()) {
  throw Failure(std::string(what) + ' ' + printable(name) + ": " +
                std::system_category().default_error_condition(static_cast<int>(error)).message());
}

/// Owns a handle, unless it is empty.
using Handle = std::shared_ptr<void>;

Handle owning(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) return nullptr;
  return {handle, CloseHandle};
}

Handle open(const std::wstring& path, DWORD access, DWORD creation,
            SECURITY_ATTRIBUTES* security = nullptr) {
  return owning(CreateFileW(path.c_str(), access, share_all, security, creation,
                            FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// Empty for anything but a console. NUL is a device too, but has no mode.
std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != FALSE ? std::optional(mode) : std::nullopt;
}

/// Empty at the end of the input.
std::string read_some(HANDLE handle, std::string_view name, DWORD most = block_size) {
  std::string bytes(most, '\0');
  DWORD count = 0;
  if (ReadFile(handle, bytes.data(), most, &count, nullptr) == FALSE &&
      GetLastError() != ERROR_BROKEN_PIPE)
    fail("cannot read", name);
  bytes.resize(count);
  return bytes;
}

/// False, with the last error set, if it fails.
bool write_all(HANDLE handle, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == FALSE)
      return false;
  }
  return true;
}

/// The attributes that one of text/colour.h's codes, such as `1;31`, stands for.
WORD attributes_for(std::string_view code, WORD usual) {
  if (code == "0") return usual;
  unsigned attributes = usual & 0xFFF0U;
  if (code == "2" || code.starts_with("1;")) attributes |= FOREGROUND_INTENSITY;
  const auto colour = code == "2" ? 0U : static_cast<unsigned>(code.back() - '0');
  if ((colour & 1U) != 0) attributes |= FOREGROUND_RED;
  if ((colour & 2U) != 0) attributes |= FOREGROUND_GREEN;
  if ((colour & 4U) != 0) attributes |= FOREGROUND_BLUE;
  return static_cast<WORD>(attributes);
}

/// A console takes UTF-16. Not every one takes colour codes, but all take attributes.
bool write_stream(HANDLE handle, std::string_view bytes) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle, &screen) == FALSE) return write_all(handle, bytes);
  static const WORD usual = screen.wAttributes;
  while (true) {
    const std::size_t start = bytes.find("\x1B[");
    const std::wstring text = widened(bytes.substr(0, start));
    DWORD count = 0;
    if (WriteConsoleW(handle, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) ==
        FALSE)
      return false;
    const std::size_t end = bytes.find('m', start);
    if (end == std::string_view::npos) return true;
    SetConsoleTextAttribute(handle,
                            attributes_for(bytes.substr(start + 2, end - start - 2), usual));
    bytes.remove_prefix(end + 1);
  }
}

Source source_of(const Handle& file, std::string name) {
  return {[file, name = std::move(name), bytes = std::string()]() mutable {
    bytes = read_some(file.get(), name);
    return std::span<char>(bytes);
  }};
}

HANDLE standard_input() { return GetStdHandle(STD_INPUT_HANDLE); }

/// The characters that have been typed, and not yet read.
std::wstring typed_ahead() {
  DWORD count = 0;
  GetNumberOfConsoleInputEvents(standard_input(), &count);
  std::vector<INPUT_RECORD> events(count);
  if (count == 0 || PeekConsoleInputW(standard_input(), events.data(), count, &count) == FALSE)
    return {};
  std::wstring text;
  for (const INPUT_RECORD& event : std::span(events).first(count)) {
    const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
    if (event.EventType == KEY_EVENT && key.bKeyDown != FALSE && key.uChar.UnicodeChar != 0)
      text += key.uChar.UnicodeChar;
  }
  return text;
}

bool line_waiting() { return typed_ahead().find(L'\r') != std::wstring::npos; }

/// Whether a paste has another line. If its last has no line end, this presses Enter for it.
bool paste_goes_on() {
  std::wstring seen = typed_ahead();
  while (seen.find(L'\r') == std::wstring::npos) {
    Sleep(paste_pause_milliseconds);
    if (std::wstring now = typed_ahead(); now != seen) {
      seen = std::move(now);
      continue;
    }
    if (seen.empty()) return false;
    INPUT_RECORD enter{KEY_EVENT, {}};
    enter.Event.KeyEvent = {TRUE, 1, VK_RETURN, 0, {L'\r'}, 0};
    DWORD count = 0;
    return WriteConsoleInputW(standard_input(), &enter, 1, &count) != FALSE;
  }
  return true;
}

/// False at the end of the input: a line that starts with Ctrl-Z or Ctrl-D.
bool read_typed_line(std::string& bytes) {
  std::wstring line(typed_line_buffer, L'\0');
  DWORD count = 0;
  SetLastError(ERROR_SUCCESS);
  ReadConsoleW(standard_input(), line.data(), typed_line_buffer, &count, nullptr);
  // After Ctrl-C, another thread is about to end the program, unless Ctrl-C is ignored.
  if (count == 0) return GetLastError() == ERROR_OPERATION_ABORTED;
  line.resize(count);
  if (line.starts_with(L'\x1A') || line.starts_with(L'\x04')) return false;
  bytes += narrowed(line);
  return true;
}

Source keyboard_source() {
  return {[bytes = std::string(), open = true]() mutable {
            bytes.clear();
            while (open && bytes.size() < longest_paste && (bytes.empty() || paste_goes_on()))
              open = read_typed_line(bytes);
            return std::span<char>(bytes);
          },
          [] { return std::size_t{line_waiting() ? 1U : 0U}; }};
}

/// NUL, CON and named pipes.
bool is_device(const std::wstring& path) {
  return text_from([&](wchar_t* text, DWORD room) {
           return GetFullPathNameW(path.c_str(), room, text, nullptr);
         })
      .starts_with(LR"(\\.\)");
}

std::wstring behind_links(const std::wstring& path) {
  const Handle file = open(path, 0, OPEN_EXISTING);
  const std::wstring target = text_from([&](wchar_t* text, DWORD room) {
    return file ? GetFinalPathNameByHandleW(file.get(), text, room, 0) : 0;
  });
  return target.empty() ? path : target;
}

/// A new file with the permissions of the model, if that exists.
Handle create_like(const std::wstring& model, const std::wstring& path) {
  std::vector<char> permissions(block_size);
  DWORD size = 0;
  const bool known = GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, permissions.data(),
                                      block_size, &size) != FALSE;
  SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), known ? permissions.data() : nullptr,
                               FALSE};
  return open(path, GENERIC_WRITE, CREATE_NEW, &security);
}

/// What Ctrl-C must undo. Its handler runs on a thread of its own, so all else holds the mutex.
struct {
  std::mutex mutex;
  Handle job;
  Handle process;
  std::wstring input_file;
  Handle usual_screen;
  Handle own_screen;
  std::optional<DWORD> usual_mode;
} changes;

void remove_child() {
  if (changes.job) TerminateJobObject(changes.job.get(), 1);
  if (changes.process) WaitForSingleObject(changes.process.get(), 5000);
  if (!changes.input_file.empty()) DeleteFileW(changes.input_file.c_str());
}

void restore_screen() {
  if (changes.own_screen) SetConsoleActiveScreenBuffer(changes.usual_screen.get());
  if (changes.usual_mode) SetConsoleMode(standard_input(), *changes.usual_mode);
}

BOOL WINAPI tidy_and_end(DWORD /*event*/) {
  changes.mutex.lock();  // For good, so that nothing new is started.
  remove_child();
  restore_screen();
  ExitProcess(CONTROL_C_EXIT);
}

/// As the C runtime of the child will take it apart again.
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

void write_input_file(std::string_view input) {
  const std::wstring folder =
      text_from([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); });
  const std::wstring path =
      folder + L"battleship-" + std::to_wstring(std::random_device()()) + L".txt";
  const std::string name = narrowed(folder);
  const Handle file = open(path, GENERIC_WRITE, CREATE_NEW);
  if (file) changes.input_file = path;
  if (!file || !write_all(file.get(), input)) fail("cannot write a game in", name);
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

/// A job holds the child and all that it starts, and they die with it.
void start_child(const std::vector<std::string>& command, STARTUPINFOW streams) {
  changes.job = owning(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(changes.job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);
  std::wstring line = command_line(command);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &streams, &started) == FALSE) {
    fail("cannot run", command[0]);
  }
  changes.process = owning(started.hProcess);
  AssignProcessToJobObject(changes.job.get(), started.hProcess);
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

std::vector<std::string> arguments(int /*count*/, char** /*words*/) {
  // Those of main() are in the system's code page, which may not hold a file's name.
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrowed(wide[i]));
  LocalFree(wide);
  return words;
}

Console open_console() {
  SetConsoleCtrlHandler(tidy_and_end, TRUE);
  const bool typed = console_mode(standard_input()).has_value();
  static InputStream in(typed ? keyboard_source() : source_of(owning(standard_input()), "<stdin>"));
  static OutputStream out([](std::string_view bytes) {
    if (write_stream(GetStdHandle(STD_OUTPUT_HANDLE), bytes)) return;
    // A closed pipe ends the program quietly, as SIGPIPE would.
    const DWORD error = GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
      ExitProcess(1);
    fail("cannot write", "the output", error);
  });
  static OutputStream err([](std::string_view bytes) {
    write_stream(changes.own_screen ? changes.own_screen.get() : GetStdHandle(STD_ERROR_HANDLE),
                 bytes);
  });
  err << std::unitbuf;
  Console console{in, out, err};
  console.out_is_terminal = console_mode(GetStdHandle(STD_OUTPUT_HANDLE)).has_value();
  if (typed) console.keyboard = Keyboard{typed_line_buffer - 1};
  if (environment(L"NO_COLOR").empty() && environment(L"TERM") != "dumb" &&
      console_mode(GetStdHandle(STD_ERROR_HANDLE))) {
    console.colour = Colour::On;
  }
  return console;
}

std::string with_home_folder(const std::string& path) {
  const std::string home = environment(L"USERPROFILE");
  return (path.starts_with("~/") || path.starts_with("~\\")) && !home.empty()
             ? home + path.substr(1)
             : path;
}

Source open_file(const std::string& path) {
  std::error_code ignored;
  if (is_directory(path_of(path), ignored))
    throw Failure("cannot read " + printable(path) + ": Is a directory");
  const std::wstring wide = widened(path);
  const Handle file = open(wide, GENERIC_READ, OPEN_EXISTING);
  if (!file) fail("cannot open", path);
  return source_of(file, path);
}

void check_writable(const std::string& path) {
  const std::wstring wide = widened(path);
  if (is_device(wide)) return;
  const bool existed = GetFileAttributesW(wide.c_str()) != INVALID_FILE_ATTRIBUTES;
  const std::lock_guard lock(changes.mutex);
  if (!open(wide, GENERIC_WRITE, OPEN_ALWAYS)) fail("cannot write", path);
  if (!existed) DeleteFileW(wide.c_str());
}

Replacement replace_file(const std::string& path, std::string_view bytes) {
  if (is_device(widened(path))) return Replacement::NotPossible;
  const std::wstring target = behind_links(widened(path));
  const std::wstring draft = target + L".saving";
  const std::lock_guard lock(changes.mutex);
  DeleteFileW(draft.c_str());
  Handle file = create_like(target, draft);
  if (!file && GetLastError() == ERROR_ACCESS_DENIED) return Replacement::NotPossible;
  if (file && write_all(file.get(), bytes) && FlushFileBuffers(file.get()) != FALSE) {
    file.reset();
    // A virus scanner or an indexer may hold either file for a moment.
    for (int attempt = 0; attempt < 20; ++attempt) {
      if (attempt > 0) Sleep(10);
      if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE)
        return Replacement::Done;
    }
  }
  const DWORD error = GetLastError();
  DeleteFileW(draft.c_str());
  fail("cannot write", path, error);
}

void write_in_place(const std::string& path, std::string_view bytes) {
  const std::wstring wide = widened(path);
  const Handle file = open(wide, GENERIC_WRITE, is_device(wide) ? OPEN_EXISTING : CREATE_ALWAYS);
  if (!file || !write_all(file.get(), bytes)) fail("cannot write", path);
}

struct Process::State {
  State() = default;
  ~State() {
    const std::lock_guard lock(changes.mutex);
    remove_child();
    changes.job = changes.process = nullptr;
    changes.input_file.clear();
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  Handle out;
  Handle err;
};

Process::Process(std::vector<std::string> command, std::string_view input)
    : state_(std::make_unique<State>()) {
  SetErrorMode(SEM_FAILCRITICALERRORS |
               SEM_NOGPFAULTERRORBOX);  // The child's crash needs no click.
  const std::lock_guard lock(changes.mutex);
  write_input_file(input);
  const bool by_name = fill_in_file(command, narrowed(changes.input_file));
  SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  const Handle in =
      open(by_name ? L"NUL" : changes.input_file, GENERIC_READ, OPEN_EXISTING, &inherited);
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

Process::News Process::wait_briefly() {
  // A pipe cannot be waited for, but the end of a process can.
  const bool idle = bytes_in(state_->out) == 0 && bytes_in(state_->err) == 0;
  std::optional<Exit> exit;
  if (WaitForSingleObject(changes.process.get(), idle ? 2 : 0) == WAIT_OBJECT_0)
    exit = exit_of(changes.process.get());
  return {take_from(state_->out), take_from(state_->err), exit};
}

struct PrivateScreen::State {
  bool separate = false;
};

PrivateScreen::PrivateScreen() : state_(std::make_unique<State>()) {
  const std::lock_guard lock(changes.mutex);
  constexpr DWORD access = GENERIC_READ | GENERIC_WRITE;
  changes.usual_mode = console_mode(standard_input());
  if (console_mode(GetStdHandle(STD_ERROR_HANDLE))) {
    changes.usual_screen = open(L"CONOUT$", access, OPEN_EXISTING);
    changes.own_screen = owning(CreateConsoleScreenBuffer(
        access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr));
  }
  state_->separate =
      changes.own_screen && SetConsoleActiveScreenBuffer(changes.own_screen.get()) != FALSE;
  if (state_->separate) return;
  changes.own_screen = nullptr;
  SetConsoleMode(standard_input(), changes.usual_mode.value_or(0) & ~DWORD{ENABLE_ECHO_INPUT});
}

PrivateScreen::~PrivateScreen() {
  const std::lock_guard lock(changes.mutex);
  restore_screen();
  changes.own_screen = changes.usual_screen = nullptr;
  changes.usual_mode.reset();
}

bool PrivateScreen::is_separate() const { return state_->separate; }

void PrivateScreen::clear() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  DWORD count = 0;
  GetConsoleScreenBufferInfo(changes.own_screen.get(), &screen);
  FillConsoleOutputCharacterW(changes.own_screen.get(), L' ',
                              static_cast<DWORD>(screen.dwSize.X * screen.dwSize.Y), {0, 0},
                              &count);
  SetConsoleCursorPosition(changes.own_screen.get(), {0, 0});
}

}  // namespace battleship::platform

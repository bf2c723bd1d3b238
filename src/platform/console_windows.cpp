#include <cstdlib>
#include <utility>

#include "platform/console_system.h"
#include "platform/system_windows.h"
// This one needs windows.h before it.
#include <shellapi.h>

namespace battleship::platform {
namespace {

/// The console cuts a typed line to the buffer that it is read into, CR and LF included.
constexpr DWORD typed_line_buffer = 4096;

/// Empty for anything but a console. NUL is a device too, but has no mode.
std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != FALSE ? std::optional(mode) : std::nullopt;
}

/// A console takes UTF-16.
bool write_stream(HANDLE handle, std::string_view bytes) {
  if (!console_mode(handle)) return write_all(handle, bytes);
  const std::wstring text = widened(bytes);
  DWORD count = 0;
  return WriteConsoleW(handle, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) !=
         FALSE;
}

HANDLE standard_error() { return GetStdHandle(STD_ERROR_HANDLE); }
HANDLE standard_input() { return GetStdHandle(STD_INPUT_HANDLE); }

/// The characters that have been typed, and not yet read. `get` peeks at them, or takes them.
std::wstring typed_ahead(decltype(&PeekConsoleInputW) get = PeekConsoleInputW) {
  DWORD count = 0;
  GetNumberOfConsoleInputEvents(standard_input(), &count);
  std::vector<INPUT_RECORD> events(count);
  if (count == 0 || get(standard_input(), events.data(), count, &count) == FALSE) return {};
  std::wstring text;
  for (const INPUT_RECORD& event : std::span(events).first(count)) {
    const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
    if (event.EventType == KEY_EVENT && key.bKeyDown != FALSE && key.uChar.UnicodeChar != 0)
      text += key.uChar.UnicodeChar;
  }
  return text;
}

bool line_waiting() { return typed_ahead().find(L'\r') != std::wstring::npos; }

/// Whether another whole line of a paste is waiting. If only part of one is, that is added to
/// `bytes` and echoed.
bool paste_goes_on(std::string& bytes) {
  for (std::wstring seen = typed_ahead(); seen.find(L'\r') == std::wstring::npos;) {
    Sleep(paste_pause_milliseconds);
    const std::wstring before = std::exchange(seen, typed_ahead());
    if (seen != before) continue;
    const std::string unended = narrowed(typed_ahead(ReadConsoleInputW));
    bytes += unended;
    if ((console_mode(standard_input()).value_or(0) & ENABLE_ECHO_INPUT) != 0) write_error(unended);
    return false;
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
            while (open && bytes.size() < longest_paste && (bytes.empty() || paste_goes_on(bytes)))
              open = read_typed_line(bytes);
            return std::span<char>(bytes);
          },
          [] { return std::size_t{line_waiting() ? 1U : 0U}; }};
}

/// Empties this program's list of typed lines, from which Up and F7 would recall the other player's
/// positions. The shell has a list of its own, which stays.
void forget_typed_lines() {
  const std::wstring program =
      text_from([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
  ExpungeConsoleCommandHistoryW(program.substr(program.find_last_of(L"\\/") + 1).data());
}

/// How the console was, where this program has changed it.
struct {
  std::optional<DWORD> error_mode;
  // While a PrivateScreen lives.
  std::optional<DWORD> input_mode;
} usual;

void restore_screen() {
  if (!usual.input_mode) return;
  if (PrivateScreen::is_separate()) write_error(std::string(wipe_screen).append(to_usual_screen));
  forget_typed_lines();
  SetConsoleMode(standard_input(), *std::exchange(usual.input_mode, std::nullopt));
}

void restore_error_mode() {
  if (usual.error_mode) SetConsoleMode(standard_error(), *usual.error_mode);
}

[[noreturn]] void tidy_and_end(DWORD status) {
  on_ctrl_c.mutex.lock();  // Never unlocked, so the main thread can start nothing new.
  on_ctrl_c.tidy();
  restore_error_mode();
  ExitProcess(status);
}

BOOL WINAPI handle_ctrl_c(DWORD /*event*/) { tidy_and_end(CONTROL_C_EXIT); }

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

Streams open_streams() {
  SetConsoleCtrlHandler(handle_ctrl_c, TRUE);
  std::atexit(restore_error_mode);
  const bool out_is_terminal = console_mode(GetStdHandle(STD_OUTPUT_HANDLE)).has_value();
  const bool err_is_terminal = console_mode(standard_error()).has_value();
  if (console_mode(standard_input()))
    return {keyboard_source(), Keyboard{typed_line_buffer - 1}, out_is_terminal, err_is_terminal};
  return {source_of(owning(standard_input()), "<stdin>"), std::nullopt, out_is_terminal,
          err_is_terminal};
}

void write_output(std::string_view bytes) {
  if (write_stream(GetStdHandle(STD_OUTPUT_HANDLE), bytes)) return;
  // A closed pipe ends the program quietly, as SIGPIPE would.
  const DWORD error = GetLastError();
  if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
    tidy_and_end(1);
  fail("cannot write", "the output", error);
}

void write_error(std::string_view bytes) { write_stream(standard_error(), bytes); }

bool error_takes_codes() {
  constexpr DWORD codes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  const std::optional<DWORD> mode = console_mode(standard_error());
  if (mode && (*mode & codes) != codes) usual.error_mode = mode;
  return mode && SetConsoleMode(standard_error(), *mode | codes) != FALSE;
}

struct PrivateScreen::State {};

PrivateScreen::PrivateScreen() {
  const std::lock_guard lock(on_ctrl_c.mutex);
  on_ctrl_c.tidy = restore_screen;
  usual.input_mode = console_mode(standard_input()).value_or(0);
  if (is_separate()) {
    write_error(to_own_screen);
  } else {
    SetConsoleMode(standard_input(), *usual.input_mode & ~DWORD{ENABLE_ECHO_INPUT});
  }
}

PrivateScreen::~PrivateScreen() {
  const std::lock_guard lock(on_ctrl_c.mutex);
  restore_screen();
}

void PrivateScreen::clear() {
  write_error(wipe_screen);
  forget_typed_lines();
}

}  // namespace battleship::platform

#include "platform/console.h"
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

/// Whether a paste has another whole line. If not, what there is of one is taken, and echoed.
bool paste_goes_on(std::string& bytes) {
  for (std::wstring seen = typed_ahead(); seen.find(L'\r') == std::wstring::npos;) {
    Sleep(paste_pause_milliseconds);
    const std::wstring before = std::exchange(seen, typed_ahead());
    if (seen != before) continue;
    const std::string unended = narrowed(typed_ahead(ReadConsoleInputW));
    bytes += unended;
    if ((console_mode(standard_input()).value_or(0) & ENABLE_ECHO_INPUT) != 0)
      write_stream(GetStdHandle(STD_ERROR_HANDLE), unended);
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

/// What the living PrivateScreen has changed.
struct {
  Handle usual_screen;
  Handle own_screen;
  std::optional<DWORD> usual_mode;
} changes;

void restore_screen() {
  if (changes.own_screen) SetConsoleActiveScreenBuffer(changes.usual_screen.get());
  if (changes.usual_mode) SetConsoleMode(standard_input(), *changes.usual_mode);
}

BOOL WINAPI tidy_and_end(DWORD /*event*/) {
  on_ctrl_c.mutex.lock();  // For good, so that nothing new is started.
  on_ctrl_c.tidy();
  ExitProcess(CONTROL_C_EXIT);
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

struct PrivateScreen::State {
  bool separate = false;
};

PrivateScreen::PrivateScreen() : state_(std::make_unique<State>()) {
  const std::lock_guard lock(on_ctrl_c.mutex);
  on_ctrl_c.tidy = restore_screen;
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
  const std::lock_guard lock(on_ctrl_c.mutex);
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

#pragma once

#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <mutex>
#include <system_error>

#include "text/streams.h"
#include "text/strings.h"

// What the code for the console, files and processes shares on Windows.
namespace battleship::platform {

inline constexpr DWORD block_size = 65'536;

/// Ctrl-C's handler runs on a thread of its own. Code that it must not interrupt holds the mutex.
struct OnCtrlC {
  std::mutex mutex;
  /// The handler calls this before it ends the program. A Process sets it to kill its child and
  /// remove the game's file, and a PrivateScreen to bring the usual screen back.
  void (*tidy)() = [] {};
};
inline OnCtrlC on_ctrl_c;

inline std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

inline std::string narrowed(std::wstring_view wide) {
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

inline std::error_condition condition_of(DWORD error) {
  return std::system_category().default_error_condition(static_cast<int>(error));
}

[[noreturn]] inline void fail(std::string_view what, std::string_view name,
                              DWORD error = GetLastError()) {
  throw Failure(std::string(what) + ' ' + printable(name) + ": " + condition_of(error).message());
}

/// Owns a handle, unless it is empty.
using Handle = std::shared_ptr<void>;

inline Handle owning(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) return nullptr;
  return {handle, CloseHandle};
}

inline Handle open(const std::wstring& path, DWORD access, DWORD creation,
                   SECURITY_ATTRIBUTES* security = nullptr) {
  constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return owning(CreateFileW(path.c_str(), access, share_all, security, creation,
                            FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// Repeats a call on a file until it returns true, for a fifth of a second at most. A virus scanner
/// or a process that is still dying may hold the file for a moment.
template <class Call>
bool retry_briefly(Call call) {
  for (int attempt = 1; attempt < 20; ++attempt) {
    if (call()) return true;
    Sleep(10);
  }
  return call();
}

/// Empty at the end of the input.
inline std::string read_some(HANDLE handle, std::string_view name, DWORD most = block_size) {
  std::string bytes(most, '\0');
  DWORD count = 0;
  if (ReadFile(handle, bytes.data(), most, &count, nullptr) == FALSE &&
      GetLastError() != ERROR_BROKEN_PIPE)
    fail("cannot read", name);
  bytes.resize(count);
  return bytes;
}

/// False, with the last error set, if it fails.
inline bool write_all(HANDLE handle, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == FALSE)
      return false;
  }
  return true;
}

inline Source source_of(const Handle& file, std::string name) {
  return {[file, name = std::move(name), bytes = std::string()]() mutable {
    bytes = read_some(file.get(), name);
    return std::span<char>(bytes);
  }};
}

}  // namespace battleship::platform

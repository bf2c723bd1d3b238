#include <vector>

#include "platform/files.h"
#include "platform/system_windows.h"

namespace battleship::platform {
namespace {

/// NUL, CON and named pipes. Ask this before `status` or `is_directory`: under MSVC they open the
/// path, which would use up a named pipe's one connection.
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

/// Whether a new file can be made at this path. If not, the last error says why. The trial file is
/// deleted through its handle, so another window's file cannot be deleted in its place.
bool can_make(const std::wstring& path) {
  return owning(CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                            FILE_FLAG_DELETE_ON_CLOSE, nullptr)) != nullptr;
}

}  // namespace

std::string home_folder() {
  return narrowed(text_from([](wchar_t* text, DWORD room) {
    return GetEnvironmentVariableW(L"USERPROFILE", text, room);
  }));
}

bool is_file(const std::string& path) {
  if (is_device(widened(path))) return true;
  std::error_code ignored;
  const std::filesystem::file_status found = status(path_of(path), ignored);
  return exists(found) && !is_directory(found);
}

Source open_file(const std::string& path) {
  const std::wstring wide = widened(path);
  std::error_code ignored;
  if (!is_device(wide) && is_directory(path_of(path), ignored))
    throw Failure("cannot read " + printable(path) + ": " +
                  make_error_condition(std::errc::is_a_directory).message());
  const Handle file = open(wide, GENERIC_READ, OPEN_EXISTING);
  if (!file) fail("cannot open", path);
  return source_of(file, path);
}

// A file that holds this program's output is not known as a stream here. cmd.exe does not share the
// file that it redirects to, so `check_writable` refuses that path. Git Bash does share it, so
// there the save fails later, with its warning, and nothing is lost.
bool is_stream(const std::string& path) { return is_device(widened(path)); }

void check_writable(const std::string& path) {
  const std::wstring wide = widened(path);
  if (is_device(wide)) return;
  // On NTFS, "game 12:30.txt" is a stream of the file "game 12". It can be made and written, but no
  // draft can be renamed to it.
  if (path_of(path).filename().native().find(L':') != std::wstring::npos)
    throw Failure("cannot write " + printable(path) +
                  ": on Windows, a file's name cannot hold ':'");
  const std::lock_guard lock(on_ctrl_c.mutex);
  if (!open(wide, GENERIC_WRITE, OPEN_EXISTING)) {
    if (GetLastError() != ERROR_FILE_NOT_FOUND || !can_make(wide)) fail("cannot write", path);
    return;
  }
  if (!can_make(draft_for(behind_links(wide)).wstring()))
    refuse_to_replace(path, "no file can be made in its folder");
  if (!open(wide, DELETE, OPEN_EXISTING)) refuse_to_replace(path, "it may not be removed");
}

void replace_file(const std::string& path, std::string_view bytes) {
  const std::wstring target = behind_links(widened(path));
  const std::wstring draft = draft_for(target).wstring();
  const std::lock_guard lock(on_ctrl_c.mutex);
  Handle file = create_like(target, draft);
  if (!file) fail("cannot write", path);
  if (write_all(file.get(), bytes) && FlushFileBuffers(file.get()) != FALSE) {
    file.reset();
    const auto move = [&] {
      return MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE;
    };
    if (retry_briefly(move)) return;
  }
  const DWORD error = GetLastError();
  DeleteFileW(draft.c_str());
  fail("cannot write", path, error);
}

void write_to_stream(const std::string& path, std::string_view bytes) {
  const Handle file = open(widened(path), GENERIC_WRITE, OPEN_EXISTING);
  if (!file || !write_all(file.get(), bytes)) fail("cannot write", path);
}

}  // namespace battleship::platform

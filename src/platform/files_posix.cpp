#include <fcntl.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <csignal>
#include <cstdio>
#include <optional>

#include "platform/files.h"
#include "platform/system_posix.h"
#include "text/strings.h"

namespace battleship::platform {
namespace {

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
  if (stat(path.c_str(), &named) != 0) return std::nullopt;
  // On macOS, /dev/stdout shows its file's device only once it is open. Only a regular file is
  // opened, since opening a pipe would block, or end its reader.
  if (const File file(S_ISREG(named.st_mode) ? open(path.c_str(), O_WRONLY) : -1); file.is_open())
    fstat(file.get(), &named);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fstat(stream, &own) == 0 && named.st_dev == own.st_dev && named.st_ino == own.st_ino)
      return stream;
  }
  return std::nullopt;
}

/// Whether a file can be made beside this one. If not, errno says why.
bool has_room_for_a_draft(const std::filesystem::path& target) {
  const std::filesystem::path draft = draft_for(target);
  if (!File(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600)).is_open()) return false;
  unlink(draft.c_str());
  return true;
}

/// Throws if a draft could not be renamed to take the place of this regular file.
void check_replaceable(const std::string& path, const FileStatus& file) {
  const std::filesystem::path target = behind_links(path);
  if (!has_room_for_a_draft(target)) {
    refuse_to_replace(
        path, "no file can be made in its folder (" + std::generic_category().message(errno) + ')');
  }

  // This must come before the link below, which only the same people could remove again.
  FileStatus folder{};
  const uid_t user = geteuid();
  if (stat((target.parent_path() / ".").c_str(), &folder) == 0 && (folder.st_mode & S_ISVTX) != 0 &&
      user != 0 && user != file.st_uid && user != folder.st_uid)
    refuse_to_replace(path, "in that folder only its owner may do so");

  // A link cannot cross a mount point, just as a rename cannot.
  const std::filesystem::path probe = draft_for(target);
  if (link(target.c_str(), probe.c_str()) == 0) {
    unlink(probe.c_str());
  } else if (errno == EXDEV) {
    refuse_to_replace(path, "it is mounted apart from its folder");
  }
}

/// On Linux, gives the draft the file's access control list. If the file has none, the draft loses
/// any that it took from its folder. False if the draft could not be made to match.
bool copy_access_list([[maybe_unused]] const std::string& path,
                      [[maybe_unused]] const File& draft) {
#ifdef __linux__
  constexpr const char* name = "system.posix_acl_access";
  constexpr std::size_t largest_attribute = 65'536;
  std::string list(largest_attribute, '\0');
  const ssize_t size = getxattr(path.c_str(), name, list.data(), list.size());
  if (size > 0)
    return fsetxattr(draft.get(), name, list.data(), static_cast<std::size_t>(size), 0) == 0;
  // A disk with no such lists refuses this call too, and then the draft has none either.
  return fremovexattr(draft.get(), name) == 0 || fgetxattr(draft.get(), name, nullptr, 0) <= 0;
#else
  return true;
#endif
}

}  // namespace

bool is_file(const std::string& path) {
  FileStatus status{};
  return stat(path.c_str(), &status) == 0 && !S_ISDIR(status.st_mode);
}

Source open_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("cannot open " + printable(path));
  return source_of(std::make_shared<File>(descriptor), printable(path));
}

std::string home_folder() { return std::string(environment("HOME")); }

bool is_stream(const std::string& path) {
  FileStatus status{};
  return (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) || own_stream_at(path);
}

void check_writable(const std::string& path) {
  const std::string what = "cannot write " + printable(path);
  FileStatus status{};
  if (own_stream_at(path)) return;
  const SignalsHeld held;
  if (stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT || path.empty() || !has_room_for_a_draft(behind_links(path))) fail(what);
    return;
  }
  // A named pipe is not opened as a test, since closing it would end its reader's input.
  if (S_ISFIFO(status.st_mode)) {
    if (access(path.c_str(), W_OK) != 0) fail(what);
    return;
  }
  if (!File(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY)).is_open()) fail(what);
  if (S_ISREG(status.st_mode)) check_replaceable(path, status);
}

void replace_file(const std::string& path, std::string_view bytes) {
  FileStatus old{};
  const bool existed = stat(path.c_str(), &old) == 0;
  const std::filesystem::path target = behind_links(path);
  // A link such as /dev/fd/3 still leads to the old file once that has been replaced, though the
  // name that it gives does not.
  if (std::error_code error; existed && target != path && !equivalent(target, path, error))
    refuse_to_replace(path, "it no longer has a name");
  const std::filesystem::path draft = draft_for(target);
  const SignalsHeld held;
  File file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, existed ? 0600 : 0666));
  if (!file.is_open()) fail("cannot write " + printable(path));
  if (existed) {
    // Any of these may fail, as on a disk with no permissions. The group has a call of its own, as
    // any of its members may set it, while only the superuser may give a file to another owner.
    [[maybe_unused]] const int group = fchown(file.get(), static_cast<uid_t>(-1), old.st_gid);
    [[maybe_unused]] const int owner = fchown(file.get(), old.st_uid, static_cast<gid_t>(-1));
    // Under another list the same mode could let more people in, so then only the owner's part
    // stays.
    const bool same_list = copy_access_list(path, file);
    fchmod(file.get(), old.st_mode & (same_list ? 0777U : 0700U));
  }
  // Some shared folders refuse to rename an open file, and some report a failed write only at
  // close.
  if (write_all(file.get(), bytes) && fsync(file.get()) == 0 && file.close() &&
      rename(draft.c_str(), target.c_str()) == 0) {
    return;
  }
  const int error = errno;
  file.reset();
  unlink(draft.c_str());
  fail("cannot write " + printable(path), error);
}

void write_to_stream(const std::string& path, std::string_view bytes) {
  // To open standard output again would wipe the transcript.
  const std::optional<int> stream = own_stream_at(path);
  const File file(stream ? dup(*stream) : open(path.c_str(), O_WRONLY | O_NOCTTY));
  if (!file.is_open()) fail("cannot write " + printable(path));
  // If the reader has gone, SIGPIPE would end the program before it could show what was not saved.
  const auto usual = std::signal(SIGPIPE, SIG_IGN);
  const bool written = write_all(file.get(), bytes);
  const int error = errno;
  std::signal(SIGPIPE, usual);
  if (!written) fail("cannot write " + printable(path), error);
}

}  // namespace battleship::platform

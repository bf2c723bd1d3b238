#include "text/streams.h"

#include <utility>

namespace battleship {
namespace {

using Traits = std::char_traits<char>;

/// Smaller writes are gathered up to this size, and larger ones go straight to the sink.
constexpr std::size_t gathered_bytes = std::size_t{16} * 1024;

}  // namespace

InputStream::InputStream(Source source) : std::istream(this), source_(std::move(source)) {
  exceptions(badbit);
}

Traits::int_type InputStream::underflow() {
  const std::span<char> bytes = source_.read();
  setg(bytes.data(), bytes.data(), bytes.data() + bytes.size());
  return bytes.empty() ? Traits::eof() : Traits::to_int_type(bytes.front());
}

std::streamsize InputStream::showmanyc() { return static_cast<std::streamsize>(source_.ready()); }

OutputStream::OutputStream(Sink sink) : std::ostream(this), sink_(std::move(sink)) {
  exceptions(badbit);
}

Traits::int_type OutputStream::overflow(Traits::int_type byte) {
  if (byte != Traits::eof()) pending_ += Traits::to_char_type(byte);
  return Traits::not_eof(byte);
}

std::streamsize OutputStream::xsputn(const char* bytes, std::streamsize count) {
  const std::string_view text(bytes, static_cast<std::size_t>(count));
  if (pending_.size() + text.size() >= gathered_bytes) sync();
  if (text.size() >= gathered_bytes) {
    sink_(text);
  } else {
    pending_ += text;
  }
  return count;
}

int OutputStream::sync() {
  if (!pending_.empty()) sink_(std::exchange(pending_, {}));
  return 0;
}

}  // namespace battleship

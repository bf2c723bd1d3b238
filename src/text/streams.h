#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <ostream>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

// Streams over plain functions. The standard ones differ between libraries: libc++ reports a failed
// read as the end of the input, and reads std::cin a byte at a time.
namespace battleship {

/// The command cannot finish, as after a failed read or write: exit status 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Source {
  /// Waits for more bytes, which stay valid until the next call. Empty at the end.
  std::function<std::span<char>()> read;
  /// How many bytes are known to be there without waiting.
  std::function<std::size_t()> ready = [] { return std::size_t{0}; };
};

using Sink = std::function<void(std::string_view)>;

/// An exception from the source is passed on to the code that reads the stream.
class InputStream : private std::streambuf, public std::istream {
 public:
  explicit InputStream(Source source);

 private:
  std::streambuf::int_type underflow() override;
  std::streamsize showmanyc() override;

  Source source_;
};

/// An exception from the sink is passed on to the code that writes. The destructor does not flush.
class OutputStream : private std::streambuf, public std::ostream {
 public:
  explicit OutputStream(Sink sink);

 private:
  std::streambuf::int_type overflow(std::streambuf::int_type byte) override;
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int sync() override;

  Sink sink_;
  std::string pending_;
};

}  // namespace battleship

#include <cstdlib>

#include "platform/console_system.h"

namespace battleship::platform {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

namespace {

bool may_send_codes() { return environment("TERM") != "dumb" && error_takes_codes(); }

}  // namespace

Console open_console() {
  const Streams streams = open_streams();
  static InputStream in(streams.in);
  static OutputStream out(write_output);
  static OutputStream err(write_error);
  err << std::unitbuf;
  const Colour colour =
      environment("NO_COLOR").empty() && may_send_codes() ? Colour::On : Colour::Off;
  return {in, out, err, streams.keyboard, colour, streams.out_is_terminal, streams.err_is_terminal};
}

bool PrivateScreen::is_separate() { return may_send_codes(); }

}  // namespace battleship::platform

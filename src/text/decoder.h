#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace battleship {

/// Turns bytes into UTF-8 as they arrive. A byte order mark picks the encoding and is dropped.
/// UTF-8 passes unchecked; broken UTF-16 becomes U+FFFD, which no field accepts.
class Decoder {
 public:
  void decode(std::string_view bytes, std::string& text);

  /// Call at the end of the input. A half-read character becomes U+FFFD, and a last Ctrl-Z goes.
  void finish(std::string& text);

 private:
  enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

  void detect_encoding();
  void decode_pending_utf16(std::string& text);

  std::optional<Encoding> encoding_;
  std::string pending_;
};

struct Character {
  char32_t code = 0;
  std::size_t length = 0;
};

/// The character that `text` starts with; empty if that is not UTF-8.
std::optional<Character> first_character(std::string_view text);

// Here a byte that is not UTF-8 counts as a character of its own.
std::size_t character_length(std::string_view text);
std::size_t count_characters(std::string_view text);

/// The offset of the first sign that decoded text is RTF, PDF or binary.
std::optional<std::size_t> find_non_text(std::string_view text);

}  // namespace battleship

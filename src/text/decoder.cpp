#include "text/decoder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace battleship {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr std::string_view end_of_file_mark = "\x1A";

constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }
constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

/// The smallest code that takes 2, 3 and 4 bytes in UTF-8.
constexpr std::array<char32_t, 3> length_starts{0x80, 0x800, 0x10000};

std::size_t utf8_length(char32_t code) {
  return 1 + static_cast<std::size_t>(std::ranges::count_if(
                 length_starts, [&](char32_t start) { return code >= start; }));
}

void append_utf8(std::string& text, char32_t code) {
  std::size_t length = utf8_length(code);
  const char32_t lead = length == 1 ? 0 : (0xFF00U >> length) & 0xFFU;
  text += static_cast<char>(lead | (code >> (6 * --length)));
  while (length > 0) text += static_cast<char>(0x80U | ((code >> (6 * --length)) & 0x3FU));
}

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
  if (encoding_ == Encoding::Utf8) {
    text += bytes;
    return;
  }
  pending_ += bytes;
  if (!encoding_) detect_encoding();
  if (encoding_ == Encoding::Utf8) {
    text += std::exchange(pending_, {});
  } else if (encoding_) {
    decode_pending_utf16(text);
  }
}

void Decoder::finish(std::string& text) {
  const std::string rest = std::exchange(pending_, {});
  if (!rest.empty() && rest != end_of_file_mark) append_utf8(text, replacement);
  if (text.ends_with(end_of_file_mark)) text.pop_back();
}

void Decoder::detect_encoding() {
  constexpr std::array<std::pair<std::string_view, Encoding>, 3> marks{
      {{"\xEF\xBB\xBF", Encoding::Utf8},
       {"\xFF\xFE", Encoding::Utf16Little},
       {"\xFE\xFF", Encoding::Utf16Big}}};
  for (const auto& [mark, encoding] : marks) {
    if (pending_.starts_with(mark)) {
      pending_.erase(0, mark.size());
      encoding_ = encoding;
      return;
    }
    if (mark.starts_with(pending_)) return;  // Too early to tell.
  }
  encoding_ = Encoding::Utf8;
}

void Decoder::decode_pending_utf16(std::string& text) {
  const auto unit_at = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(pending_[at]);
    const char32_t second = static_cast<unsigned char>(pending_[at + 1]);
    return encoding_ == Encoding::Utf16Big ? first << 8U | second : second << 8U | first;
  };
  std::size_t at = 0;
  for (; at + 2 <= pending_.size(); at += 2) {
    char32_t code = unit_at(at);
    if (is_high_surrogate(code)) {
      if (at + 4 > pending_.size()) break;
      if (is_low_surrogate(unit_at(at + 2))) {
        at += 2;
        code = 0x10000 + ((code - 0xD800) << 10U) + (unit_at(at) - 0xDC00);
      }
    }
    append_utf8(text, is_surrogate(code) ? replacement : code);
  }
  pending_.erase(0, at);
}

std::optional<Character> first_character(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return Character{lead, 1};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80) return std::nullopt;
    code = code << 6U | (bits & 0x3FU);
  }
  if (utf8_length(code) != length || is_surrogate(code) || code > 0x10FFFF) return std::nullopt;
  return Character{code, length};
}

std::size_t character_length(std::string_view text) {
  const std::optional<Character> character = first_character(text);
  return character ? character->length : 1;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(character_length(text));
  return count;
}

std::optional<std::size_t> find_non_text(std::string_view text) {
  for (const std::string_view signature : {"{\\rtf", "%PDF", "PK\3\4", "\x89PNG", "\x1F\x8B"}) {
    if (text.starts_with(signature)) return 0;
  }
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) return nul;

  // Many bytes that are not UTF-8 may be text in an old encoding, such as Windows-1251. It is
  // binary only if there is a control byte among them.
  const std::string_view sample = text.substr(0, 1024);
  std::optional<std::size_t> first_control;
  std::size_t strays = 0;
  for (std::size_t at = 0; at < sample.size();) {
    const std::optional<Character> character = first_character(sample.substr(at));
    const bool control =
        character && character->code < ' ' && (character->code < '\t' || character->code > '\r');
    if (control && !first_control) first_control = at;
    if (control || !character) ++strays;
    at += character ? character->length : 1;
  }
  return strays * 4 > sample.size() ? first_control : std::nullopt;
}

}  // namespace battleship

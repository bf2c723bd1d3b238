#include "input/game_file.h"

#include <algorithm>
#include <istream>
#include <utility>
#include <vector>

#include "input/diagnostic.h"
#include "input/game_reader.h"
#include "input/markup.h"
#include "input/messages.h"
#include "text/decoder.h"

namespace battleship {
namespace {

constexpr std::size_t max_input_bytes = std::size_t{64} * 1024 * 1024;

void check_size(std::size_t bytes) {
  if (bytes > max_input_bytes) refuse(Snippet(), messages::too_large());
}

/// Hands each line, ended by LF, CRLF, CR or the end of the text, to `visit`.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  // The next LF and the next CR are remembered. Otherwise each line of a file with no CR would
  // search the whole rest of the file for one.
  std::size_t feed = text.find('\n');
  std::size_t carriage = text.find('\r');
  for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
    if (feed < start) feed = text.find('\n', start);
    if (carriage < start) carriage = text.find('\r', start);
    const std::size_t end = std::min({feed, carriage, text.size()});
    visit(Snippet(text.substr(start, end - start), number));
    start = end + (end == carriage && feed == end + 1 ? 2 : 1);
  }
}

void check_plain_text(std::string_view text) {
  const std::optional<std::size_t> offset = find_non_text(text);
  if (!offset) return;
  for_each_line(text, [&](Snippet line) {
    const auto start = static_cast<std::size_t>(line.text().data() - text.data());
    if (*offset < start + line.size()) {
      refuse(line.part(*offset - start, 1), messages::not_plain_text());
    }
  });
}

ParsedGame with_one_warning(GameFile file) {
  if (file.unfinished) return {std::move(file.config), file.unfinished};
  return {std::move(file.config), file.outside_area ? file.outside_area : file.unread_rest};
}

}  // namespace

bool is_unfinished_mark(Snippet comment) {
  if (comment.empty()) return false;
  Snippet words = content_of(comment.part(1));
  return equals_ignoring_case(words.take_word().text(), "unfinished") && words.blank();
}

std::string read_text(std::istream& in) {
  if (!in) throw std::ios_base::failure("cannot read the game");
  std::string text;
  // A file's stream knows how much is to come, which saves growing the text by copying.
  text.reserve(static_cast<std::size_t>(
      std::clamp<std::streamsize>(in.rdbuf()->in_avail(), 0, max_input_bytes)));
  Decoder decoder;
  std::vector<char> block(std::size_t{64} * 1024);
  for (std::size_t total = 0; in;) {
    try {
      in.read(block.data(), static_cast<std::streamsize>(block.size()));
    } catch (const std::ios_base::failure&) {
      // The caller may have asked for exceptions, which the end of the stream also raises.
      if (in.bad()) throw;
    }
    const auto count = static_cast<std::size_t>(in.gcount());
    check_size(total += count);
    decoder.decode({block.data(), count}, text);
  }
  if (in.bad()) throw std::ios_base::failure("cannot read the game");
  decoder.finish(text);
  return text;
}

GameFile read_game_file(std::string_view text,
                        const std::function<void(const ParsedLine&)>& on_line) {
  check_plain_text(text);
  GameReader reader;
  for_each_line(text, [&](Snippet line) {
    const ParsedLine parsed = reader.read(line);
    if (on_line) on_line(parsed);
  });
  return reader.finish();
}

ParsedGame parse_game(std::string_view bytes) {
  check_size(bytes.size());
  std::string text;
  Decoder decoder;
  decoder.decode(bytes, text);
  decoder.finish(text);
  return with_one_warning(read_game_file(text));
}

ParsedGame parse_game(std::istream& in) { return with_one_warning(read_game_file(read_text(in))); }

}  // namespace battleship

#include "battleship/parser.h"

#include <algorithm>
#include <istream>
#include <utility>
#include <vector>

#include "input/game_reader.h"
#include "input/messages.h"
#include "text/decoder.h"
#include "text/diagnostic.h"

namespace battleship {
namespace {

constexpr std::size_t max_input_bytes = std::size_t{64} * 1024 * 1024;

void check_size(std::size_t bytes) {
  if (bytes > max_input_bytes) refuse(Snippet(), messages::too_large());
}

/// Hands each line, ended by LF, CRLF, CR or the end of the text, to `visit`.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  // Both positions are kept, so that a file with one kind of line end is not searched to its end
  // for the other kind once a line.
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

/// Reads a file's lines, and decides at its end whether empty lines stand for target lists.
class FileReader {
 public:
  void read(Snippet line) {
    const std::optional<Field> due = reader_.due();
    if (!reader_.read(line)) {
      if (line.text().find('#') == std::string_view::npos) {
        ++empty_lines_;
      } else {
        comment_after_fleet_ = true;
      }
      return;
    }
    last_line_ = line;
    const std::size_t gap = std::exchange(empty_lines_, 0);
    if (reader_.list_labelling()) {
      empty_lines_before_list_ = gap;
    } else {
      spaced_out_ = spaced_out_ || (gap > 0 && due != Field{FieldKind::Area});
      comment_after_fleet_ = false;
    }
  }

  ParsedGame finish() {
    const std::optional<Field> due = reader_.due();
    if (!due) return reader_.take();
    const Snippet end = last_line_.part(last_line_.size());
    if (due->kind != FieldKind::Targets && !reader_.fleet_may_end()) {
      reader_.refuse_incomplete_fleet(end);
    }

    const bool empty_lines_count = !spaced_out_ && !comment_after_fleet_;
    if (due != targets_of(Player::Two)) {
      if (empty_lines_count && empty_lines_ >= 2) return reader_.take();
      refuse(end, messages::no_lists());
    }
    if (reader_.list_labelling() == GameReader::Labelling::Labelled ||
        empty_lines_before_list_ + empty_lines_ == 0) {
      refuse(end, messages::missing(*due));
    }
    const bool list_is_first = empty_lines_before_list_ == 0;
    const bool list_is_second = empty_lines_before_list_ == 1 && empty_lines_ == 0;
    if (!empty_lines_count || !(list_is_first || list_is_second)) {
      refuse(last_line_.trimmed(), messages::whose_list());
    }
    ParsedGame game = reader_.take();
    if (list_is_second) std::swap(game.config.targets.one, game.config.targets.two);
    return game;
  }

 private:
  GameReader reader_;
  Snippet last_line_;
  /// Since `last_line_`.
  std::size_t empty_lines_ = 0;
  std::size_t empty_lines_before_list_ = 0;
  /// Whether an empty line lies between the area and the last ship.
  bool spaced_out_ = false;
  bool comment_after_fleet_ = false;
};

ParsedGame parse_text(std::string_view text) {
  check_plain_text(text);
  FileReader reader;
  for_each_line(text, [&](Snippet line) { reader.read(line); });
  return reader.finish();
}

}  // namespace

ParsedGame parse_game(std::string_view bytes) {
  check_size(bytes.size());
  std::string text;
  Decoder decoder;
  decoder.decode(bytes, text);
  decoder.finish(text);
  return parse_text(text);
}

ParsedGame parse_game(std::istream& in) {
  if (!in) throw std::ios_base::failure("cannot read the game");
  std::string text;
  // A file's stream knows how much is to come, which saves growing the text by copying.
  text.reserve(static_cast<std::size_t>(
      std::clamp<std::streamsize>(in.rdbuf()->in_avail(), 0, max_input_bytes)));
  Decoder decoder;
  std::vector<char> block(std::size_t{64} * 1024);
  for (std::size_t total = 0; in;) {
    in.read(block.data(), static_cast<std::streamsize>(block.size()));
    const auto count = static_cast<std::size_t>(in.gcount());
    check_size(total += count);
    decoder.decode({block.data(), count}, text);
  }
  if (in.bad()) throw std::ios_base::failure("cannot read the game");
  decoder.finish(text);
  return parse_text(text);
}

}  // namespace battleship

#include "cli/arguments.h"

#include <algorithm>

#include "text/strings.h"

namespace battleship::cli {
namespace {

std::string in_quotes(std::string_view word) { return '\'' + printable(word, 40) + '\''; }

}  // namespace

Arguments::Arguments(std::span<const std::string> words, const Syntax& syntax) {
  const auto dashes = std::ranges::find(words, "--");
  bool options_ended = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (options_ended || *word == "-" || !word->starts_with('-')) {
      const auto list = values_.find(syntax.list_option);
      if (list != values_.end() && dashes != words.end() && word < dashes) {
        list->second.push_back(*word);
        continue;
      }
      operands_.push_back(*word);
      if (syntax.most_operands == Syntax::a_whole_command) options_ended = true;
    } else if (*word == "--") {
      options_ended = true;
    } else if (*word == "-h" || *word == "--help" || *word == "--version") {
      request_ = *word == "--version" ? Request::Version : Request::Help;
      return;
    } else {
      word = take_option(word, words.end(), syntax);
    }
  }
  if (operands_.size() > syntax.most_operands) {
    throw UsageError("unexpected argument " + in_quotes(operands_[syntax.most_operands]));
  }
}

Arguments::Word Arguments::take_option(Word word, Word end, const Syntax& syntax) {
  const std::size_t equals = word->find('=');
  const std::string name = word->substr(0, equals);
  if (std::ranges::count(syntax.options, name) == 0)
    throw UsageError("unknown option " + in_quotes(name));
  if (equals == std::string::npos && ++word == end) throw UsageError(name + " needs a value");
  values_[name].push_back(equals == std::string::npos ? *word : word->substr(equals + 1));
  return word;
}

std::optional<std::string_view> Arguments::value(std::string_view option) const {
  const auto found = values_.find(option);
  if (found == values_.end()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Arguments::values(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::operand(std::size_t index) const {
  if (index >= operands_.size()) return std::nullopt;
  return operands_[index];
}

void Arguments::refuse_value(std::string_view option, const std::string& reason) const {
  throw UsageError("bad value " + in_quotes(value(option).value_or("")) + " for " +
                   std::string(option) + ": " + reason);
}

}  // namespace battleship::cli

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/strings.h"

namespace battleship::cli {

/// The command line is wrong: exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What one command accepts. Every option takes a value.
struct Syntax {
  /// A value of `most_operands` for a command that runs another program. The first operand is that
  /// program's name. All words after it are its arguments, even those that look like our options.
  static constexpr std::size_t a_whole_command = SIZE_MAX;

  std::vector<std::string_view> options;
  std::size_t most_operands = 0;
  /// If this option is given and a `--` follows, each word up to it that is no option is one more
  /// of its values. That lets a shell expand `--only *.txt`.
  std::string_view list_option{};
};

/// A command's words, sorted into options and operands.
class Arguments {
 public:
  enum class Request : std::uint8_t { Run, Help, Version };

  /// Throws UsageError.
  Arguments(std::span<const std::string> words, const Syntax& syntax);

  [[nodiscard]] Request request() const { return request_; }

  /// The option's last value.
  [[nodiscard]] std::optional<std::string_view> value(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view option) const;

  [[nodiscard]] std::optional<std::string> operand(std::size_t index) const;
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

  /// What the option's value names, in any case. Throws UsageError if it is none of the choices.
  template <class T>
  [[nodiscard]] std::optional<T> choice(
      std::string_view option,
      std::initializer_list<std::pair<std::string_view, T>> choices) const {
    const std::optional<std::string_view> given = value(option);
    if (!given) return std::nullopt;
    std::string names;
    for (const auto& [name, meaning] : choices) {
      if (equals_ignoring_case(*given, name)) return meaning;
      names += (names.empty() ? "" : ", ") + std::string(name);
    }
    refuse_value(option, "choose one of " + names);
  }

  /// Throws the UsageError for a bad value.
  [[noreturn]] void refuse_value(std::string_view option, const std::string& reason) const;

 private:
  using Word = std::span<const std::string>::iterator;

  /// Records the option at `word` with its value, and returns the last word that it took.
  Word take_option(Word word, Word end, const Syntax& syntax);

  Request request_ = Request::Run;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

}  // namespace battleship::cli

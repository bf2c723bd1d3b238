#include <new>
#include <ostream>

#include "cli/commands.h"
#include "cli/game_input.h"
#include "cli/spelling.h"
#include "platform/files.h"
#include "setup/random_game.h"

namespace battleship::cli {
namespace {

Command find_command(std::span<const std::string> words) {
  for (const Command& command : all_commands()) {
    if (!words.empty() && words.front() == command.name) return command;
  }
  return referee_command();
}

/// The command that the word may be a slip for.
std::optional<std::string_view> command_like(std::string_view word) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    if (!command.name.empty()) names.push_back(command.name);
  }
  return name_like(word, names);
}

ExitStatus execute(const Command& command, const Arguments& arguments, const Console& console) {
  ExitStatus status = ExitStatus::Done;
  switch (arguments.request()) {
    case Arguments::Request::Help: console.out << command.help; break;
    case Arguments::Request::Version: console.out << "battleship " BATTLESHIP_VERSION "\n"; break;
    case Arguments::Request::Run: status = command.execute(arguments, console); break;
  }
  console.out.flush();
  return status;
}

/// The one place where an exception becomes a message and an exit status.
ExitStatus run_command(const Command& command, std::span<const std::string> words,
                       const Console& console) {
  const bool named = !command.name.empty();
  const auto refuse_usage = [&](const std::exception& error) {
    console.err << "battleship: error: " << error.what() << "\nTry 'battleship " << command.name
                << (named ? " " : "") << "--help'.\n";
    return ExitStatus::Usage;
  };
  try {
    return execute(command, Arguments(words.subspan(named ? 1 : 0), command.syntax), console);
  } catch (const UsageError& error) {
    return refuse_usage(error);
  } catch (const NoLayout& error) {
    return refuse_usage(error);
  } catch (const InvalidGame& error) {
    console.err << error.what();
  } catch (const Quit&) {
    console.err << "Left without a game.\n";
  } catch (const Failure& error) {
    console.err << "battleship: error: " << error.what() << '\n';
  } catch (const std::bad_alloc&) {
    console.err << "battleship: error: out of memory\n";
  } catch (const std::exception& error) {
    console.err << "battleship: internal error, please report it: " << error.what() << '\n';
  }
  return ExitStatus::Failed;
}

}  // namespace

std::vector<Command> all_commands() {
  return {referee_command(),  check_command(), verify_command(),
          generate_command(), play_command(),  help_command()};
}

ExitStatus run(std::span<const std::string> words, const Console& console) {
  const Command command = find_command(words);
  const ExitStatus status = run_command(command, words, console);
  if (status != ExitStatus::Done && command.name.empty() && !words.empty() &&
      !platform::is_file(words.front())) {
    if (const auto meant = command_like(words.front()))
      console.err << "Did you mean 'battleship " << *meant << "'?\n";
  }
  return status;
}

}  // namespace battleship::cli

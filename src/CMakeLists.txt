# Some compilers take the flag for C++20, but lack parts of its library.
function(battleship_require_cxx20)
  include(CheckCXXSourceCompiles)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_STANDARD_REQUIRED OFF)
  check_cxx_source_compiles([[
    #include <algorithm>
    #include <bit>
    #include <compare>
    #include <span>
    int main() {
      unsigned bits[]{2, 1};
      std::ranges::sort(bits);
      const std::strong_ordering order = std::popcount(std::span(bits).front()) <=> 1;
      return order == std::strong_ordering::equal ? 0 : 1;
    }]] battleship_has_cxx20)
  if(NOT battleship_has_cxx20)
    unset(battleship_has_cxx20 CACHE)  # So that it is tried again, perhaps with other flags.
    message(FATAL_ERROR
      "battleship needs C++20 with <bit>, <compare>, <span> and the std::ranges algorithms, and "
      "${CMAKE_CXX_COMPILER} or its standard library lacks some of that. Use g++ 10, libc++ 16 or "
      "Xcode 14.3, or later. To change the compiler, delete the build folder, and configure again "
      "with an option such as -DCMAKE_CXX_COMPILER=g++-12")
  endif()
endfunction()
battleship_require_cxx20()

# The installed library: only what the public headers reach.
add_library(battleship STATIC
  computer/computer_player.cpp
  computer/layout_counter.cpp
  computer/scoring.cpp
  input/answers.cpp
  input/diagnostic.cpp
  input/fields.cpp
  input/game_file.cpp
  input/game_reader.cpp
  input/markup.cpp
  input/messages.cpp
  input/titles.cpp
  output/forms.cpp
  output/transcript.cpp
  rules/battle_area.cpp
  rules/fleet.cpp
  rules/turn_engine.cpp
  setup/layout.cpp
  setup/packer.cpp
  text/decoder.cpp
  text/names.cpp
  text/snippet.cpp
  text/strings.cpp)
add_library(battleship::battleship ALIAS battleship)
target_compile_features(battleship PUBLIC cxx_std_20)
target_include_directories(battleship
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE .)
set_target_properties(battleship PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(MSVC)
  # There a Debug program cannot link a Release library, so both must be able to be installed.
  set_target_properties(battleship PROPERTIES DEBUG_POSTFIX d)
endif()
# A fused multiply-add and the x87's long registers both round differently, so a seed would give
# another game on some processors.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  target_compile_options(battleship PRIVATE -ffp-contract=off)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__i386__ cstddef battleship_targets_i386)
  if(battleship_targets_i386)
    target_compile_options(battleship PRIVATE -msse2 -mfpmath=sse)
  endif()
endif()

# The whole program but main(), so that tests can call it.
add_library(battleship_cli STATIC EXCLUDE_FROM_ALL
  cli/arguments.cpp
  cli/check.cpp
  cli/game_input.cpp
  cli/game_options.cpp
  cli/generate.cpp
  cli/help.cpp
  cli/play.cpp
  cli/referee.cpp
  cli/run.cpp
  cli/spelling.cpp
  cli/typed_game.cpp
  cli/verify.cpp
  input/prompter.cpp
  judge/actor.cpp
  judge/blame.cpp
  judge/broken_rule.cpp
  judge/check.cpp
  judge/claim.cpp
  judge/difference.cpp
  judge/errors.cpp
  judge/evidence.cpp
  judge/judge.cpp
  judge/passed_over.cpp
  judge/reading.cpp
  judge/report.cpp
  judge/symptom.cpp
  judge/tokens.cpp
  judge/trial.cpp
  output/board.cpp
  output/explain.cpp
  play/comments.cpp
  play/dialogue.cpp
  play/live_game.cpp
  play/placing.cpp
  play/save_file.cpp
  play/saved_game.cpp
  play/view.cpp
  setup/random_game.cpp
  text/line_reader.cpp
  text/streams.cpp)
set(system posix)
if(WIN32)
  set(system windows)
endif()
target_sources(battleship_cli PRIVATE
  platform/console.cpp
  platform/console_${system}.cpp
  platform/files_${system}.cpp
  platform/process.cpp
  platform/process_${system}.cpp)
target_link_libraries(battleship_cli PUBLIC battleship)
target_include_directories(battleship_cli PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(battleship_cli PRIVATE BATTLESHIP_VERSION="${battleship_release}")
# Much of each file's build would go on these headers. A file still includes all that it needs.
# With them precompiled, MinGW's g++ 12 falsely warns that an empty wide string is read past its end.
if(NOT MINGW)
  target_precompile_headers(battleship_cli PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <istream> <optional> <ostream> <random>
    <span> <string> <variant> <vector>)
endif()

# The named games of `check` are the samples themselves, as rows of a C++ table.
set(samples "${PROJECT_SOURCE_DIR}/samples")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${samples}/scorecard/contents.tsv")
file(STRINGS "${samples}/scorecard/contents.tsv" contents)
list(POP_FRONT contents)
list(TRANSFORM contents PREPEND "scorecard/")
list(PREPEND contents "classic\tthe exercise's own game")
set(rows "")
foreach(entry IN LISTS contents)
  string(REGEX MATCH "^((scorecard/)?(.+))\t(.+)$" entry "${entry}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${samples}/${CMAKE_MATCH_1}.in")
  file(READ "${samples}/${CMAKE_MATCH_1}.in" text)
  string(APPEND rows
    "{\"${CMAKE_MATCH_3}\", \"${CMAKE_MATCH_4}\", parse_game(R\"(${text})\").config},\n")
endforeach()
file(CONFIGURE OUTPUT scorecard_games.inc CONTENT "${rows}" @ONLY)

add_executable(battleship_program cli/main.cpp)
target_link_libraries(battleship_program PRIVATE battleship_cli)
# Under MSVC the program's import library would otherwise be battleship.lib, like the library.
set_target_properties(battleship_program PROPERTIES
  OUTPUT_NAME battleship ARCHIVE_OUTPUT_NAME battleship_program)
if(NOT battleship_is_top_level)
  set_target_properties(battleship_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A parent project needs these too, to export a library that links this one. Its GNUInstallDirs
# are followed if it has them, and not forced on it if it has not.
if(NOT CMAKE_INSTALL_LIBDIR)
  set(CMAKE_INSTALL_LIBDIR lib)
endif()
if(NOT CMAKE_INSTALL_INCLUDEDIR)
  set(CMAKE_INSTALL_INCLUDEDIR include)
endif()
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/battleship")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(battleship-config-version.cmake
  VERSION ${battleship_release} COMPATIBILITY AnyNewerVersion)
install(TARGETS battleship EXPORT battleship INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/battleship" TYPE INCLUDE)
install(EXPORT battleship NAMESPACE battleship:: FILE battleship-config.cmake
        DESTINATION "${package_dir}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/battleship-config-version.cmake"
        DESTINATION "${package_dir}")
export(EXPORT battleship NAMESPACE battleship:: FILE battleship-config.cmake)

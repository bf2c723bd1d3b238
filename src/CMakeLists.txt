# The installed library: only what the public headers reach.
add_library(battleship STATIC
  computer/computer_player.cpp
  computer/layout_counter.cpp
  computer/scoring.cpp
  input/answers.cpp
  input/fields.cpp
  input/game_reader.cpp
  input/markup.cpp
  input/messages.cpp
  input/parser.cpp
  output/game_file.cpp
  output/transcript.cpp
  rules/battle_area.cpp
  rules/fleet.cpp
  rules/turn_engine.cpp
  setup/layout.cpp
  setup/packer.cpp
  text/decoder.cpp
  text/diagnostic.cpp
  text/names.cpp
  text/snippet.cpp
  text/strings.cpp)
add_library(battleship::battleship ALIAS battleship)
target_compile_features(battleship PUBLIC cxx_std_20)
target_include_directories(battleship
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE .)
set_target_properties(battleship PROPERTIES POSITION_INDEPENDENT_CODE ON)
# A fused multiply-add rounds differently, so a seed would give another game on some processors.
target_compile_options(battleship
  PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>")

# The whole program but main(), so that tests can call it.
add_library(battleship_cli STATIC
  cli/arguments.cpp
  cli/check.cpp
  cli/game_input.cpp
  cli/game_options.cpp
  cli/generate.cpp
  cli/play.cpp
  cli/referee.cpp
  cli/run.cpp
  cli/typed_game.cpp
  cli/verify.cpp
  judge/broken_rule.cpp
  judge/check.cpp
  judge/claim.cpp
  judge/difference.cpp
  judge/judge.cpp
  judge/scorecard.cpp
  judge/tokens.cpp
  judge/trial.cpp
  output/board.cpp
  output/explain.cpp
  platform/posix.cpp
  play/dialogue.cpp
  play/live_game.cpp
  play/placing.cpp
  play/prompter.cpp
  play/save_file.cpp
  play/saved_game.cpp
  play/view.cpp
  setup/random_game.cpp
  text/line_reader.cpp
  text/streams.cpp)
target_link_libraries(battleship_cli PUBLIC battleship)
target_include_directories(battleship_cli PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(battleship_cli PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")

# The named games of `check` are the samples themselves, as rows of a C++ table.
file(GLOB scorecard CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/scorecard/*.in")
set(rows "")
foreach(game IN LISTS scorecard ITEMS "${PROJECT_SOURCE_DIR}/samples/classic.in")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${game}")
  get_filename_component(name "${game}" NAME_WE)
  file(READ "${game}" text)
  string(APPEND rows "{\"${name}\", R\"(${text})\"},\n")
endforeach()
file(CONFIGURE OUTPUT scorecard_games.inc CONTENT "${rows}" @ONLY)

add_executable(battleship_program cli/main.cpp)
target_link_libraries(battleship_program PRIVATE battleship_cli)
set_target_properties(battleship_program PROPERTIES OUTPUT_NAME battleship)

# An installed GoogleTest serves if it has its matchers (gMock), and no other copy is asked for.
find_path(GMOCK_INCLUDE_DIR gmock/gmock.h)
if(GMOCK_INCLUDE_DIR AND NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
  find_package(GTest 1.11 CONFIG QUIET)
endif()
if(NOT TARGET GTest::gmock_main)
  include("${CMAKE_CURRENT_LIST_DIR}/leave_repository.cmake")
  include(FetchContent)
  set(INSTALL_GTEST OFF)
  set(gtest_force_shared_crt ON CACHE BOOL "" FORCE)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG v1.17.0
    GIT_SHALLOW ON)
  FetchContent_MakeAvailable(googletest)
  # Its warnings are not ours.
  foreach(target IN ITEMS gtest gtest_main gmock gmock_main)
    target_compile_options(${target} PRIVATE -w)
  endforeach()
endif()

# What stands in for other people's programs. It shares no code with the product.
add_library(test_stand_ins STATIC support/chatter.cpp support/naive_referee.cpp support/styles.cpp)
target_include_directories(test_stand_ins PUBLIC .)

add_library(test_support STATIC support/games.cpp support/scratch.cpp)
target_link_libraries(test_support PUBLIC battleship_cli test_stand_ins)
target_compile_definitions(test_support PUBLIC
  BATTLESHIP_PROGRAM="$<TARGET_FILE:battleship_program>"
  BATTLESHIP_SOLUTION="$<TARGET_FILE:test_solution>"
  BATTLESHIP_SOURCE="${PROJECT_SOURCE_DIR}"
  BATTLESHIP_VERSION="${PROJECT_VERSION}")
add_executable(test_solution support/solution.cpp)
target_link_libraries(test_solution PRIVATE test_stand_ins)
add_dependencies(test_support battleship_program test_solution)

add_executable(battleship_tests
  battle_area_test.cpp
  chatter_test.cpp
  check_test.cpp
  claim_test.cpp
  command_line_test.cpp
  computer_player_test.cpp
  errors_test.cpp
  forms_test.cpp
  generate_test.cpp
  keyboard_test.cpp
  layout_test.cpp
  library_test.cpp
  line_reader_test.cpp
  parser_test.cpp
  play_test.cpp
  program_test.cpp
  save_test.cpp
  single_fault_test.cpp
  spaces_test.cpp
  transcript_test.cpp
  turn_engine_test.cpp
  verify_test.cpp)
target_link_libraries(battleship_tests PRIVATE test_support GTest::gmock_main)
# These files take far longer to optimise than to run. The code that they test stays optimised.
target_compile_options(battleship_tests PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
target_precompile_headers(battleship_tests PRIVATE <gmock/gmock.h>)

if(NOT WIN32)
  target_sources(test_support PRIVATE posix/process.cpp)
  target_sources(battleship_tests PRIVATE
    posix/check_test.cpp
    posix/evidence_test.cpp
    posix/first_run_test.cpp
    posix/play_terminal_test.cpp
    posix/process_test.cpp
    posix/recipes_test.cpp
    posix/save_test.cpp
    posix/typed_game_test.cpp)
  # It is built beside the program, and so is on the PATH of the tests' scripts.
  add_executable(test_helper posix/helper.cpp)
  add_dependencies(test_support test_helper)
  add_executable(bench_speed bench/speed.cpp)
  target_link_libraries(bench_speed PRIVATE test_support)
endif()
add_executable(bench_strength bench/strength.cpp)
target_link_libraries(bench_strength PRIVATE battleship_cli)

include(GoogleTest)
gtest_discover_tests(battleship_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)

foreach(release IN ITEMS 1.0.0 1.1.0)
  string(MAKE_C_IDENTIFIER "release_${release}" target)
  add_executable(${target} release/${release}.cpp)
  target_link_libraries(${target} PRIVATE battleship::battleship)
  target_compile_options(${target}
    PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Werror>")
  add_test(NAME release.${release} COMMAND ${target})
endforeach()

file(GLOB_RECURSE samples RELATIVE "${PROJECT_SOURCE_DIR}/samples"
     CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/*.in")
# A copy from a Mac may have a ._NAME beside each file.
list(FILTER samples EXCLUDE REGEX "(^|/)\\.")
if(NOT samples)
  add_test(NAME sample.none-found COMMAND "${CMAKE_COMMAND}" -E false)
endif()
foreach(sample IN LISTS samples)
  string(REGEX REPLACE "\\.in$" "" name "${sample}")
  add_test(NAME "sample.${name}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:battleship_program>"
            "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            "-DSAMPLE=${PROJECT_SOURCE_DIR}/samples/${name}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/samples/${name}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/run_sample.cmake")
endforeach()

if(CMAKE_CROSSCOMPILING)
  set(other_system "${CMAKE_SYSTEM_NAME}")
endif()
set(routes find_package add_subdirectory FetchContent cpack)
if(multi_config)
  list(APPEND routes two_configurations)
endif()
foreach(route IN LISTS routes)
  add_test(NAME "package.${route}"
    COMMAND "${CMAKE_COMMAND}" "-DROUTE=${route}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DBUILD=${PROJECT_BINARY_DIR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/package/${route}"
            "-DGENERATOR=${CMAKE_GENERATOR}" "-DCONFIG=$<CONFIG>" "-DSYSTEM=${other_system}"
            "-DPROGRAM=$<TARGET_FILE:battleship_program>"
            "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
            "-DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/run_package.cmake")
  # These take longest. With a cost they start first, and do not run on alone at the end.
  set_tests_properties("package.${route}" PROPERTIES COST 100)
  # An install writes its manifest in the build folder, so only one may run at a time.
  if(route MATCHES "find_package|cpack|two_configurations")
    set_tests_properties("package.${route}" PROPERTIES RESOURCE_LOCK install_manifest)
  endif()
endforeach()
set_tests_properties(package.FetchContent PROPERTIES SKIP_REGULAR_EXPRESSION "git is not installed")

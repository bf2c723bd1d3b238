cmake_minimum_required(VERSION 3.20...3.25)

set(battleship_release 1.7.0)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" battleship_is_top_level)

# As part of another project, this one sets nothing global, and builds and installs only the
# library. A version given to project() would pass to a parent that has none.
if(NOT battleship_is_top_level)
  project(battleship LANGUAGES CXX)
  add_subdirectory(src)
  return()
endif()

project(battleship VERSION ${battleship_release} LANGUAGES CXX
        DESCRIPTION "The reference referee for P/Q Battleship")

option(BATTLESHIP_TESTS "Build the tests and the benchmarks" OFF)
option(BATTLESHIP_FUZZ "Build the libFuzzer target, under ASan and UBSan (clang only)" OFF)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(MINGW)
  add_link_options(-static)  # Or the program needs the compiler's DLLs beside it.
elseif(MSVC)
  add_compile_options(/utf-8)
endif()
if(BATTLESHIP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
add_subdirectory(src)
if(multi_config)
  # Each configuration keeps its own program, to be tested and installed. The one that was built
  # last is copied to where the README has it.
  add_custom_target(battleship_copy ALL VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:battleship_program>"
            "${PROJECT_BINARY_DIR}")
endif()

if(BATTLESHIP_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(BATTLESHIP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

install(TARGETS battleship_program)
install(FILES src/cli/battleship.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES src/cli/battleship.bash RENAME battleship
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
# The pages keep their places, so that the links between them hold.
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY samples TYPE DOC)
install(FILES src/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/src")
install(FILES tests/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests")

set(CPACK_GENERATOR TGZ)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
include(CPack)

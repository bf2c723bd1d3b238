cmake_minimum_required(VERSION 3.20...3.25)
project(battleship VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "The reference referee for P/Q Battleship")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" battleship_is_top_level)

# As part of another project, this one sets nothing global, and builds only what is linked.
if(NOT battleship_is_top_level)
  add_subdirectory(src EXCLUDE_FROM_ALL)
  return()
endif()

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

if(BATTLESHIP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)

if(BATTLESHIP_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(BATTLESHIP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/battleship")
write_basic_package_version_file(battleship-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS battleship_program)
install(TARGETS battleship EXPORT battleship INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/battleship TYPE INCLUDE)
install(EXPORT battleship NAMESPACE battleship:: FILE battleship-config.cmake
        DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/battleship-config-version.cmake" DESTINATION "${package_dir}")
install(FILES LICENSE README.md TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
include(CPack)

cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES CXX)
set(flags_before "${CMAKE_CXX_FLAGS}")

if(ROUTE STREQUAL "find_package")
  find_package(battleship 1.0 REQUIRED PATHS "${ORIGIN}" NO_DEFAULT_PATH)
elseif(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory("${ORIGIN}" battleship)
else()
  include(FetchContent)
  FetchContent_Declare(battleship GIT_REPOSITORY "${ORIGIN}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(battleship)
endif()

# This is only for the tests' speed: most of the library's build is spent on the standard headers.
if(TARGET battleship)
  target_precompile_headers(battleship PRIVATE
    <algorithm> <functional> <istream> <optional> <ostream> <random> <span> <string> <variant> <vector>)
endif()

# A library of the consumer's own that links battleship, and is exported.
add_library(wrapper INTERFACE)
target_link_libraries(wrapper INTERFACE battleship::battleship)
install(TARGETS wrapper EXPORT wrapper)
install(EXPORT wrapper DESTINATION lib/cmake/wrapper)
export(EXPORT wrapper)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE wrapper)
set_target_properties(consumer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
if(MINGW)
  target_link_options(consumer PRIVATE -static)
endif()

get_target_property(options battleship::battleship INTERFACE_COMPILE_OPTIONS)
get_target_property(definitions battleship::battleship INTERFACE_COMPILE_DEFINITIONS)
if(options OR definitions OR CMAKE_BUILD_TYPE OR TARGET battleship_tests
   OR CMAKE_PROJECT_VERSION OR CMAKE_INSTALL_LIBDIR OR NOT "${CMAKE_CXX_FLAGS}" STREQUAL "${flags_before}")
  message(FATAL_ERROR "battleship leaks flags, a build type, a version or tests into its consumer")
endif()

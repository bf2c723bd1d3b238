add_executable(fuzz_input input.cpp)
target_include_directories(fuzz_input PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz_input PRIVATE battleship)
target_link_options(fuzz_input PRIVATE -fsanitize=fuzzer)

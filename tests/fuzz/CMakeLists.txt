add_executable(fuzz_input input.cpp)
target_link_libraries(fuzz_input PRIVATE battleship_cli)
target_link_options(fuzz_input PRIVATE -fsanitize=fuzzer)

# Gets the project by one ROUTE, as a user would, and checks that the result referees the classic
# game. Every route but cpack builds the README's library example.
file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect_transcript program expected)
  execute_process(COMMAND "${program}" INPUT_FILE "${SOURCE}/samples/classic.in"
                  WORKING_DIRECTORY "${WORK}" OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${SOURCE}/samples/${expected}" transcript)
  if(NOT actual STREQUAL transcript)
    message(FATAL_ERROR "${program} did not print ${expected}, but:\n${actual}")
  endif()
endfunction()

if(ROUTE STREQUAL "cpack")
  run("${CMAKE_CPACK_COMMAND}" -G TGZ --config "${BUILD}/CPackConfig.cmake" -B "${WORK}")
  file(GLOB archive "${WORK}/*.tar.gz")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
  file(GLOB program "${WORK}/unpacked/*/bin/battleship")
  expect_transcript("${program}" classic.out)
  return()
endif()

file(READ "${SOURCE}/README.md" readme)
file(READ "${SOURCE}/tests/consumer/main.cpp" example)
string(FIND "${readme}" "${example}" found)
if(found EQUAL -1)
  message(FATAL_ERROR "README.md does not show tests/consumer/main.cpp as it stands")
endif()

set(origin "${SOURCE}")
if(ROUTE STREQUAL "find_package")
  set(origin "${WORK}/prefix")
  run("${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${origin}")
  expect_transcript("${origin}/bin/battleship" classic.out)
elseif(ROUTE STREQUAL "FetchContent")
  find_program(git git)
  if(NOT git)
    message("git is not installed")
    return()
  endif()
  # A repository of its own, so that the test sees uncommitted work and needs no checkout.
  file(COPY "${SOURCE}/CMakeLists.txt" "${SOURCE}/include" "${SOURCE}/src" "${SOURCE}/samples"
       DESTINATION "${WORK}/origin")
  set(in_origin "${git}" --git-dir=origin/.git --work-tree=origin -c user.name=test
      -c user.email=test@example.invalid -c commit.gpgsign=false)
  run("${git}" init --quiet origin)
  run(${in_origin} add .)
  run(${in_origin} commit --quiet --no-verify -m snapshot)
  set(origin "file://${WORK}/origin")
endif()

run("${CMAKE_COMMAND}" -S "${SOURCE}/tests/consumer" -B build -G "${GENERATOR}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}" -DCMAKE_BUILD_TYPE=
    "-DROUTE=${ROUTE}" "-DORIGIN=${origin}")
run("${CMAKE_COMMAND}" --build build)
expect_transcript("${WORK}/build/consumer" classic.short)

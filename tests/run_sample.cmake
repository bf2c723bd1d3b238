# Pipes SAMPLE.in into PROGRAM, and compares every byte and the exit status. Output lands in WORK.
file(MAKE_DIRECTORY "${WORK}")
file(WRITE "${WORK}/nothing" "")

function(expect_same actual expected)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files "${actual}" "${expected}"
                  RESULT_VARIABLE differs)
  if(differs)
    file(READ "${actual}" text)
    message(FATAL_ERROR "${actual} differs from ${expected}:\n${text}")
  endif()
endfunction()

function(expect_run expected_status stdout stderr)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} INPUT_FILE "${SAMPLE}.in" TIMEOUT 60
                  OUTPUT_FILE "${WORK}/stdout" ERROR_FILE "${WORK}/stderr" RESULT_VARIABLE status)
  expect_same("${WORK}/stderr" "${stderr}")
  expect_same("${WORK}/stdout" "${stdout}")
  if(NOT status STREQUAL expected_status)
    message(FATAL_ERROR "exit status ${status}, not ${expected_status}")
  endif()
endfunction()

if(EXISTS "${SAMPLE}.err")
  expect_run(1 "${WORK}/nothing" "${SAMPLE}.err")
  return()
endif()

set(warning "${WORK}/nothing")
if(EXISTS "${SAMPLE}.warning")
  set(warning "${SAMPLE}.warning")
endif()
expect_run(0 "${SAMPLE}.out" "${warning}")
foreach(format IN ITEMS short json explain)
  if(EXISTS "${SAMPLE}.${format}")
    expect_run(0 "${SAMPLE}.${format}" "${warning}" --format ${format})
  endif()
endforeach()

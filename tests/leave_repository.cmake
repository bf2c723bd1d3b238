# A git hook's variables, such as GIT_INDEX_FILE, point every git command at the user's repository,
# whatever folder it runs in. Include this before anything that runs git, FetchContent too.
execute_process(COMMAND git rev-parse --local-env-vars OUTPUT_VARIABLE git_variables ERROR_QUIET)
string(REGEX MATCHALL "[A-Z_]+" git_variables "${git_variables}")
foreach(variable IN LISTS git_variables)
  unset(ENV{${variable}})
endforeach()

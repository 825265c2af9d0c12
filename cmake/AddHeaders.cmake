include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# devhdr_add_headers(<target> [PROFILE <name or file.td>] [DEFS <file.td>...]
#                    [INCLUDE_DIRS <dir>...] [ONLY <name>...] [OUTPUT_DIR <dir>])
#
# Adds an interface library that generates the headers, and again whenever a .td
# file that was read changes. Its properties are DEVHDR_DIRECTORY, the output
# folder, and DEVHDR_STAMP, a file for custom commands to depend on.
function(devhdr_add_headers target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROFILE;OUTPUT_DIR" "DEFS;INCLUDE_DIRS;ONLY")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "devhdr_add_headers: unknown argument or missing value: "
      "${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES}")
  endif()

  if(CMAKE_CROSSCOMPILING)
    find_program(DEVHDR_EXECUTABLE devhdr NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_PATH
      DOC "A devhdr that runs on the build machine")
    if(NOT DEVHDR_EXECUTABLE)
      message(FATAL_ERROR "devhdr_add_headers: a cross build needs a devhdr that runs "
        "on the build machine; set DEVHDR_EXECUTABLE")
    endif()
  endif()
  set(tool devhdr::devhdr)
  if(DEVHDR_EXECUTABLE)
    set(tool "${DEVHDR_EXECUTABLE}")
  endif()

  set(folder "${target}")
  if(DEFINED arg_OUTPUT_DIR)
    set(folder "${arg_OUTPUT_DIR}")
  endif()
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # Unchanged headers keep their time stamps, so the rule needs its own.
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.stamp")

  set(options "")
  set(sources "")
  if(DEFINED arg_PROFILE)
    if(arg_PROFILE MATCHES "\\.[tT][dD]$|/")
      cmake_path(ABSOLUTE_PATH arg_PROFILE)
      set(sources "${arg_PROFILE}")
    endif()
    list(APPEND options "--profile=${arg_PROFILE}")
  endif()
  foreach(file IN LISTS arg_DEFS)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND sources "${file}")
    list(APPEND options "--defs=${file}")
  endforeach()
  foreach(directory IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH directory)
    list(APPEND options -I "${directory}")
  endforeach()
  foreach(name IN LISTS arg_ONLY)
    list(APPEND options "--only=${name}")
  endforeach()

  # Ninja must know who writes a header, to rebuild its users in the same run.
  set(byproducts "${folder}/clang.cfg")
  if(NOT DEFINED arg_ONLY)
    get_property(universal GLOBAL PROPERTY DEVHDR_UNIVERSAL_HEADERS)
    file(GLOB names RELATIVE "${universal}" "${universal}/*.h")
    list(TRANSFORM names PREPEND "${folder}/")
    list(APPEND byproducts ${names})
  endif()

  add_custom_command(OUTPUT "${stamp}"
    BYPRODUCTS ${byproducts}
    COMMAND "${tool}" generate -o "${folder}" ${options}
            "--depfile=${stamp}.d" "--depfile-target=${stamp}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS "${tool}" ${sources}
    DEPFILE "${stamp}.d"
    COMMENT "Generating device headers for ${target}"
    VERBATIM)
  add_library(${target} INTERFACE "${stamp}")
  target_include_directories(${target} SYSTEM INTERFACE "${folder}")
  set_target_properties(${target} PROPERTIES
    DEVHDR_DIRECTORY "${folder}" DEVHDR_STAMP "${stamp}")
endfunction()
cmake_policy(POP)

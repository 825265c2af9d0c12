include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Changes the file only if the names do, since that makes CMake run again.
function(_devhdr_record_names target names)
  list(SORT names)
  file(CONFIGURE OUTPUT "${target}.names" CONTENT "@names@" @ONLY)
endfunction()

# The rule's last step runs this file as a script. It records which headers there
# are, completes the depfile, and touches the stamp.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  file(STRINGS "${folder}/.devhdr-files" names REGEX "^[^/]")
  _devhdr_record_names(${target} "${names}")

  file(READ "${stamp}.sources.d" rules)
  # Without defs there is no other file, and Ninja takes an empty depfile for a lost one.
  string(APPEND rules "${stamp}: ${stamp}.sources.d\n")
  # Only Ninja notices by itself that a by-product is gone.
  if(NOT generator MATCHES Ninja)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    foreach(name IN LISTS names)
      string(REGEX REPLACE "[ #]" "\\\\\\0" path "${folder}/${name}")
      string(REPLACE "$" "$$" path "${path}")
      string(APPEND rules "${stamp}: ${path}\n")
    endforeach()
  endif()
  file(WRITE "${stamp}.d" "${rules}")
  # For Make, CMake adds each depfile to this cache and never forgets a deleted file.
  file(REMOVE "CMakeFiles/${target}.dir/compiler_depend.internal")
  file(TOUCH "${stamp}")
  cmake_policy(POP)
  return()
endif()

# devhdr_add_headers(<target> [PROFILE <name or file.td>] [DEFS <file.td>...]
#                    [INCLUDE_DIRS <dir>...] [ONLY <name>...] [OUTPUT_DIR <dir>] [FORCE])
#
# Adds an interface library that generates the headers, and again whenever a .td
# file that was read changes. Its properties are DEVHDR_DIRECTORY, the output
# folder, and DEVHDR_STAMP, a file for custom commands to depend on.
function(devhdr_add_headers target)
  cmake_parse_arguments(PARSE_ARGV 1 arg FORCE "PROFILE;OUTPUT_DIR" "DEFS;INCLUDE_DIRS;ONLY")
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
  set(stamp_name "${target}.generated")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${stamp_name}")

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
  if(arg_FORCE)
    list(APPEND options --force)
  endif()

  # Ninja must know who writes a header, to rebuild its users in the same run. Only a
  # run tells for sure, so CMake runs again if that finds other names than these.
  if(EXISTS "${folder}/.devhdr-files")
    file(STRINGS "${folder}/.devhdr-files" names REGEX "^[^/]")
  else()
    get_property(universal GLOBAL PROPERTY DEVHDR_UNIVERSAL_HEADERS)
    file(STRINGS "${universal}/.devhdr-files" names REGEX "^[^/]")
    # Cleaning removes by-products, and these files are the user's.
    foreach(name IN LISTS names)
      if(EXISTS "${folder}/${name}")
        list(REMOVE_ITEM names "${name}")
      endif()
    endforeach()
  endif()
  _devhdr_record_names(${target} "${names}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/${target}.names")
  list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE byproducts)

  add_custom_command(OUTPUT "${stamp}"
    BYPRODUCTS ${byproducts}
    COMMAND "${tool}" generate -o "${folder}" ${options}
            "--depfile=${stamp_name}.sources.d" "--depfile-target=${stamp_name}"
    COMMAND "${CMAKE_COMMAND}" "-Dfolder=${folder}" "-Dtarget=${target}" "-Dstamp=${stamp_name}"
            "-Dgenerator=${CMAKE_GENERATOR}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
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

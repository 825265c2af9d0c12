configure_file(Version.h.in Version.h)

add_library(devhdr-options INTERFACE)
target_include_directories(devhdr-options INTERFACE . "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(devhdr-options INTERFACE -Wall -Wextra -ffunction-sections -fdata-sections
  # GCC 12 reports these two inside std::string.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
target_link_options(devhdr-options INTERFACE LINKER:--as-needed,--gc-sections)

# A part of libdevhdr. It may use the standard library alone.
function(add_runtime_part name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE devhdr-options)
  target_include_directories(${name} PRIVATE runtime)
  set_target_properties(${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# What the command and the library share.
file(GLOB common_sources CONFIGURE_DEPENDS
  index/File.cpp index/Index.cpp index/SourceLanguage.cpp scan/*.cpp slice/*.cpp support/*.cpp
  model/Catalog.cpp model/Condition.cpp model/Feature.cpp
  select/Flags.cpp select/Import.cpp select/Query.cpp select/Describe.cpp
  select/Translate.cpp)
add_runtime_part(devhdr-common ${common_sources})

if(use_given_tool)
  set(indexer "${DEVHDR_EXECUTABLE}")
else()
  include(Tool.cmake)
  set(indexer devhdr-bootstrap)
endif()

# Writes the index of the universal headers as NAME.cpp. The rest goes to `generate`.
function(add_index name)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND "${indexer}" generate -o ${name} --index ${name}.cpp --force ${ARGN}
    COMMAND "${CMAKE_COMMAND}" -E touch ${name}.cpp
    DEPENDS "${indexer}"
    COMMENT "Writing ${name}.cpp"
    VERBATIM)
endfunction()
add_index(BuiltIn)
add_runtime_part(devhdr-index BuiltIn.cpp)

file(GLOB api_sources CONFIGURE_DEPENDS runtime/*.cpp)
set_source_files_properties(runtime/Unsized.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_runtime_part(devhdr-api ${api_sources})

function(add_runtime name kind)
  add_library(devhdr-${name} ${kind} $<TARGET_OBJECTS:devhdr-api>
    $<TARGET_OBJECTS:devhdr-common> $<TARGET_OBJECTS:devhdr-index>)
  add_library(devhdr::${name} ALIAS devhdr-${name})
  target_include_directories(devhdr-${name} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime>")
  set_target_properties(devhdr-${name} PROPERTIES OUTPUT_NAME devhdr EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(devhdr-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

add_runtime(runtime STATIC)
target_link_libraries(devhdr-runtime INTERFACE ${cxx_libraries})

# What a library for Windows exports.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/devhdr/devhdr.h)
file(READ runtime/devhdr/devhdr.h api)
string(REGEX MATCHALL "devhdr_[a-z_]+[(]" exports "${api}")
list(REMOVE_DUPLICATES exports)
string(REPLACE "(" "\n" exports "${exports}")
string(CONCAT exports ${exports})
file(CONFIGURE OUTPUT devhdr.def CONTENT "EXPORTS\n${exports}")

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_runtime(runtime-shared SHARED)
  if(WIN32)
    target_sources(devhdr-runtime-shared PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/devhdr.def")
  elseif(NOT APPLE)
    target_link_options(devhdr-runtime-shared PRIVATE LINKER:--gc-sections
      "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/runtime/exports.map")
  endif()
  set_target_properties(devhdr-runtime-shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()

if(DEVHDR_BUILD_RUN AND NOT use_given_tool)
  add_subdirectory(run)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(SourcePackage.cmake)
endif()

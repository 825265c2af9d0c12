# The devhdr command.
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(fmt REQUIRED)
find_library(EXPAT_LIBRARY NAMES libexpat.a expat)
find_package(EXPAT REQUIRED)

file(GLOB_RECURSE definitions CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/tablegen/*.td" "${PROJECT_SOURCE_DIR}/defs/*.td"
  "${PROJECT_SOURCE_DIR}/defs/*.h")
add_custom_command(OUTPUT Embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DOUTPUT=Embedded.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${definitions} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

# The model, selection and emitters know nothing of LLVM.
file(GLOB core_sources CONFIGURE_DEPENDS model/*.cpp passes/*.cpp select/*.cpp emit/*.cpp
  index/*.cpp help/*.cpp editor/*.cpp)
list(REMOVE_ITEM core_sources ${common_sources})
add_library(devhdr-core STATIC ${core_sources} $<TARGET_OBJECTS:devhdr-common>)
target_link_libraries(devhdr-core PUBLIC devhdr-options fmt::fmt-header-only)

file(GLOB load_sources CONFIGURE_DEPENDS input/*.cpp clinfo/*.cpp records/*.cpp load/*.cpp
  verify/*.cpp)
add_library(devhdr-load STATIC ${load_sources} Embedded.cpp)
target_include_directories(devhdr-load SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
# Static libraries, so that the binary runs where LLVM is not installed.
target_link_libraries(devhdr-load PUBLIC
  devhdr-core LLVMTableGen LLVMBitReader LLVMCore LLVMSupport EXPAT::EXPAT)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(devhdr-cli OBJECT ${cli_sources})
target_link_libraries(devhdr-cli PUBLIC devhdr-load)

# The same command without the built-in index, which it is there to write.
add_executable(devhdr-bootstrap Bootstrap.cpp)
target_link_libraries(devhdr-bootstrap PRIVATE devhdr-cli)

add_executable(devhdr $<TARGET_OBJECTS:devhdr-index>)
add_executable(devhdr::devhdr ALIAS devhdr)
target_link_libraries(devhdr PRIVATE devhdr-cli)
set_target_properties(devhdr PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(fmt REQUIRED)

file(GLOB_RECURSE definitions CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/tablegen/*.td" "${PROJECT_SOURCE_DIR}/defs/*.td"
  "${PROJECT_SOURCE_DIR}/defs/*.h")
add_custom_command(OUTPUT Embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DOUTPUT=Embedded.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${definitions} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

# The model, selection and emitters know nothing of LLVM.
file(GLOB core_sources CONFIGURE_DEPENDS model/*.cpp select/*.cpp emit/*.cpp index/*.cpp)
add_library(devhdr-core STATIC ${core_sources})
target_include_directories(devhdr-core PUBLIC .)
target_compile_options(devhdr-core PUBLIC -Wall -Wextra -ffunction-sections -fdata-sections
  # GCC 12 reports these two inside std::string.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
target_link_libraries(devhdr-core PUBLIC fmt::fmt-header-only)
target_link_options(devhdr-core PUBLIC LINKER:--as-needed,--gc-sections)

file(GLOB load_sources CONFIGURE_DEPENDS load/*.cpp)
add_library(devhdr-load STATIC ${load_sources} Embedded.cpp)
target_include_directories(devhdr-load SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
# Static libraries, so that the binary runs where LLVM is not installed.
target_link_libraries(devhdr-load PUBLIC
  devhdr-core LLVMTableGen LLVMBitReader LLVMCore LLVMSupport)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(devhdr ${cli_sources})
add_executable(devhdr::devhdr ALIAS devhdr)
target_link_libraries(devhdr PRIVATE devhdr-load)
target_compile_definitions(devhdr PRIVATE DEVHDR_VERSION="${PROJECT_VERSION}")
set_target_properties(devhdr PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

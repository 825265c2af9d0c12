cmake_minimum_required(VERSION 3.21)
# LLVM's package runs checks in C.
project(devhdr VERSION 0.3.0 LANGUAGES C CXX
  DESCRIPTION "Generates Clang's device headers from TableGen")

option(DEVHDR_BUILD_TESTS "Build the tests, which need Catch2 and lit" OFF)

include(cmake/AddHeaders.cmake)
set_property(GLOBAL PROPERTY DEVHDR_UNIVERSAL_HEADERS "${PROJECT_SOURCE_DIR}/headers")

# In a cross build, or when given a tool, only the function and the library are of use.
set(use_given_tool OFF)
if(CMAKE_CROSSCOMPILING OR DEVHDR_EXECUTABLE)
  set(use_given_tool ON)
  find_program(DEVHDR_EXECUTABLE devhdr NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_PATH
    DOC "A devhdr that runs on the build machine")
endif()
if(use_given_tool AND NOT DEVHDR_EXECUTABLE)
  message(FATAL_ERROR "a cross build needs a devhdr that runs on the build machine; "
    "set DEVHDR_EXECUTABLE")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# What a C program must link beside the static library.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})

# They need the OpenCL headers and a static C++ library, which a project that adds devhdr may lack.
if(NOT use_given_tool)
  set(can_build_run ${PROJECT_IS_TOP_LEVEL})
  if(NOT can_build_run)
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++)
    check_cxx_source_compiles("#include <CL/cl_layer.h>\nint main() {}" DEVHDR_CAN_BUILD_RUN)
    set(can_build_run ${DEVHDR_CAN_BUILD_RUN})
  endif()
  option(DEVHDR_BUILD_RUN "Build the two libraries of `devhdr run`" ${can_build_run})
endif()

add_subdirectory(generator)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
if(DEVHDR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()

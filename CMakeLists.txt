cmake_minimum_required(VERSION 3.21)
# LLVM's package runs checks in C.
project(devhdr VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Generates Clang's device headers from TableGen")

option(DEVHDR_BUILD_TESTS "Build the tests, which need Catch2 and lit" OFF)

include(cmake/AddHeaders.cmake)
set_property(GLOBAL PROPERTY DEVHDR_UNIVERSAL_HEADERS "${PROJECT_SOURCE_DIR}/headers")

# As part of a cross build, or when given a tool, only the function is of use.
if(NOT PROJECT_IS_TOP_LEVEL AND (CMAKE_CROSSCOMPILING OR DEVHDR_EXECUTABLE))
  return()
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_subdirectory(generator)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
if(DEVHDR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()

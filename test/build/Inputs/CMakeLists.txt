cmake_minimum_required(VERSION 3.21)
project(user C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(devhdr GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(devhdr)
  # Not needed, but it halves the time of this test.
  foreach(part core load cli)
    target_precompile_headers(devhdr-${part} PRIVATE
      <algorithm> <functional> <map> <set> <variant> <vector> <fmt/format.h>)
  endforeach()
else()
  find_package(devhdr REQUIRED)
endif()

devhdr_add_headers(headers PROFILE minimal)
add_executable(user user.c)
target_link_libraries(user PRIVATE headers devhdr::runtime)

cmake_minimum_required(VERSION 3.21)
project(user C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(devhdr GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(devhdr)
else()
  find_package(devhdr REQUIRED)
endif()

devhdr_add_headers(headers PROFILE minimal)
add_executable(user user.c)
target_link_libraries(user PRIVATE headers devhdr::runtime)

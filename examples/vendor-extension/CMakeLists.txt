cmake_minimum_required(VERSION 3.21)
project(acme NONE)

find_package(devhdr REQUIRED)
find_program(CLANG NAMES clang-22 clang REQUIRED)

devhdr_add_headers(acme_headers PROFILE acme_one DEFS acme.td)
get_target_property(headers acme_headers DEVHDR_DIRECTORY)
get_target_property(stamp acme_headers DEVHDR_STAMP)

add_custom_command(OUTPUT kernel.ll
  COMMAND "${CLANG}" "--config=${headers}/clang.cfg" -S -emit-llvm
          "${CMAKE_CURRENT_SOURCE_DIR}/kernel.cl" -o kernel.ll
  DEPENDS kernel.cl acme_headers "${stamp}"
  VERBATIM)
add_custom_target(kernels ALL DEPENDS kernel.ll)

cmake_minimum_required(VERSION 3.21)
project(embedded-clang C CXX)

find_package(devhdr REQUIRED)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_library(CLANG_CPP clang-cpp HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)

add_executable(compile compile.cpp)
target_compile_features(compile PRIVATE cxx_std_17)
target_include_directories(compile SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(compile PRIVATE devhdr::runtime "${CLANG_CPP}" LLVM)

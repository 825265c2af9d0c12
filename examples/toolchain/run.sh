#!/usr/bin/env bash
# Three ways to put the headers in place of a Clang's own.
set -euo pipefail
here=$(dirname "$0")
clang=${CLANG:-clang-22}

devhdr generate -o headers
compile() {
  "$clang" --target=spir64 -cl-std=CL3.0 -D__undef___opencl_c_work_group_collective_functions \
    -fsyntax-only "$here/kernel.cl" "$@"
}

compile -isystem headers

compile --config=headers/clang.cfg

mkdir -p resources/include
cp -R "$("$clang" -print-resource-dir)/include/." resources/include
devhdr generate -o resources/include --force
# A compiled module would not see -D__undef_.
sed -i 's/ header "opencl-c/ textual header "opencl-c/' resources/include/module.modulemap
compile -resource-dir resources
compile -resource-dir resources -fmodules -fmodules-cache-path=modules

# What every way of getting devhdr must give. Tests source this file.
inputs=$(dirname "${BASH_SOURCE[0]}")
echo 'kernel void k(global float *p) { *p = sin(*p); }' >kernel.cl

# Takes the command, and the universal headers that it should write.
check_command() {
  rm -rf whole slice
  env -i "$1" generate -o whole
  diff -r whole "$2"
  env -i "$1" slice kernel.cl -o slice
  clang-22 -cc1 -isystem slice -finclude-default-header -triple spir64 -fsyntax-only kernel.cl
  grep -qw sin slice/opencl-c.h
  not grep -qw cos slice/opencl-c.h
  env -i "$1" editor "$(mktemp -d project.XXX)"
  grep -q . project.*/.clangd
  rm -r project.*
  not "$1" verify "$LIBCLC/nvptx64--nvidiacl.bc" --profile libclc_nvptx64 --clang clang-22 --json >gaps
  grep -q '"symbol"' gaps
}

# `devhdr run` finds its libraries under the prefix, and the layer loads.
check_run() {
  "$1/bin/devhdr" run --env=plain | grep "^OPENCL_LAYERS=$1/lib/devhdr/"
  OCL_ICD_VENDORS=pocl.icd "$1/bin/devhdr" run --verbose -- clinfo 2>&1 | grep 'ms, sliced'
}

# The library gives what the command wrote, less the checksum.
check_program() { "$1" <kernel.cl | diff - <(tail -n +2 slice/opencl-c.h); }

check_cmake() {
  cmake -S "$inputs" -B "$1" -G Ninja "${@:2}"
  cmake --build "$1"
  grep 'For profile minimal' "$1/headers/opencl-c-base.h"
}

check_pkg_config() {
  local -x PKG_CONFIG_PATH
  PKG_CONFIG_PATH=$(dirname "$(find "$1" -name devhdr.pc)")
  cc "$inputs/user.c" -o shared $(pkg-config --cflags --libs devhdr)
  LD_LIBRARY_PATH=$(pkg-config --variable=libdir devhdr) check_program ./shared
  cc "$inputs/user.c" -o static -static $(pkg-config --static --cflags --libs devhdr)
  check_program ./static
}

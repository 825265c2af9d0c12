#!/usr/bin/env bash
# Compiles one kernel for devices with fewer and fewer features.
set -euo pipefail
here=$(dirname "$0")

devhdr generate -o headers
compile() {
  "${CLANG:-clang-22}" -isystem headers --target=spir64 -cl-std=CL3.0 -S -emit-llvm "$here/kernel.cl" "$@"
}

compile -o everything.ll

# The header owns this feature.
compile -D__undef___opencl_c_work_group_collective_functions -o no-collectives.ll

# The front end owns this one, and `features` names its flag.
devhdr features cl_khr_fp64
compile -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64 -o no-double.ll

# A profile switches off all that its device lacks.
read -ra flags < <(devhdr flags --profile minimal)
compile "${flags[@]}" -o minimal.ll

#!/usr/bin/env bash
# Compiles one kernel to SPIR-V, an AMDGPU code object and PTX, in the current
# folder. LIBCLC is the folder of libclc's bitcode.
set -euo pipefail
here=$(dirname "$0")
libclc=${LIBCLC:-/usr/lib/clc}

devhdr generate -o headers
compile() { "${CLANG:-clang-22}" --config=headers/clang.cfg -O2 "$here/kernel.cl" "$@"; }

compile --target=spirv64 -cl-std=CL3.0 -c -o kernel.spv
spirv-val kernel.spv

compile --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -o kernel.co \
  -Xclang -mlink-builtin-bitcode -Xclang "$libclc/amdgcn-amd-amdhsa.bc" -Wl,--no-undefined

# With no CUDA toolkit installed, Clang would choose a PTX too old for sm_90.
compile --target=nvptx64-unknown-nvidiacl -march=sm_90 --cuda-feature=+ptx78 -nogpulib -S -o kernel.ptx \
  -Xclang -mlink-builtin-bitcode -Xclang "$libclc/nvptx64--nvidiacl.bc"

ls -l kernel.spv kernel.co kernel.ptx

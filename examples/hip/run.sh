#!/usr/bin/env bash
# Builds the same kernels for three targets, in the current folder. ROCM_BITCODE
# is the folder of ROCm's device libraries, and CUDA_PATH that of CUDA.
set -euo pipefail
here=$(dirname "$0")

devhdr generate -o headers
compile() { "${CLANG:-clang-22}" "$@" "$here/kernels.hip"; }

for processor in gfx90a gfx1100; do
  compile --config=headers/hip.cfg --offload-arch=$processor --rocm-device-lib-path="$ROCM_BITCODE" \
    -c -o "kernels.$processor.co"
done

# To validate it, take a newer spirv-val than Debian 12's, which refuses a null constant as a
# structure's index.
compile --config=headers/hip.cfg --offload-arch=amdgcnspirv -nogpulib -use-spirv-backend \
  -c -o kernels.spv

compile --config=headers/cuda.cfg --offload-arch=sm_90 --cuda-path="$CUDA_PATH" -Wno-unknown-cuda-version \
  -S -o kernels.ptx
"$CUDA_PATH/bin/ptxas" -arch=sm_90 kernels.ptx -o kernels.cubin

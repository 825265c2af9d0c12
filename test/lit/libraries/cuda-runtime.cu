// Clang's CUDA wrapper compiles on the drop-in. Older Clangs do not support CUDA 13.
// CLANG: 22 23
// RUN: %clang -isystem %headers -x cuda --cuda-device-only --offload-arch=sm_90 --cuda-path=%cuda_path \
// RUN:   -Wno-unknown-cuda-version -O2 -S %s -o k.ptx
// RUN: FileCheck %s < k.ptx && %cuda_path/bin/ptxas -arch=sm_90 k.ptx

// CHECK: tanh.approx.f32
__global__ void k(float *p) { *p = sinf(p[1]) + __nv_fast_tanhf(p[2]); }

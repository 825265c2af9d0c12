// NVIDIA's own headers work on top of ours, and leave no function undefined, which only loading the PTX would show.
// CLANG: 22
// RUN: %python %root/test/harness/vendors.py nvrtc %s
// RUN: %cuda -idirafter %cuda_path/include -isystem %cuda_path/include/cccl -w -O2 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not .extern
#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline.h>
#include <mma.h>

// CHECK-LABEL: .entry copy
// CHECK: cp.async
// CHECK: mbarrier.init
extern "C" __global__ void copy(float *x) {
  __shared__ float staged[4];
  __shared__ __mbarrier_t barrier;
  __pipeline_memcpy_async(staged, x, sizeof staged);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __mbarrier_init(&barrier, 32);
  x[0] = staged[1];
}

// CHECK-LABEL: .entry load
// CHECK: wmma.load
extern "C" __global__ void load(float *x) {
  using namespace nvcuda::wmma;
  fragment<accumulator, 16, 16, 16, float> tile;
  load_matrix_sync(tile, x, 16, mem_row_major);
  x[0] = tile.x[0];
}

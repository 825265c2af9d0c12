// NVRTC compiles these as they are written, so cuda.cfg must. test/gpu/kernels/undefined.hip runs them.
// RUN: %cudacfg -w -S %s -o - | FileCheck %s

// CHECK-LABEL: .entry punning
// CHECK: st.global
// CHECK: st.global
// CHECK: ld.global
extern "C" __global__ void punning(int *integer, float *real, int *out) {
  *integer = 1;
  *real = 2;
  *out = *integer;
}

__device__ int markIfOdd(int *mark, int x) {
  if (x & 1)
    return *mark = x;
}
// CHECK-LABEL: .entry missingReturn
// CHECK: bra
// CHECK: st.global
extern "C" __global__ void missingReturn(int *out, int x) { markIfOdd(out, x); }

// CHECK-LABEL: .entry failedNew
// CHECK: malloc
// CHECK: setp.eq
extern "C" __global__ void failedNew(int *out) { *out = new int[1 << 28] == nullptr; }

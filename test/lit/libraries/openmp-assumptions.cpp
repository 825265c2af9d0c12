// An assumption stands on the one function, not on a scope around all.
// CLANG: 19 22 23
// RUN: %clang -isystem %headers -fopenmp --offload-arch=sm_90 --cuda-feature=+ptx78 --offload-device-only -nogpulib \
// RUN:   -S -emit-llvm %s -o - | FileCheck %s
#include <__clang_cuda_libdevice_declares.h>

// CHECK: declare float @__nv_frexpf({{.*}} #[[WRITES:[0-9]+]]
// CHECK: declare float @__nv_sinf({{.*}} #[[CONST:[0-9]+]]
// CHECK-DAG: attributes #[[WRITES]] = {{.*}}"llvm.assume"="{{.*}}ompx_spmd_amenable
// CHECK-DAG: attributes #[[CONST]] = { {{[^"]*}}memory(none) "frame-pointer"="all" "no-trapping-math"
void f(float *p, int *exponent) {
#pragma omp target map(p[ : 1], exponent[ : 1])
  {
    *p = __nv_frexpf(*p, exponent);
    *p = __nv_sinf(*p);
  }
}

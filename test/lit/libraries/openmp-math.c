// Clang's OpenMP wrappers compile on both drop-ins, in C and C++.
// CLANG: 19 22 23
// RUN: for language in c c++; do for target in sm_90:__nv_sinf gfx90a:__ocml_sin_f32; do \
// RUN:   %clang -isystem %headers -x $language -fopenmp --offload-arch=${target/:*} --cuda-feature=+ptx78 --offload-device-only \
// RUN:     -idirafter %tools/libomp-22-dev/usr/lib/llvm-22/lib/clang/22/include -nogpulib -S -emit-llvm %s -o - | grep "call .*@${target/*:}("; done; done
#include <math.h>

void f(float *p) {
#pragma omp target map(p[ : 2])
  p[0] = sinf(p[1]);
}

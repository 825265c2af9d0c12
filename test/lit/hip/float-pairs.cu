// The operations on two floats at once, which sm_100 has.
// CLANG: 20 22 23
// RUN: %python %root/test/harness/vendors.py nvrtc %s -arch=compute_100
// RUN: %cudacfg $(devhdr flags --nvrtc -- -arch=sm_100) -S %s -o %t && %cuda_path/bin/ptxas -arch=sm_100 %t -o /dev/null
// RUN: FileCheck %s -DFTZ= < %t
// RUN: %cudacfg $(devhdr flags --nvrtc -- -arch=sm_100 -ftz=true) -S %s -o - | FileCheck %s -DFTZ=.ftz

// CHECK: add.rn[[FTZ]].f32x2
// CHECK: mul.rp[[FTZ]].f32x2
// CHECK: fma.rm[[FTZ]].f32x2
extern "C" __global__ void k(float2 *x) { x[0] = __ffma2_rd(__fmul2_ru(__fadd2_rn(x[1], x[2]), x[3]), x[4], x[5]); }

// A constant out of range saturates, as the processor does at run time.
// RUN: %hip -O2 -S -emit-llvm %s -o - | FileCheck %s
extern "C" __global__ void convert(volatile int *out, float x) {
  // CHECK: store volatile i32 2147483647
  out[0] = __float2int_rz(1e20f);
  // CHECK: store volatile i32 -2147483648
  out[0] = __double2int_rd(-1e20);
  // CHECK: store volatile i32 0
  out[0] = __float2uint_rn(-3);
  // CHECK: store volatile i32 -1
  out[0] = __float2uint_ru(INFINITY);
  // CHECK: store volatile i32 0
  out[0] = __float2int_rn(NAN);
  // CHECK: store volatile i32 2
  out[0] = __float2int_rn(2.5f);
  // CHECK-NOT: fcmp
  // CHECK: ret void
  out[0] = __float2int_ru(x);
}

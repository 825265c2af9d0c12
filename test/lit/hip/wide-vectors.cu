// Assigning a float4 is one load and one store, and the type stays as plain as NVRTC's.
// RUN: %python %root/test/harness/vendors.py nvrtc %s
// RUN: %cudacfg -Wall -Werror -S %s -o - | FileCheck %s
union Either {
  float4 whole;
  float parts[4];
};
static_assert(__is_pod(float4) && __is_trivially_copyable(Either) && __is_trivially_assignable(Either &, Either &));

__device__ constexpr float third() {
  float4 from{1, 2, 3, 4}, to{};
  to = from;
  return to.z;
}
static_assert(third() == 3);

// CHECK: ld.global.v4
// CHECK-NEXT: st.global.v4
extern "C" __global__ void k(float *to, float *from) { *(float4 *)to = *(float4 *)from; }

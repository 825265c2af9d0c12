// CLANG: 22
// RUN: %hiprtc7
extern "C" __global__ void newer(float4 *v, __half *h) {
  v[0][2] = get_native_vector(v[1])[0];
  h[0] = __hadd_rn(h[1], h[2]);
  static_assert(__hip_internal::is_same<__hip_internal::remove_cv<const int>::type, int>::value);
}

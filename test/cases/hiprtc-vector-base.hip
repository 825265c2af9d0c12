// CLANG: 22
// rocWMMA widens the vectors like this.
// RUN: %hiprtc6
// RUN: %hiprtc7
template <> struct HIP_vector_base<float, 8> { float lanes[8]; };
extern "C" __global__ void nothing() {}

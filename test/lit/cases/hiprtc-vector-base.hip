// rocWMMA widens the vectors like this, and steps its own numbers its own way.
// CLANG: 22
// RUN: %hiprtc6
// RUN: %hiprtc7
template <> struct HIP_vector_base<float, 8> {
  typedef float Native_vec_ __attribute__((ext_vector_type(8)));
  Native_vec_ data;
  HIP_vector_base() = default;
  template <class... T> __device__ HIP_vector_base(T... all) : data{all...} {}
};
typedef HIP_vector_type<float, 8> float8;
template <> __device__ float8 &float8::operator++() noexcept {
  data += 2;
  return *this;
}
extern "C" __global__ void widen(float8 *v) {
  v[0] = float8(1, 2, 3, 4, 5, 6, 7, 8) * v[1] + 1;
  ++v[2];
}

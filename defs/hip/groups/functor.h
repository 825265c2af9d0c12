template <class __T> struct $Name {
  __device__ __T operator()(__T __a, __T __b) const { return $Combined; }
};

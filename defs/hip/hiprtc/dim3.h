struct dim3 {
  unsigned x, y, z;

  __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                            unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}
};

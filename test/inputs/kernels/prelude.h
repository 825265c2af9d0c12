// Put before each file here. OURS is defined when it is built with our header.
// The const arrays of a KERNEL hold an input for each thread; the others start
// as zeros, with room for 64 results a thread.
#define KERNEL extern "C" __global__ void
#define THREAD (blockIdx.x * blockDim.x + threadIdx.x)
#define STORE(...) store(out + THREAD * 64, __VA_ARGS__)

template <class T, class... Values>
static __attribute__((device)) void store(T *out, Values... values) {
  static_assert(sizeof...(values) <= 64, "");
  ((*out++ = values), ...);
}

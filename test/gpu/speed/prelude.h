// Put before each file here. A kernel runs on `blocks` blocks of 256 threads.
// Each array has 256 MB; `a` and `b` hold floats from 0.5 to 2, and `n` counts
// them.
#define KERNEL(name, In, Out, blocks)                                          \
  extern "C" __global__ void name(const In *a, const In *b, Out *o, int n)
#define THREAD ((int)(blockIdx.x * blockDim.x + threadIdx.x))
#define THREADS ((int)(gridDim.x * blockDim.x))

// A kernel that repeats some statements on x and y, which sum to s.
#define LOOP(name, T, times, ...)                                              \
  KERNEL(name, T, T, 4096) {                                                   \
    T x = a[THREAD], y = b[THREAD], s = x;                                     \
    for (int r = 0; r < times; r++) {                                          \
      __VA_ARGS__;                                                             \
    }                                                                          \
    o[THREAD] = s;                                                             \
  }

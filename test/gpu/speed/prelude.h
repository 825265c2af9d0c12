// Put before each file here. A kernel runs on `blocks` blocks of 256 threads.
// Each array has 256 MB; `a` and `b` hold floats from 0.5 to 2, and `n` counts
// them.
#define KERNEL(name, In, Out, blocks)                                          \
  extern "C" __global__ void name(const In *a, const In *b, Out *o, int n)
#define THREAD ((int)(blockIdx.x * blockDim.x + threadIdx.x))
#define THREADS ((int)(gridDim.x * blockDim.x))

// What Clang's own wrapper of NVIDIA's headers lacks.
#ifdef __CLANG_CUDA_RUNTIME_WRAPPER_H__
template <class T> __device__ void __stcs(T *at, T value) { *at = value; }
#define __nv_atomic_store_n(at, value, ...) (__threadfence(), *(at) = (value))
#define __nv_atomic_load_n(at, ...) (__threadfence(), *(at))
#define __nv_atomic_fetch_add(at, value, ...) atomicAdd_block(at, value)
#endif

// A kernel that repeats some statements on x and y, which sum to s.
#define LOOP(name, T, times, ...)                                              \
  KERNEL(name, T, T, 4096) {                                                   \
    T x = a[THREAD], y = b[THREAD], s = x;                                     \
    for (int r = 0; r < times; r++) {                                          \
      __VA_ARGS__;                                                             \
    }                                                                          \
    o[THREAD] = s;                                                             \
  }

// A counter in shared memory that orders what a block does around it. Fences
// would be dearer.
__device__ inline unsigned __devhdr_acquire_shared(const unsigned *__counter) {
  unsigned __count;
#if __CUDA_ARCH__ >= 700
  __asm__ volatile("ld.acquire.cta.shared.u32 %0, [%1];"
                   : "=r"(__count)
                   : "r"((unsigned)__cvta_generic_to_shared(__counter))
                   : "memory");
#else
  __count = *(const volatile unsigned *)__counter;
  __threadfence_block();
#endif
  return __count;
}
__device__ inline void __devhdr_arrive_shared(unsigned *__counter) {
#if __CUDA_ARCH__ >= 700
  __asm__ volatile("red.release.cta.shared.add.u32 [%0], 1;"
                   :
                   : "r"((unsigned)__cvta_generic_to_shared(__counter))
                   : "memory");
#else
  __threadfence_block();
  atomicAdd(__counter, 1);
#endif
}

// A tile of several warps, which meet in shared memory.
template <unsigned __Size> class __devhdr_tile<__Size, false> {
  static_assert(__Size <= 512,
                "tiled_partition: a tile has 512 threads at most");
  unsigned __part, __parts;

  // How often a warp of this tile has reached its barrier, on top of any
  // multiple of the number of warps.
  static __device__ unsigned *__arrivals() {
    __shared__ unsigned __counters[1024 / __Size];
    return &__counters[thread_block::thread_rank() / __Size];
  }

  // It changes when the last warp arrives, so not before this one has.
  static __device__ unsigned __round() {
    return __devhdr_acquire_shared(__arrivals()) / __warps;
  }

  static __device__ void __meet(unsigned __now) {
    __devhdr_sync_lanes(~0u);
    if (__devhdr_lane() == 0)
      __devhdr_arrive_shared(__arrivals());
    while (__round() == __now) {
    }
    __devhdr_sync_lanes(~0u);
  }

public:
  static constexpr unsigned __warps = __Size / 32;

  // This leaves alone a counter that an earlier tile still waits on.
  template <class __Parent>
  __device__ __devhdr_tile(const __Parent &__parent, unsigned __part,
                           unsigned __parts)
      : __part(__part), __parts(__parts) {
    if (__is_base_of(__devhdr_tile, __Parent))
      return;
    if (thread_rank() == 0)
      atomicAnd(__arrivals(), -__warps);
    __parent.sync();
  }

  static __device__ constexpr unsigned size() { return __Size; }
  static __device__ constexpr unsigned num_threads() { return __Size; }
  static __device__ unsigned thread_rank() {
    return thread_block::thread_rank() % __Size;
  }
  __device__ unsigned meta_group_rank() const { return __part; }
  __device__ unsigned meta_group_size() const { return __parts; }

  static __device__ void sync() { __meet(__round()); }

  // Each warp offers what one of its lanes has. Lane i gets that of warp i,
  // counting round and round. A warp can be one round ahead of another, so the
  // rounds take turns with two sets of places.
  template <class __T>
  static __device__ __T __gather(const __T &__value, unsigned __lane) {
    __shared__ __align__(alignof(__T)) char __bytes[2][32 * sizeof(__T)];
    const unsigned __now = __round(), __warp = thread_block::thread_rank() / 32;
    __T *const __ofBlock = (__T *)__bytes[__now % 2];
    if (__devhdr_lane() == __lane)
      __ofBlock[__warp] = __value;
    __meet(__now);
    return __ofBlock[(__warp & -__warps) + __devhdr_lane() % __warps];
  }

  template <class __T>
  __device__ __devhdr_plain<__T> shfl(const __T &__value,
                                      unsigned __source) const {
    return __devhdr_each_word<__devhdr_shfl>(
        ~0u, __gather(__value, __source % 32), __source / 32, __warps);
  }
  __device__ int any(int __predicate) const {
    return __any_sync(~0u, __gather(__any_sync(~0u, __predicate), 0));
  }
  __device__ int all(int __predicate) const {
    return __all_sync(~0u, __gather(__all_sync(~0u, __predicate), 0));
  }
};

// Where NVIDIA keeps such tiles' state before sm_80. Ours have their own.
template <unsigned = 1024> struct block_tile_memory {};

template <unsigned __Threads>
__device__ thread_block this_thread_block(block_tile_memory<__Threads> &) {
  return {};
}

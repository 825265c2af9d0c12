// A tile that fits in a warp. nvptx/wide-tile.h has the others.
template <unsigned __Size, bool = (__Size <= 8 * sizeof(__devhdr_lanes))>
class __devhdr_tile : public tiled_group {
  static_assert(__Size <= __devhdr_most_lanes,
                "tiled_partition: a tile must fit in a wavefront");

  static __device__ __devhdr_lanes __ranks(__devhdr_lanes __some) {
    return __some >> (__devhdr_lane() & -__Size & (warpSize - 1));
  }

public:
  template <class __Parent>
  __device__ __devhdr_tile(const __Parent &__parent, unsigned __part,
                           unsigned __parts)
      : tiled_group(__devhdr_tile_lanes(__Size), __part, __parts) {
    // SPIR-V learns of this only now.
    if (__Size > (unsigned)warpSize)
      __builtin_trap();
    __size = __Size;
    __rank = thread_rank();
  }

  static __device__ constexpr unsigned size() { return __Size; }
  static __device__ constexpr unsigned num_threads() { return __Size; }
  static __device__ unsigned thread_rank() { return __devhdr_lane() % __Size; }

  template <class __T>
  __device__ __devhdr_plain<__T> shfl(const __T &__value, int __source) const {
    return __devhdr_each_word<__devhdr_shfl>(__lanes, __value, __source,
                                             __Size);
  }
  template <class __T>
  __device__ __devhdr_plain<__T> shfl_down(const __T &__value,
                                           unsigned __delta) const {
    return __devhdr_each_word<__devhdr_shfl_down>(__lanes, __value, __delta,
                                                  __Size);
  }
  template <class __T>
  __device__ __devhdr_plain<__T> shfl_up(const __T &__value,
                                         unsigned __delta) const {
    return __devhdr_each_word<__devhdr_shfl_up>(__lanes, __value, __delta,
                                                __Size);
  }
  template <class __T>
  __device__ __devhdr_plain<__T> shfl_xor(const __T &__value,
                                          unsigned __flipped) const {
    return __devhdr_each_word<__devhdr_shfl_xor>(__lanes, __value, __flipped,
                                                 __Size);
  }

  __device__ __devhdr_lanes ballot(int __predicate) const {
    return __ranks(__devhdr_ballot(__lanes, __predicate));
  }
  template <class __T> __device__ __devhdr_lanes match_any(__T __value) const {
    return __ranks(__match_any_sync(__lanes, __value));
  }
  template <class __T>
  __device__ __devhdr_lanes match_all(__T __value, int &__predicate) const {
    return __ranks(__match_all_sync(__lanes, __value, &__predicate));
  }
};

template <unsigned __Size, class __Parent = void>
class thread_block_tile : public __devhdr_tile<__Size> {
  static_assert(__Size != 0 && (__Size & (__Size - 1)) == 0,
                "tiled_partition: the size must be a power of two");

public:
  using __devhdr_tile<__Size>::__devhdr_tile;

  template <class __Other>
  __device__ thread_block_tile(const thread_block_tile<__Size, __Other> &__tile)
      : __devhdr_tile<__Size>(__tile) {}
};

template <unsigned __Size, class __Parent>
__device__ thread_block_tile<__Size, __Parent>
tiled_partition(const __Parent &__parent) {
  static_assert(
      !__is_same(__Parent, coalesced_group),
      "tiled_partition: a coalesced group takes the size as an argument");
  return {__parent, (unsigned)__parent.thread_rank() / __Size,
          ((unsigned)__parent.size() + __Size - 1) / __Size};
}

template <class __Parent = void>
__device__ thread_block_tile<1, __Parent> this_thread() {
  return {0, 0, 1};
}

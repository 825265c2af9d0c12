class tiled_group : public thread_group {
public:
  using thread_group::thread_group;

  __device__ void sync() const { __devhdr_sync_part(); }
};

// What tiles and coalesced groups share. `__Group` has `__is` and `__ranks`.
template <class __Group> class __devhdr_votes {
  __device__ const __Group &__self() const { return *(const __Group *)this; }
  __device__ __devhdr_lanes __lanes() const { return __self().__is.__lanes; }

#if HIP_VERSION_MAJOR >= 7 ? !defined(HIP_DISABLE_WARP_SYNC_BUILTINS)          \
                           : defined(HIP_ENABLE_WARP_SYNC_BUILTINS)
public:
  __device__ __devhdr_lanes ballot(int __predicate) const {
    return __self().__ranks(__devhdr_ballot(__lanes(), __predicate));
  }
  __device__ int any(int __predicate) const {
    return __devhdr_ballot(__lanes(), __predicate) != 0;
  }
  __device__ int all(int __predicate) const {
    return __devhdr_ballot(__lanes(), !__predicate) == 0;
  }
  template <class __T> __device__ __devhdr_lanes match_any(__T __value) const {
    return __self().__ranks(__match_any_sync(__lanes(), __value));
  }
  template <class __T>
  __device__ __devhdr_lanes match_all(__T __value, int &__predicate) const {
    return __self().__ranks(__match_all_sync(__lanes(), __value, &__predicate));
  }
#endif
};

// hipRTC 6 shuffles only numbers in a group.
template <class __T> __device__ __forceinline__ void __devhdr_check_shuffled() {
  static_assert(HIP_VERSION_MAJOR >= 7 || __devhdr_is_number<__T> ||
                    __is_same(__T, _Float16),
                "a group shuffles only numbers");
}

class coalesced_group : public thread_group,
                        public __devhdr_votes<coalesced_group> {
  __device__ bool __isWhole() const { return size() == (unsigned)warpSize; }

  // What the `__nth` of its lanes from `__base` has, or else this one.
  template <class __T>
  __device__ __T __from(__T __value, unsigned __base, int __nth) const {
    __devhdr_check_shuffled<__T>();
    const int __lane = __devhdr_nth_set(__is.__lanes, __base, __nth);
    return __shfl(__value, __lane < 0 ? __devhdr_lane() : __lane);
  }

public:
  using thread_group::thread_group;

  __device__ __devhdr_lanes __ranks(__devhdr_lanes __some) const {
    return __isWhole() ? __some : __devhdr_ranks(__is.__lanes, __some);
  }

  __device__ void sync() const { __devhdr_sync_part(); }
  __device__ unsigned meta_group_rank() const { return __is.__part; }
  __device__ unsigned meta_group_size() const { return __is.__parts; }

  template <class __T> __device__ __T shfl(__T __value, int __source) const {
    __source %= (int)size();
    if (__isWhole())
      return __shfl(__value, __source);
    return __from(__value, 0, __source + 1);
  }
  template <class __T>
  __device__ __T shfl_down(__T __value, unsigned __delta) const {
    if (__isWhole())
      return __shfl_down(__value, __delta);
    return __from(__value, __devhdr_lane(), __delta + 1);
  }
  template <class __T>
  __device__ __T shfl_up(__T __value, unsigned __delta) const {
    if (__isWhole())
      return __shfl_up(__value, __delta);
    return __from(__value, __devhdr_lane(), -(__delta + 1));
  }
};

__device__ inline coalesced_group coalesced_threads() {
  return coalesced_group(__devhdr_group::__of(__devhdr_active()));
}

template <unsigned __Size>
class __devhdr_tile : public tiled_group,
                      public __devhdr_votes<__devhdr_tile<__Size>> {
  static_assert(__Size != 0 && (__Size & (__Size - 1)) == 0 &&
                    __Size <= __devhdr_most_lanes,
                "a tile's size must be a power of two that fits a wavefront");

public:
  using tiled_group::tiled_group;

  static __device__ __devhdr_lanes __ranks(__devhdr_lanes __some) {
    return __some >> (__devhdr_lane() & -__Size & (warpSize - 1));
  }

  static __device__ void sync() { __devhdr_sync_part(); }
  static __device__ unsigned size() { return __Size; }
#if HIP_VERSION_MAJOR >= 7
  static __device__ unsigned num_threads() { return __Size; }
#endif
  static __device__ unsigned thread_rank() { return __devhdr_lane() % __Size; }
  __device__ unsigned meta_group_rank() const { return __is.__part; }
  __device__ unsigned meta_group_size() const { return __is.__parts; }

  template <class __T> __device__ __T shfl(__T __value, int __source) const {
    __devhdr_check_shuffled<__T>();
    return __shfl(__value, __source, __Size);
  }
  template <class __T>
  __device__ __T shfl_down(__T __value, unsigned __delta) const {
    __devhdr_check_shuffled<__T>();
    return __shfl_down(__value, __delta, __Size);
  }
  template <class __T>
  __device__ __T shfl_up(__T __value, unsigned __delta) const {
    __devhdr_check_shuffled<__T>();
    return __shfl_up(__value, __delta, __Size);
  }
  template <class __T>
  __device__ __T shfl_xor(__T __value, unsigned __flipped) const {
    __devhdr_check_shuffled<__T>();
    return __shfl_xor(__value, __flipped, __Size);
  }
};

template <unsigned __Size, class __Parent = void>
class thread_block_tile : public __devhdr_tile<__Size> {
public:
  using __devhdr_tile<__Size>::__devhdr_tile;

  // It can forget its parent.
  template <class __Other, class __Own = __Parent,
            __devhdr_only_if<__is_void(__Own)> = 0>
  __device__ thread_block_tile(const thread_block_tile<__Size, __Other> &__tile)
      : __devhdr_tile<__Size>(__tile) {}
};

template <unsigned, class __Parent>
constexpr bool __devhdr_splits_into = __is_same(__Parent, thread_block);
template <unsigned __Size, unsigned __Whole, class __Parent>
constexpr bool
    __devhdr_splits_into<__Size, thread_block_tile<__Whole, __Parent>> =
        HIP_VERSION_MAJOR >= 7 && __Size <= __Whole;

template <unsigned __Size>
__device__ __devhdr_group __devhdr_tile_of(unsigned __rank, unsigned __total) {
  return {__devhdr_group::__in_warp, __Size,
          __devhdr_lane() % __Size,  __devhdr_tile_lanes(__Size),
          __rank / __Size,           (__total + __Size - 1) / __Size};
}

template <unsigned __Size, class __Parent>
__device__ thread_block_tile<__Size, __Parent>
tiled_partition(const __Parent &__parent) {
  static_assert(__devhdr_splits_into<__Size, __Parent>,
                "tiled_partition: this group has no tiles of that size");
  return thread_block_tile<__Size, __Parent>(
      __devhdr_tile_of<__Size>(__parent.thread_rank(), __parent.size()));
}

__device__ inline thread_group tiled_partition(const thread_group &__parent,
                                               unsigned __size) {
  return thread_group(__parent.__is.__tile(__size));
}
__device__ inline thread_group tiled_partition(const thread_block &__parent,
                                               unsigned __size) {
  return thread_group(__parent.__is.__tile(__size));
}
__device__ inline tiled_group tiled_partition(const tiled_group &__parent,
                                              unsigned __size) {
  return tiled_group(__parent.__is.__tile(__size));
}
__device__ inline coalesced_group
tiled_partition(const coalesced_group &__parent, unsigned __size) {
  return coalesced_group(__builtin_popcount(__size) == 1
                             ? __parent.__is.__run(__size)
                             : __devhdr_group::__of(0));
}

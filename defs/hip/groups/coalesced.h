class coalesced_group : public tiled_group {
  __device__ __devhdr_lanes __ranks(__devhdr_lanes __some) const {
    return __isWhole() ? __some : __devhdr_ranks(__lanes, __some);
  }

  // A lane of -1 stands for this one.
  template <class __T>
  __device__ __devhdr_plain<__T> __from(const __T &__value, int __lane) const {
    return __devhdr_each_word<__devhdr_shfl>(
        __lanes, __value, __lane < 0 ? __devhdr_lane() : __lane, warpSize);
  }

public:
  typedef coalesced_group __Part;
  using tiled_group::tiled_group;

  // Then ranks are lanes.
  __device__ bool __isWhole() const { return size() == (unsigned)warpSize; }

  template <class __T>
  __device__ __devhdr_plain<__T> shfl(const __T &__value,
                                      unsigned __source) const {
    return __from(__value,
                  __source == 0 ? __builtin_ctzg(__lanes)
                  : __isWhole()
                      ? __source % warpSize
                      : __devhdr_nth_set(__lanes, 0, __source % size() + 1));
  }
  template <class __T>
  __device__ __devhdr_plain<__T> shfl_down(const __T &__value,
                                           unsigned __delta) const {
    if (__isWhole())
      return __devhdr_each_word<__devhdr_shfl_down>(~(__devhdr_lanes)0, __value,
                                                    __delta, warpSize);
    return __from(__value,
                  __devhdr_nth_set(__lanes, __devhdr_lane(), __delta + 1));
  }
  template <class __T>
  __device__ __devhdr_plain<__T> shfl_up(const __T &__value,
                                         unsigned __delta) const {
    if (__isWhole())
      return __devhdr_each_word<__devhdr_shfl_up>(~(__devhdr_lanes)0, __value,
                                                  __delta, warpSize);
    const __devhdr_lanes __earlier = __lanes & __devhdr_below();
    return __from(
        __value,
        __delta != 1
            ? __devhdr_nth_set(__lanes, __devhdr_lane(), -(__delta + 1))
            : (int)(8 * sizeof __earlier) - 1 -
                  __builtin_clzg(__earlier, (int)(8 * sizeof __earlier)));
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

template <class __Group = coalesced_group>
__device__ __Group coalesced_threads() {
  return __Group(__devhdr_active());
}

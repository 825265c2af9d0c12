// Clang 19 crashes on __remove_cv in a template that is a member of a template.
template <class __T> struct __devhdr_without_cv {
  typedef __remove_cv(__T) __type;
};
template <class __T>
using __devhdr_plain = typename __devhdr_without_cv<__T>::__type;

// Any set of the lanes of one warp, ranked in order.
class tiled_group : public thread_group {
public:
  typedef tiled_group __Part;

  // Which of how many parts of its parent it is.
  unsigned __part, __parts;

  __device__ explicit tiled_group(__devhdr_lanes __lanes, unsigned __part = 0,
                                  unsigned __parts = 1)
      : thread_group(__in_warp, __builtin_popcountg(__lanes),
                     __builtin_popcountg(__lanes & __devhdr_below()), __lanes),
        __part(__part), __parts(__parts) {}

  __device__ void sync() const { __devhdr_sync_lanes(__lanes); }
  __device__ unsigned size() const { return __size; }
  __device__ unsigned num_threads() const { return __size; }
  __device__ unsigned thread_rank() const { return __rank; }
  __device__ unsigned meta_group_rank() const { return __part; }
  __device__ unsigned meta_group_size() const { return __parts; }

  __device__ int any(int __predicate) const {
    return __devhdr_ballot(__lanes, __predicate) != 0;
  }
  __device__ int all(int __predicate) const {
    return __devhdr_ballot(__lanes, !__predicate) == 0;
  }
};

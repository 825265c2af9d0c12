// What a call should mean where the vendor's header lacks it. A signature's
// kernel gives each thread an address of its own, so nothing here is atomic.
namespace missing {

#define UPDATE(name, result)                                                   \
  template <class T, class... Rest>                                            \
  __device__ T name(T *address, T value, Rest... rest) {                       \
    const T old = *address;                                                    \
    *address = result;                                                         \
    return old;                                                                \
  }
#define IN_EACH_SCOPE(name, result)                                            \
  UPDATE(name, result)                                                         \
  UPDATE(name##_block, result) UPDATE(name##_system, result)

template <class T> __device__ bool sameBits(T a, T b) {
  unsigned long long bits[2] = {};
  memcpy(&bits[0], &a, sizeof a);
  memcpy(&bits[1], &b, sizeof b);
  return bits[0] == bits[1];
}
template <class T> __device__ T only(T value) { return value; }

IN_EACH_SCOPE(atomicAdd, old + value)
IN_EACH_SCOPE(atomicSub, old - value)
IN_EACH_SCOPE(atomicMin, value < old ? value : old)
IN_EACH_SCOPE(atomicMax, value > old ? value : old)
IN_EACH_SCOPE(atomicAnd, old bitand value)
IN_EACH_SCOPE(atomicOr, old | value)
IN_EACH_SCOPE(atomicXor, old ^ value)
IN_EACH_SCOPE(atomicExch, value)
IN_EACH_SCOPE(atomicCAS, sameBits(old, value) ? only(rest...) : old)

template <class T, class Move> __device__ T byWords(T value, Move move) {
  int words[(sizeof value + 3) / 4] = {};
  memcpy(words, &value, sizeof value);
  for (int &word : words)
    word = move(word);
  memcpy(&value, words, sizeof value);
  return value;
}

#define SHUFFLE_ANY_TYPE(name)                                                 \
  template <class Mask, class T, class... Rest>                                \
  __device__ T name##_sync(Mask mask, T value, Rest... rest) {                 \
    return byWords(value,                                                      \
                   [&](int w) { return ::name##_sync(mask, w, rest...); });    \
  }                                                                            \
  template <class T, class... Rest> __device__ T name(T value, Rest... rest) { \
    return missing::name##_sync(__activemask(), value, rest...);               \
  }
SHUFFLE_ANY_TYPE(__shfl)
SHUFFLE_ANY_TYPE(__shfl_up)
SHUFFLE_ANY_TYPE(__shfl_down)
SHUFFLE_ANY_TYPE(__shfl_xor)

} // namespace missing

#define SAME_AS(name, ...)                                                     \
  template <class... T> __device__ auto name(T... a) { return __VA_ARGS__; }

// What we give of the C and C++ libraries works alone, and with the real ones before or after us.
// CLANG: 19 23
// RUN: real=$(printf -- '-include %%s ' assert.h math.h stddef.h stdint.h stdio.h stdlib.h string.h time.h \
// RUN:   sys/types.h cassert cstring ctime cstdio initializer_list new type_traits utility algorithm); \
// RUN: check() { local compiler=$1; shift; \
// RUN:   $compiler "$@" -Wall -Werror -O1 -S -emit-llvm %s -o alone.ll; \
// RUN:   $compiler "$@" $real -DREAL -Wall -Werror -O1 -S -emit-llvm %s -o after.ll; \
// RUN:   $compiler $real "$@" -DREAL -Wall -Werror -O1 -S -emit-llvm %s -o before.ll; \
// RUN:   not grep -E '^declare .*@(_Z|__cxa|__assert_fail|mem|clock)' alone.ll after.ll before.ll; }
// RUN: check %hip
// RUN: check %cuda

static_assert(std::is_same<std::size_t, size_t>::value && std::is_signed<ptrdiff_t>::value);
static_assert(std::is_integral<uint>() && !std::is_arithmetic<float2>() && std::is_convertible<int, float>());
static_assert(std::is_same<std::enable_if<std::true_type::value, int>::type, int>::value);

struct Shape {
  __device__ Shape() { printf("%p\n", this); }
  __device__ virtual ~Shape() {}
  __device__ virtual int sides() const = 0;
};
struct Square : Shape {
  __device__ int sides() const override { return 4; }
};

template <class T> __device__ T pass(T &&value) { return std::forward<T>(value); }

__global__ void k(Shape **shapes, int *out, void *memory) {
  assert(out != NULL);
  delete shapes[0];
  shapes[0] = new Square;
  shapes[1] = new (memory) Square;
  delete[] static_cast<int *>(memory);
  free(shapes[2]);
  out = static_cast<int *>(memset(malloc(16), 0, 16));
  memcpy(out, new int[4](), 8);
  out[2] = pass(std::move(out[3])) + clock() + clock64() + isnan(NAN) + isinf(INFINITY);
#if defined(REAL) || defined(__NVPTX__)
  for (int i : {1, 2})
    out[i] += std::initializer_list<int>{1, 2, 3}.size();
#endif
#ifdef REAL
  std::memcpy(out, std::malloc(4), std::abs(out[1]) + std::clock() + std::min(1, 2));
  std::printf("%d", int(uint64_t(std::isnan(1.f))));
#endif
}

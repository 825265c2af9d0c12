// Calls have the types, and choose the functions, that they do with each vendor's compiler,
// which checks this file too.
// RUN: %hip -fsyntax-only -Wall -Werror %s
// RUN: %hip -fsyntax-only -Wall -Werror -std=c++11 --offload-arch=gfx1100 %s
// RUN: %cuda -fsyntax-only -Wall -Werror %s
// RUN: test -d %tools/hiprtc && %python %root/test/harness/vendors.py hiprtc %s -DHIP_ENABLE_WARP_SYNC_BUILTINS
// RUN: test -d %tools/nvrtc && %python %root/test/harness/vendors.py nvrtc %s

template <class A, class B> struct Same { enum { holds = false }; };
template <class A> struct Same<A, A> { enum { holds = true }; };
#define IS(type, ...) static_assert(Same<decltype(__VA_ARGS__), type>::holds, #__VA_ARGS__)

typedef unsigned long long ull;

#ifdef __AMDGCN__
#define BY_VENDOR(amd, nvidia) amd
#define SHUFFLE(name, ...) name(__VA_ARGS__)
#else
#include <cooperative_groups.h>
#define BY_VENDOR(amd, nvidia) nvidia
#define SHUFFLE(name, ...) name##_sync(ALL, __VA_ARGS__)
#endif
#define ALL BY_VENDOR(~0ull, ~0u)
typedef BY_VENDOR(ull, unsigned) Lanes;

enum Colour { red };
struct LikeFloat { __device__ operator float() const; };
struct Bits { unsigned few : 3; };

__device__ void shuffles(Bits bits, volatile float *shared) {
#define SHUFFLES(type, value)                   \
  IS(type, SHUFFLE(__shfl, value, 1u));         \
  IS(type, SHUFFLE(__shfl_up, value, 1));       \
  IS(type, SHUFFLE(__shfl_down, value, 1, 16)); \
  IS(type, SHUFFLE(__shfl_xor, value, 1l))
  SHUFFLES(int, 'a');
  SHUFFLES(int, (unsigned short)1);
  SHUFFLES(int, true);
  SHUFFLES(int, red);
  SHUFFLES(long, 1l);
  SHUFFLES(unsigned long, 1ul);
  SHUFFLES(float, LikeFloat());
  SHUFFLES(float, *shared);
  SHUFFLES(unsigned, threadIdx.x);

  IS(BY_VENDOR(char, int), __shfl_sync(ALL, 'a', 0));
  IS(BY_VENDOR(short, int), __shfl_down_sync(ALL, short(1), 1));
  IS(BY_VENDOR(bool, int), __shfl_xor_sync(ALL, true, 1));
  IS(float, __shfl_up_sync(ALL, *shared, 1));
  IS(unsigned, __shfl_sync(ALL, bits.few, 0));
}

__device__ void votesAndBits(size_t size, int *all) {
  IS(Lanes, __activemask());
  IS(Lanes, __ballot(1));
  IS(Lanes, __ballot_sync(__activemask(), size));
  IS(Lanes, __match_any_sync(ALL, 1.0));
  IS(Lanes, __match_all_sync(ALL, size, all));
  IS(int, __any_sync(ALL, true));
  IS(BY_VENDOR(unsigned, int), __popc(-1));
  IS(BY_VENDOR(unsigned, int), __popcll(size));
  IS(BY_VENDOR(int, unsigned), __umul24(1, 2));
  IS(BY_VENDOR(int, unsigned), __fns(1, 0, 1));
  IS(int, __ffs(1u));
  IS(int, __clzll(size));
}

// The pointer alone decides, and the operand is converted.
__device__ void atomics(int *i, unsigned *u, ull *q, float *f, double *d) {
  __shared__ float array[2];
  IS(unsigned, atomicAdd(u, -1));
  IS(float, atomicAdd(array, 1.0));
  IS(float, atomicAdd(f, LikeFloat()));
  IS(double, atomicAdd_system(d, 1));
  IS(int, atomicMin(i, threadIdx.x));
  IS(ull, atomicCAS(q, 0, 1u));
  IS(ull, atomicOr_system(q, red));
  IS(unsigned, atomicInc(u, 9));
  IS(float, atomicExch(f, 0));
  IS(char, __ldg((const char *)i));
  IS(float, __ldg(array));
  IS(float4, __ldg((const float4 *)f));
}

// What a kernel adds is chosen for its own types, and never for the vendor's.
struct Own {};
template <class T> struct Pair { T first, second; };
template <class T> __device__ Own atomicAdd(T *, T);
template <class T> __device__ Own atomicSub(Pair<T> *, Pair<T>);
template <class T> __device__ Own __ldg(const T *);
__device__ Own atomicMax(short *, short);
#ifdef __AMDGCN__
template <class T> __device__ Own __shfl_down(T, unsigned, int = 64);
__device__ Own __syncwarp(unsigned = 0);
__device__ Own __dp4a(int, int, int);
__device__ Own __vsubss4(int, int);
__device__ Own atomicAnd(long long *, long long);
__device__ Own atomicAdd_block(int *, int);
#else
template <class T> __device__ Own __shfl_down_sync(unsigned, T, unsigned, int = 32);
template <class T> __device__ Own __shfl_xor(T, int, int = 32);
__device__ Own __lanemask_lt();
__device__ Own atomicMax(float *, float);
__device__ Own unsafeAtomicAdd(float *, float);
#endif

__device__ void ownOverloads(int *i, float *f, short *s, long long *l, Pair<float> *pair) {
  IS(int, atomicAdd(i, 1));
  IS(Own, atomicAdd(l, 1ll));
  IS(Own, atomicSub(pair, *pair));
  IS(Own, atomicMax(s, 1));
  IS(float, __ldg(f));
  IS(Own, __ldg(pair));
  IS(float, SHUFFLE(__shfl_down, *f, 1));
  IS(Own, SHUFFLE(__shfl_down, *pair, 1));
#ifdef __AMDGCN__
  IS(Own, __syncwarp());
  IS(Own, __dp4a(1, 2, 3));
  IS(Own, __vsubss4(1, 2));
  IS(Own, atomicAnd(l, 1));
  IS(Own, atomicAdd_block(i, 1));
#else
  IS(Own, __shfl_xor(*f, 1));
  IS(Own, __lanemask_lt());
  IS(Own, atomicMax(f, 1.0));
  IS(Own, unsafeAtomicAdd(f, 1));
#endif
}

template <class T> __device__ unsigned byValue(T index) { return index.x; }
template <class T> __device__ unsigned byReference(const T &index) { return index.y; }
__device__ inline unsigned ofDim3(const dim3 &size) { return size.z; }

__global__ void indices(unsigned *out) {
  auto copy = blockIdx;
  const auto &reference = threadIdx;
  dim3 direct(blockDim), assigned = gridDim;
  assigned = threadIdx;
  *out = byValue(copy) + byReference(reference) + ofDim3(blockIdx) + direct.x + assigned.x;
#ifdef __AMDGCN__
  __shared__ unsigned perLane[warpSize];
  *out += perLane[*out];
#else
  uint3 vector = blockDim;
  copy.x += 1, ++copy.y;
  copy = *out ? threadIdx : copy;
  assigned = vector, vector = assigned;
  *out += copy.x + vector.x;
#endif
}

namespace cg = cooperative_groups;

__device__ void groups(cg::thread_block block, cg::thread_block_tile<8> tile, cg::coalesced_group some) {
  typedef BY_VENDOR(unsigned, ull) Count;
  IS(unsigned, block.thread_rank());
  IS(dim3, block.group_index());
  IS(Count, cg::this_grid().size());
  IS(Count, cg::tiled_partition(block, 4).thread_rank());
  IS(cg::coalesced_group, cg::tiled_partition(some, 4));
  IS(cg::coalesced_group, cg::binary_partition(tile, true));
  IS(short, tile.shfl(short(1), 0));
  IS(Lanes, some.ballot(1));
}

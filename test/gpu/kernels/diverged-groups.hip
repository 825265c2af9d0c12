// Cooperative groups where their fast paths and their barriers could go wrong.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
namespace cg = cooperative_groups;

KERNEL syncFromTwoPlaces(int *out, const int *x) {
  __shared__ int slots[256];
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_group any = block;
  if (x[THREAD] & 2) {
    slots[threadIdx.x] = x[THREAD];
    block.sync();
    STORE(slots[threadIdx.x ^ 33], 1);
    any.sync();
  } else {
    slots[threadIdx.x] = -1;
    cg::sync(block);
    STORE(2, slots[threadIdx.x ^ 65]);
    any.sync();
  }
}

// The order of a sum of floats shows in its last place.
KERNEL coalescedSums(float *out, const int *x) {
  if (blockIdx.x % 2 == 1 && x[THREAD] & 4)
    return;
  const cg::coalesced_group group = cg::coalesced_threads();
  const float real = 1.f / (x[THREAD] % 1000 + 1001);
  const unsigned rank = group.thread_rank();
  const float up = group.shfl_up(real, 1), down = group.shfl_down(real, 3);
  STORE(cg::reduce(group, real, cg::plus<float>()),
        cg::inclusive_scan(group, real), cg::exclusive_scan(group, real),
        group.shfl(real, 0), group.shfl(real, 5 % group.size()),
        rank > 0 ? up : 0, rank + 3 < group.size() ? down : 0,
        group.ballot(x[THREAD] & 1) % 4093);
}

// Its warps drift apart, and each round depends on the one before.
template <int Size> static __device__ unsigned manyRounds(unsigned x) {
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  for (int round = 0; round < 200; ++round) {
    if ((threadIdx.x / 32 + round) % 5 == 0)
      __nanosleep(300);
    x += cg::reduce(tile, x, cg::plus<unsigned>()) >> 3;
    x ^= tile.shfl(x, round % Size) * 3;
    if (round % 3 == 0)
      tile.sync();
    x += cg::exclusive_scan(tile, x) + tile.any(x % 64 == 0);
  }
  return x;
}

KERNEL wideTiles(unsigned *out, const unsigned *x) {
  const auto half = cg::tiled_partition<128>(cg::this_thread_block());
  const float real = 1.f / (x[THREAD] % 1000 + 1);
  const unsigned sum =
      __float_as_uint(cg::reduce(half, real, cg::plus<float>()));
  const unsigned quarter = cg::reduce(cg::tiled_partition<64>(half), x[THREAD],
                                      cg::bit_xor<unsigned>());
  const unsigned first = manyRounds<64>(x[THREAD]);
  const unsigned second = manyRounds<256>(first);
  STORE(sum, quarter, first, second, manyRounds<64>(second));
}

// NVIDIA's own faults on some of these addresses, so a loop stands in for it.
static __device__ void copy(const cg::thread_block &block, unsigned char *to,
                            const unsigned char *from, int length) {
#ifdef OURS
  cg::memcpy_async(block, to, from, length);
#else
  for (int i = threadIdx.x; i < length; i += blockDim.x)
    to[i] = from[i];
#endif
  cg::wait(block);
}

// Each offset, in both directions.
KERNEL copies(unsigned *out, unsigned char *back, const unsigned char *bytes) {
  __shared__ __align__(16) unsigned char staged[1024];
  const cg::thread_block block = cg::this_thread_block();
  unsigned hash = 0;
  for (int round = 0; round < 256; ++round) {
    const int to = round % 16, from = round / 16;
    const int length = (round * 37 + blockIdx.x * 5) % 900;
    ((unsigned *)staged)[threadIdx.x] = 0;
    block.sync();
    copy(block, staged + to, bytes + from, length);
    hash = hash * 31 + ((unsigned *)staged)[threadIdx.x];
    if (round % 17 == 0 || round % 41 == 0) {
      copy(block, back + blockIdx.x * 16384 + round * 60 + from, staged + to,
           length % 45);
    }
    block.sync();
  }
  STORE(hash);
}

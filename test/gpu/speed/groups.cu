#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
namespace cg = cooperative_groups;

// Like LOOP, for the threads that meet a condition, in the group g.
#define IN_GROUP(name, T, condition, group, times, ...)                        \
  KERNEL(name, T, T, 4096) {                                                   \
    T x = a[THREAD], s = 0;                                                    \
    if (condition) {                                                           \
      auto g = group;                                                          \
      for (int r = 0; r < times; r++) {                                        \
        __VA_ARGS__;                                                           \
      }                                                                        \
    }                                                                          \
    o[THREAD] = s;                                                             \
  }
#define TILE(size) cg::tiled_partition<size>(cg::this_thread_block())
#define ACTIVE cg::coalesced_threads()

IN_GROUP(tile32Reduce, float, true, TILE(32), 32, s += cg::reduce(g, x * r, cg::plus<float>()))
IN_GROUP(tile32ReduceIntegers, int, true, TILE(32), 128, s += cg::reduce(g, x ^ r, cg::greater<int>()))
IN_GROUP(tile8Reduce, float, true, TILE(8), 32, s += cg::reduce(g, x * r, cg::greater<float>()))
IN_GROUP(tile8ReduceIntegers, unsigned, true, TILE(8), 32, s += cg::reduce(g, x ^ r, cg::plus<unsigned>()))
IN_GROUP(tile16Scan, unsigned, true, TILE(16), 32, s += cg::exclusive_scan(g, x + r))
IN_GROUP(tile16Shuffles, unsigned, true, TILE(16), 64, s += g.shfl(x + s, r) + g.shfl_down(s, 1) + g.ballot(s & 4))
IN_GROUP(tile64Reduce, int, true, TILE(64), 32, s += cg::reduce(g, (x >> 9) + r, cg::plus<int>()))
IN_GROUP(tile128Reduce, float, true, TILE(128), 32, s += cg::reduce(g, x * r, cg::plus<float>()))
IN_GROUP(tile256Reduce, double, true, TILE(256), 16, s += cg::reduce(g, x * r, cg::greater<double>()))
IN_GROUP(tile128Scan, unsigned, true, TILE(128), 32, s += cg::inclusive_scan(g, x + r))
IN_GROUP(tile64Shuffle, unsigned, true, TILE(64), 32, s += g.shfl(x + s, r) + g.any(s & 4))
IN_GROUP(tile128Sync, unsigned, true, TILE(128), 64, s += x >> r % 8; g.sync())
IN_GROUP(tile128Once, float, true, TILE(128), 1, s += cg::reduce(g, x, cg::plus<float>()))
IN_GROUP(blockSync, unsigned, true, cg::this_thread_block(), 128, s += x >> r % 8; g.sync())
IN_GROUP(coalescedFull, unsigned, true, ACTIVE, 16,
         s += cg::inclusive_scan(g, x + r) + (unsigned)cg::reduce(g, (float)(x >> r & 255), cg::plus<float>()))
IN_GROUP(coalescedPart, unsigned, x & 256, ACTIVE, 16,
         s += cg::exclusive_scan(g, x + r) + (unsigned)cg::reduce(g, (float)(x >> r & 255), cg::plus<float>()))
IN_GROUP(coalescedFullShuffles, unsigned, true, ACTIVE, 32,
         s += g.shfl(x + s, r) + g.shfl_down(s, 1) + g.shfl_up(s, 2) + g.ballot(s & 4))
IN_GROUP(coalescedPartShuffles, unsigned, x & 256, ACTIVE, 32, s += g.shfl(x + s, 0) + g.shfl_up(s, 1) + g.ballot(s & 4))
IN_GROUP(labeledPartition, unsigned, true, TILE(32), 16,
         auto part = cg::labeled_partition(g, x >> r & 3); s += part.thread_rank() + part.size())
IN_GROUP(binaryPartition, unsigned, true, TILE(32), 32,
         s += cg::reduce(cg::binary_partition(g, (bool)(x >> r & 1)), x, cg::bit_xor<unsigned>()))

KERNEL(gridRanks, float, float, 1056) {
  const auto grid = cg::this_grid();
  for (size_t j = grid.thread_rank(); j < n; j += grid.size())
    o[j] = a[j] + 1;
}
KERNEL(aggregatedTicket, float, unsigned, 32768) {
  if (a[THREAD] > 1) {
    const auto g = cg::coalesced_threads();
    unsigned first = 0;
    if (g.thread_rank() == 0)
      first = atomicAdd(o + blockIdx.x % 64 * 32, g.size());
    o[4096 + THREAD] = g.shfl(first, 0) + g.thread_rank() < n;
  }
}

template <class T> __device__ float pipeline(const T *from) {
  constexpr int count = 16384 / sizeof(T);
  __shared__ T stages[2][count];
  const auto g = cg::this_thread_block();
  float s = 0;
  from += blockIdx.x * 24 * count;
  cg::memcpy_async(g, stages[0], from, sizeof stages[0]);
  for (int j = 0; j < 24; j++) {
    if (j + 1 < 24) {
      cg::memcpy_async(g, stages[(j + 1) & 1], from + (j + 1) * count, sizeof stages[0]);
      cg::wait_prior<1>(g);
    } else {
      cg::wait(g);
    }
    for (int q = 0; q < 4; q++)
      s += *(float *)&stages[j & 1][(threadIdx.x * 5 + q * 256) % count];
    g.sync();
  }
  return s;
}
KERNEL(copyAsync16, float4, float, 660) { o[THREAD] = pipeline(a); }
KERNEL(copyAsync4, float, float, 660) { o[THREAD] = pipeline(a); }
KERNEL(copyAsyncOffset, float, float, 660) { o[THREAD] = pipeline(a + (n > 0)); }
KERNEL(copyAsyncByTiles, float, float, 32768) {
  __shared__ float rows[8][200];
  const auto g = TILE(32);
  cg::memcpy_async(g, rows[g.meta_group_rank()], 200, a + THREAD / 32 * 200, 200);
  cg::wait(g);
  o[THREAD] = rows[g.meta_group_rank()][g.thread_rank() * 6];
}

// Cooperative groups.
#ifdef OURS
#include <devhdr_hip.h>
#endif
#if defined(OURS) || defined(__CUDA_ARCH__)
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#endif

namespace cg = cooperative_groups;

KERNEL ranks3D(unsigned *out) {
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_group any = block, eight = cg::tiled_partition(block, 8);
  const unsigned inGrid = (blockIdx.z * 3 + blockIdx.y) * 2 + blockIdx.x;
  store(out + 64 * (inGrid * 40 + block.thread_rank()), block.size(),
        block.group_index().y, block.thread_index().z, any.size(),
        any.thread_rank(), eight.size(), eight.thread_rank(),
        cg::this_grid().size(), cg::this_grid().thread_rank());
}

template <class Group>
static __device__ void exchange(long long *out, Group group, int x) {
  const unsigned size = group.size(), rank = group.thread_rank();
  group.sync();
  const int up = group.shfl_up(x, 2), down = group.shfl_down(x, 1);
  STORE(size, rank, group.meta_group_rank(), group.meta_group_size(),
        group.shfl(x, (rank + 3) % size), group.shfl(x * 0.5, 0),
        rank >= 2 ? up : 0, rank + 1 < size ? down : 0, group.ballot(x & 2),
        group.any(x == 3), group.all(x != 3), group.match_any(x & 3));
}

KERNEL tilesOf4(long long *out, const int *x) {
  exchange(out, cg::tiled_partition<4>(cg::this_thread_block()), x[THREAD]);
}
KERNEL tilesOf32(long long *out, const int *x) {
  exchange(out, cg::tiled_partition<32>(cg::this_thread_block()), x[THREAD]);
}
KERNEL coalesced(long long *out, const int *x) {
  if (x[THREAD] & 1)
    exchange(out, cg::coalesced_threads(), x[THREAD]);
}

KERNEL butterflies(int *out, const int *x) {
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  STORE(tile.shfl_xor(x[THREAD], 5), tile.shfl_up(x[THREAD], 3),
        tile.shfl_down(x[THREAD], 7));
}

KERNEL blockMeets(int *out, const int *x) {
  __shared__ int shared[256];
  const cg::thread_block block = cg::this_thread_block();
  shared[block.thread_rank()] = x[THREAD];
  cg::sync(block);
  STORE(shared[255 - block.thread_rank()]);
}

#ifdef __AMDGCN__
KERNEL gridShape3D(unsigned *out) {
  const dim3 extent = cg::this_grid().group_dim();
  store(out, extent.x, extent.y, extent.z);
}
#endif

// hipRTC lacks these.
#if defined(OURS) || defined(__CUDA_ARCH__)
template <class Group>
static __device__ void collect(unsigned *out, Group group, unsigned x) {
  STORE(cg::reduce(group, x, cg::plus<unsigned>()),
        cg::reduce(group, int(x), cg::less<int>()),
        cg::reduce(group, x, cg::greater<unsigned>()),
        cg::reduce(group, x, cg::bit_xor<unsigned>()),
        cg::reduce(group, float(x % 100), cg::plus<float>()),
        cg::inclusive_scan(group, x), cg::exclusive_scan(group, x));
}

KERNEL collectTiles(unsigned *out, const unsigned *x) {
  collect(out, cg::tiled_partition<8>(cg::this_thread_block()), x[THREAD]);
}
KERNEL collectCoalesced(unsigned *out, const unsigned *x) {
  if (x[THREAD] & 1)
    collect(out, cg::coalesced_threads(), x[THREAD]);
}
#endif

#ifdef __CUDA_ARCH__
template <unsigned size>
static __device__ void acrossWarps(unsigned *out, unsigned x) {
  const auto tile = cg::tiled_partition<size>(cg::this_thread_block());
  collect(out, tile, x);
  tile.sync();
  store(out + THREAD * 64 + 16, tile.thread_rank(), tile.meta_group_rank(),
        tile.shfl(x, 37), tile.any(x == 3), tile.all(x != 3));
}

KERNEL tilesOf64(unsigned *out, const unsigned *x) {
  acrossWarps<64>(out, x[THREAD]);
}
KERNEL tilesOf256(unsigned *out, const unsigned *x) {
  acrossWarps<256>(out, x[THREAD]);
}

KERNEL partitions(unsigned *out, const unsigned *xs) {
  const unsigned x = xs[THREAD];
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto two = cg::binary_partition(warp, x & 1);
  const auto many = cg::labeled_partition(warp, x % 5);
  const auto four = cg::tiled_partition(two, 4);
  STORE(two.size(), two.thread_rank(), many.size(), many.thread_rank(),
        cg::reduce(many, x, cg::plus<unsigned>()), four.size(),
        four.thread_rank(), four.shfl(x, 0),
        cg::invoke_one_broadcast(warp, [] { return blockIdx.x + 7; }));
}

KERNEL copyTogether(int *out, const int *x) {
  __shared__ int shared[256];
  const cg::thread_block block = cg::this_thread_block();
  cg::memcpy_async(block, shared, x + blockIdx.x * 256, sizeof shared);
  cg::wait(block);
  STORE(shared[255 - block.thread_rank()]);
}
#endif

// The CPU model runs one block at a time.
#ifdef __CUDA_ARCH__
KERNEL gridMeets(int *out, const int *x, int *passed) {
  const cg::grid_group grid = cg::this_grid();
  int value = x[THREAD];
  for (int round = 0; round < 5; ++round) {
    passed[THREAD] = value;
    grid.sync();
    value = passed[(THREAD + 300) % grid.size()];
    grid.sync();
  }
  STORE(value);
}
#endif

#if __CUDA_ARCH__ >= 900
KERNEL clustersOfTwo(int *out, const int *x) {
  __shared__ int shared[256];
  const cg::grid_group grid = cg::this_grid();
  const cg::cluster_group cluster = cg::this_cluster();
  shared[threadIdx.x] = x[THREAD];
  cluster.sync();
  const int *other = cluster.map_shared_rank(shared, cluster.block_rank() ^ 1);
  STORE(other[threadIdx.x], cluster.query_shared_rank(other), cluster.size(),
        cluster.thread_rank(), cluster.dim_blocks().x, cluster.block_index().x,
        cluster.dim_threads().x, grid.num_clusters(), grid.cluster_rank(),
        grid.dim_clusters().x, grid.cluster_index().x);
  cluster.sync();
}
#endif

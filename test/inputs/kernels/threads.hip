// Threads that work together: what one call on its own cannot show.
#ifdef OURS
#include <devhdr_hip.h>
#endif

KERNEL indices3D(uint3 *out) {
  const dim3 block = blockDim, grid = gridDim;
  const unsigned inBlock =
      (threadIdx.z * block.y + threadIdx.y) * block.x + threadIdx.x;
  const unsigned inGrid =
      (blockIdx.z * grid.y + blockIdx.y) * grid.x + blockIdx.x;
  out += 4 * (inGrid * block.x * block.y * block.z + inBlock);
  out[0] = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  out[1] = make_uint3(blockIdx.x, blockIdx.y, blockIdx.z);
  out[2] = make_uint3(block.x, block.y, block.z);
  out[3] = make_uint3(grid.x, grid.y, grid.z * warpSize);
}

#ifdef __CUDA_ARCH__
KERNEL indexIsAVector(unsigned *out) {
  auto own = threadIdx;
  own.x += 1;
  STORE(own.x, own.y);
}
#endif

// Only lane 0 has a value to hand out, so only it may add. Unless the value
// starts at zero, Clang 22 gets this wrong with hipRTC's __shfl_sync too.
KERNEL reserveFromOneLane(int *counter, int *slots) {
  const auto everyone = __activemask();
  int first;
#ifndef OURS
  first = 0;
#endif
  if (threadIdx.x % warpSize == 0)
    first = atomicAdd(counter, warpSize);
  slots[__shfl_sync(everyone, first, 0) + threadIdx.x % warpSize] = 1;
}

KERNEL reserveWithoutMask(int *counter, int *slots) {
  int first;
  if (threadIdx.x % warpSize == 0)
    first = atomicAdd(counter, warpSize);
#if defined(OURS) || defined(__AMDGCN__)
  slots[__shfl(first, 0) + threadIdx.x % warpSize] = 1;
#else
  slots[__shfl_sync(~0u, first, 0) + threadIdx.x % warpSize] = 1;
#endif
}

KERNEL voteInBranches(unsigned long long *out, const int *x) {
  const auto everyone = __activemask();
  const int own = x[THREAD];
  const auto odd = __ballot_sync(everyone, own & 1);
  if (own & 1)
    out[THREAD] = __ballot_sync(odd, own & 2);
  else
    out[THREAD] = __shfl_sync(everyone & ~odd, own, __ffsll(~odd + 0ull) - 1);
}

static __device__ unsigned blockSum(unsigned value) {
  __shared__ unsigned ofWarp[32];
  const auto everyone = __activemask();
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    value += __shfl_down_sync(everyone, value, distance);
  if (threadIdx.x % warpSize == 0)
    ofWarp[threadIdx.x / warpSize] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    for (unsigned warp = 1; warp < blockDim.x / warpSize; ++warp)
      value += ofWarp[warp];
  __syncthreads();
  return value;
}

// The block that finishes last adds up the others' sums.
KERNEL sumOverGrid(unsigned *total, const unsigned *x,
                   volatile unsigned *ofBlock, unsigned *finished) {
  const unsigned own = blockSum(x[THREAD]);
  bool isLast = false;
  if (threadIdx.x == 0) {
    ofBlock[blockIdx.x] = own;
    __threadfence();
    isLast = atomicInc(finished, gridDim.x - 1) == gridDim.x - 1;
  }
  if (!__syncthreads_or(isLast))
    return;
  const unsigned all =
      blockSum(threadIdx.x < gridDim.x ? ofBlock[threadIdx.x] : 0);
  if (threadIdx.x == 0)
    *total = all;
}

#ifdef __CUDA_ARCH__
static __constant__ int inConstant[2] = {3, 4};

KERNEL addressSpaces(int *out, const int *x) {
  __shared__ int inShared[256];
  int inLocal[2] = {x[THREAD], 1};
  inShared[threadIdx.x] = 2;
  const int *const each[] = {x, inShared + threadIdx.x, inConstant, inLocal};
  const int *const any = each[x[THREAD] & 3];
  STORE(__isGlobal(any), __isShared(any), __isConstant(any), __isLocal(any),
        *(int *)__cvta_global_to_generic(__cvta_generic_to_global(each[0])),
        *(int *)__cvta_shared_to_generic(
            (unsigned)__cvta_generic_to_shared(each[1])),
        *(int *)__cvta_constant_to_generic(__cvta_generic_to_constant(each[2])),
        *(int *)__cvta_local_to_generic(__cvta_generic_to_local(each[3])));
}

// The two halves of a block meet at barriers of their own.
KERNEL namedBarriers(int *out, const int *x) {
  __shared__ int shared[256];
  shared[threadIdx.x] = x[THREAD];
  __barrier_sync_count(1 + threadIdx.x / 128, 128);
  const int inHalf = shared[threadIdx.x ^ 127];
  __barrier_sync(3);
  STORE(inHalf, shared[threadIdx.x ^ 255]);
}

KERNEL heap(int *out, const int *x) {
  int *const zeros = new int[3](), *const raw = (int *)malloc(8);
  memcpy(raw, x + THREAD, 4);
  assert(zeros != NULL);
  STORE(zeros[x[THREAD] & 1], *raw);
  free(raw);
  delete[] zeros;
}

// The first thread of each block takes a lock, and adds with plain accesses.
KERNEL lockWithOrders(int *words, const int *x) {
  if (threadIdx.x != 0)
    return;
  for (int seen = 0; !__nv_atomic_compare_exchange_n(
           words, &seen, 1, false, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELAXED,
           __NV_THREAD_SCOPE_DEVICE);)
    seen = 0;
  words[64] += x[THREAD] & 0xffff;
  __nv_atomic_store_n(words, 0, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
}

KERNEL eachOrderedAtomic(long long *out, const int *x, int *ints, long *longs,
                         unsigned long *bits, double *doubles, int2 *pairs,
                         short *shorts) {
  const int own = x[THREAD];
  int *const i = ints + THREAD, expected = own & 1;
  int2 *const p = pairs + THREAD, pair = {own, 7}, old = {};
  __nv_atomic_store_n(shorts + THREAD, own, __NV_ATOMIC_SEQ_CST);
  __nv_atomic_min(longs + THREAD, own, __NV_ATOMIC_RELAXED);
  __nv_atomic_sub(doubles + THREAD, own, __NV_ATOMIC_ACQ_REL);
  __nv_atomic_sub(bits + THREAD, own, __NV_ATOMIC_RELAXED,
                  __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_store(p, &pair, __NV_ATOMIC_RELEASE);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_CLUSTER);
  const bool refused = !__nv_atomic_compare_exchange(
      p, &old, &pair, false, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQUIRE);
  const bool swapped = __nv_atomic_compare_exchange_n(
      i, &expected, 5, false, __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED);
  __nv_atomic_add(i, own >> 2, __NV_ATOMIC_RELAXED);
  __nv_atomic_xor(i, 0x55, __NV_ATOMIC_RELAXED);
  __nv_atomic_or(i, 0x100, __NV_ATOMIC_RELAXED);
  __nv_atomic_and(i, ~2, __NV_ATOMIC_RELAXED);
  const int beforeMax = __nv_atomic_fetch_max(i, -9, __NV_ATOMIC_CONSUME);
  const int last = __nv_atomic_exchange_n(i, own, __NV_ATOMIC_RELAXED);
  pair.y = 8;
  __nv_atomic_exchange(p, &pair, &old, __NV_ATOMIC_RELAXED);
  __nv_atomic_load(p, &pair, __NV_ATOMIC_ACQUIRE);
  STORE(refused, swapped, expected, beforeMax, last, old.x, old.y, pair.y,
        __nv_atomic_load_n(shorts + THREAD, __NV_ATOMIC_RELAXED));
}
#endif

// Each result is the same in any order.
KERNEL contend(int *ints, const int *x, unsigned long long *longs,
               float *floats, double *doubles) {
  __shared__ int counts[4];
  const int own = x[THREAD], slot = own & 3;
  counts[threadIdx.x % 4] = 0;
  __syncthreads();
  atomicAdd(&counts[slot], 1);
  atomicSub(&ints[slot], own);
  atomicMin(&ints[4 + slot], own);
  atomicMax(&ints[8 + slot], own);
  atomicXor(&ints[12 + slot], own);
  atomicOr(&longs[slot], 1ull << (own >> 2 & 63));
  atomicAdd(&longs[4 + slot], (unsigned long long)own << 9);
  atomicAdd(&floats[slot], own % 64);
  atomicAdd(&doubles[slot], own);
  for (int seen = 0, old; (old = atomicCAS(&ints[16], seen, seen + 3)) != seen;)
    seen = old;
  __syncthreads();
  ints[32 + THREAD] = counts[slot];
}

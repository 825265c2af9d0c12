// What C++ leaves undefined, but NVRTC compiles as it is written.
#include <cuda_fp16.h>

// Each stores through one type, then through another, and reads the first.
template <class First, class Second>
static __device__ __noinline__ First overwrite(First *first, Second *second,
                                               First one, Second other) {
  *first = one;
  *second = other;
  return *first;
}

KERNEL punning(int *out, int *scratch, const int *x) {
  void *const at = scratch + THREAD * 64;
  // The compiler must not see that the two are one.
  void *const same = (char *)at + (gridDim.y - 1);
  const int n = x[THREAD];
  STORE(overwrite((int *)at, (float *)same, n, 2.f),
        __float_as_int(overwrite((float *)at, (int *)same, 1.f, n | 1)),
        overwrite((int *)at, (double *)same, n, 0.1),
        overwrite((short *)at, (uint4 *)same, short(1), make_uint4(n, 2, 3, 4)),
        overwrite((int2 *)at, (float4 *)same, make_int2(n, n),
                  make_float4(1, 2, 3, 4))
            .y,
        __half_as_short(
            overwrite((__half *)at, (unsigned *)same, __half(1), 0x1234u)),
        overwrite((unsigned *)at, (__half2 *)same, 1u, __float2half2_rn(3)),
        (int)overwrite((long long *)at, (int *)same, 1ll, n));
}

KERNEL punningInRegisters(int *out, const int *x) {
  float real = x[THREAD];
  __half halves[8];
  *(int4 *)halves = make_int4(x[THREAD], 1, 2, 0x3c004000);
  *(int *)&real ^= 1 << 22;
  STORE(*(int *)&real, __half_as_short(halves[1]), __half2float(halves[7]));
}

static __device__ int ofFirstLane(int value) {
  return __shfl_sync(~0u, value, 0);
}
struct Ticket {
  int number;
  float weight;
};
static __device__ float weightOfFirstLane(Ticket ticket) {
  return __shfl_sync(~0u, ticket.weight, 0);
}

KERNEL unsetArguments(int *out, int *counters) {
  int number;
  Ticket ticket;
  if (threadIdx.x % 32 == 0) {
    number = atomicAdd(counters + THREAD / 32, 32) + THREAD;
    ticket.weight = atomicAdd(counters + THREAD / 32, 1);
  }
  STORE(ofFirstLane(number), weightOfFirstLane(ticket));
}

static __device__ int markIfOdd(int *mark, int x) {
  if (x & 1) {
    *mark = x;
    return 1;
  }
}
static __device__ int fill(int *row, int count) {
  for (int i = 0; i < count; ++i)
    row[i] = i + 1;
}

KERNEL missingReturn(int *out, const int *x) {
  markIfOdd(out + THREAD * 64, x[THREAD]);
  fill(out + THREAD * 64 + 1, x[THREAD] & 15);
  out[THREAD * 64 + 63] = 1;
}

struct Huge {
  char bytes[1 << 30];
};
struct alignas(128) Line {
  int words[32] = {7};
};

KERNEL allocations(int *out) {
  if (threadIdx.x != 0)
    return;
  Huge *const huge = new Huge;
  int *const many = new int[1 << 28];
  Line *const line = new Line, *const lines = new Line[3];
  STORE(huge == nullptr, many == nullptr, malloc(1 << 30) == nullptr,
        (size_t)line % 128, (size_t)lines % 128,
        line->words[0] + lines[2].words[0]);
  delete line;
  delete[] lines;
}

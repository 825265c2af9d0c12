// How many lanes there are, and which masks can name them.
// DEFINE: %{amd} = %clang -x hip --cuda-device-only -nogpuinc -nogpulib -isystem %headers -include devhdr_hip.h
// DEFINE: %{refuses} = -fsyntax-only -ferror-limit=0 -Xclang -verify -Xclang -verify-ignore-unexpected=note
// CLANG: 19 22 23
// RUN: %{amd} --offload-arch=gfx90a -DLANES=64 %{refuses} %s
// RUN: %{amd} --offload-arch=gfx1100 -mwavefrontsize64 -DLANES=64 %{refuses} %s
// RUN: %{amd} --offload-arch=amdgcnspirv %{refuses} %s
// RUN: %{amd} --offload-arch=gfx1100 -DLANES=32 -fsyntax-only -Wall -Werror %s
// RUN: %cuda -DLANES=32 -fsyntax-only -Wall -Werror %s

#ifdef LANES
static_assert(warpSize == LANES, "");
#endif

#define WITH(mask)                                                                    \
  __syncwarp(mask);                                                                   \
  *n = __ballot_sync(mask, *n) + __any_sync(mask, *n) + __all_sync(mask, *n) +        \
       __uni_sync(mask, *n) + __match_any_sync(mask, *n) + __match_all_sync(mask, *n, n) + \
       __reduce_add_sync(mask, *n) + __shfl_sync(mask, *n, 0) + __shfl_up_sync(mask, *n, 1) + \
       __shfl_down_sync(mask, *n, 1) + __shfl_xor_sync(mask, *n, 1)

__global__ void wide(int *n) {
  WITH(~0ll);
  WITH(__activemask());
}

__global__ void narrow(int *n) {
  WITH(0xffffffff); // expected-error 12 {{a mask of 64 lanes must have 64 bits}}
  WITH(*n);         // expected-error 12 {{a mask of 64 lanes must have 64 bits}}
}

// CLANG: 22
// hipRTC 6 predefines these, and MIOpen relies on it. hipRTC 7 leaves them to the kernel.
// RUN: %hiprtc6 -DDEVHDR_AS_HIPRTC
// RUN: %hiprtc7 -DDEVHDR_AS_HIPRTC
#if HIP_VERSION_MAJOR >= 7
typedef unsigned long uint64_t;
typedef long int32_t;
#endif
extern "C" __global__ void clear(float *x, uint64_t at) { x[at] = 0; }

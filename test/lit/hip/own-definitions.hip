// What a vendor's compiler leaves free, a kernel may define, and then gets its own.
// RUN: %hip -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %python %root/test/harness/vendors.py hiprtc %s
// RUN: %cuda -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %python %root/test/harness/vendors.py nvrtc %s
typedef long long int64_t;
typedef unsigned long long uint64_t;
typedef unsigned char uint8_t;
typedef unsigned int uint;
#define M_PI 3.14

#ifdef __HIP__
namespace std {
template <class T> class initializer_list {};
template <class T> __device__ int move(T &&) { return 1; }
} // namespace std
__device__ void *operator new(size_t, void *place) { return place; }
__device__ float rsqrt(float) { return 2; }
__device__ void sincos(float, float *, float *) {}
__device__ void __trap() {}
__device__ int own(int x) { return __trap(), std::move(x) + rsqrt(1.f * x) + 4; }
#else
typedef unsigned long long ulong;
typedef long int32_t;
namespace std {
template <class, class> struct is_same { static const int value = 1; };
} // namespace std
__device__ double powi(double, int) { return 2; }
__device__ int isnormal(float) { return 3; }
__device__ int sqrt(int) { return 1; }
__device__ void abort() {}
__device__ int own(int x) { return abort(), std::is_same<int, char>::value + powi(1., x) + isnormal(1.f) + sqrt(x); }
#endif

__device__ int pool;
__device__ void *operator new(size_t) { return &pool; }

// CHECK-LABEL: @k(
// CHECK: store i32 7, {{.*}}@pool
extern "C" __global__ void k(int x, int **out) { *out = new int(own(x)); }

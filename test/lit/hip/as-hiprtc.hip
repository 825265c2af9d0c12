// What hipRTC has from its own Clang, or outside its documented API, and that real kernels use.
// RUN: %python %root/test/harness/vendors.py hiprtc %s -DLANES=64
// RUN: %hip -DLANES=64 -fsyntax-only %s
// RUN: %hip -DLANES=32 --no-offload-arch=all --offload-arch=gfx1100 -fsyntax-only %s
// RUN: %hip -DLANES=64 --no-offload-arch=all --offload-arch=gfx1100 -mwavefrontsize64 -fsyntax-only %s

// The manual's flags for hipRTC's 64-bit integers.
// RUN: %hip -DLANES=64 -Dint64_t=__hip_int64_t -Duint64_t=__hip_uint64_t -fsyntax-only %s

// A JIT may still pass the sized integers as macros.
// RUN: %hip -Dint8_t='signed char' -Duint16_t='unsigned short' -Dint64_t=long -fsyntax-only /dev/null

#if __AMDGCN_WAVEFRONT_SIZE != LANES || __AMDGCN_WAVEFRONT_SIZE__ != LANES
#error "a kernel would take the path for another width"
#endif

#ifndef int64_t
typedef __hip_internal::int64_t int64_t;
#endif
typedef __hip_internal::uint64_t uint64_t;
static_assert(__is_same(int64_t, long long) && __is_same(uint64_t, unsigned long long), "");
static_assert(__is_same(__hip_internal::int8_t, signed char) && __is_same(__hip_internal::uint32_t, unsigned), "");
static_assert(__is_same(__hip_internal::conditional<false, int, char>::type, char), "");
static_assert(__hip_internal::is_trivial<int>::value && __hip_internal::is_standard_layout<int>::value, "");
static_assert(!__hip_internal::is_same<int, char>::value, "");

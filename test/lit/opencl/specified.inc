// The prototypes that the extensions' specifications print and no Clang declares, under the macro that each asks for.
// They are taken from the specifications, never from the defs.

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define IF_HALF(...) __VA_ARGS__
#else
#define IF_HALF(...)
#endif
#ifdef cl_khr_fp64
#define IF_DOUBLE(...) __VA_ARGS__
#else
#define IF_DOUBLE(...)
#endif
#define WIDTHS(F, T) F(T) F(T##2) F(T##3) F(T##4) F(T##8) F(T##16)
#define INTEGERS(F) WIDTHS(F, char) WIDTHS(F, uchar) WIDTHS(F, short) WIDTHS(F, ushort) \
  WIDTHS(F, int) WIDTHS(F, uint) WIDTHS(F, long) WIDTHS(F, ulong)
#define NUMBERS(F) INTEGERS(F) WIDTHS(F, float) IF_DOUBLE(WIDTHS(F, double)) IF_HALF(WIDTHS(F, half))

#pragma clang attribute push(__attribute__((overloadable)), apply_to = function)

#ifdef cl_khr_async_work_group_copy_fence
void async_work_group_copy_fence(cl_mem_fence_flags);
#endif

#ifdef cl_khr_extended_async_copies
event_t async_work_group_copy_2D2D(__global void *, size_t, const __local void *, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
event_t async_work_group_copy_2D2D(__local void *, size_t, const __global void *, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
event_t async_work_group_copy_3D3D(__global void *, size_t, const __local void *, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
event_t async_work_group_copy_3D3D(__local void *, size_t, const __global void *, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, size_t, event_t);
#endif

#ifdef cl_khr_work_group_uniform_arithmetic
int work_group_reduce_logical_and(int);
int work_group_reduce_logical_or(int);
int work_group_reduce_logical_xor(int);
int work_group_scan_exclusive_logical_and(int);
int work_group_scan_exclusive_logical_or(int);
int work_group_scan_exclusive_logical_xor(int);
int work_group_scan_inclusive_logical_and(int);
int work_group_scan_inclusive_logical_or(int);
int work_group_scan_inclusive_logical_xor(int);
#define BITWISE(gentype) \
  gentype work_group_reduce_and(gentype); \
  gentype work_group_reduce_or(gentype); \
  gentype work_group_reduce_xor(gentype); \
  gentype work_group_scan_exclusive_and(gentype); \
  gentype work_group_scan_exclusive_or(gentype); \
  gentype work_group_scan_exclusive_xor(gentype); \
  gentype work_group_scan_inclusive_and(gentype); \
  gentype work_group_scan_inclusive_or(gentype); \
  gentype work_group_scan_inclusive_xor(gentype);
BITWISE(int) BITWISE(uint) BITWISE(long) BITWISE(ulong)
#define MUL(gentype) \
  gentype work_group_reduce_mul(gentype); \
  gentype work_group_scan_exclusive_mul(gentype); \
  gentype work_group_scan_inclusive_mul(gentype);
MUL(int) MUL(uint) MUL(long) MUL(ulong) MUL(float) IF_DOUBLE(MUL(double)) IF_HALF(MUL(half))
#endif

#ifdef cl_arm_controlled_kernel_termination
void arm_terminate_kernel(arm_termination_reason);
#endif

#ifdef cl_arm_core_id
uint arm_get_core_id(void);
#endif

#ifdef __opencl_img_bit_interleave
#define INTERLEAVE(gentype) gentype img_bit_interleave(gentype, gentype);
INTEGERS(INTERLEAVE)
#endif

#ifdef __opencl_img_swap
#define SWAPS(gentype) gentype img_swap_x(gentype); gentype img_swap_y(gentype);
NUMBERS(SWAPS)
#endif

#ifdef __opencl_img_dot_interleaved
float2 img_dot_interleaved_acc(float2, __local float4 *, float2);
float2 img_dot_interleaved_acc(float4, __local float8 *, float2);
float2 img_dot_interleaved_acc(float8, __local float16 *, float2);
float2 img_dot_interleaved_acc(float, __local float2 *, float2);
float2 img_dot_interleaved(float2, __local float4 *);
float2 img_dot_interleaved(float4, __local float8 *);
float2 img_dot_interleaved(float8, __local float16 *);
float2 img_dot_interleaved(float, __local float2 *);
#endif

#ifdef __opencl_img_matmul_1x2_2x2
int2 img_matmul_char4_acc_1x2_2x2_sat(char8, __local char16 *, int2);
int2 img_matmul_char4_acc_1x2_2x2_sat(char8, __local uchar16 *, int2);
int2 img_matmul_char4_acc_1x2_2x2_sat(uchar8, __local char16 *, int2);
int2 img_matmul_char4_acc_1x2_2x2(char8, __local char16 *, int2);
int2 img_matmul_char4_acc_1x2_2x2(char8, __local uchar16 *, int2);
int2 img_matmul_char4_acc_1x2_2x2(uchar8, __local char16 *, int2);
float2 img_matmul_float_acc_1x2_2x2(float2, __local float4 *, float2);
float2 img_matmul_half2_acc_1x2_2x2f(half4, __local half8 *, float2);
half2 img_matmul_half2_acc_1x2_2x2h(half4, __local half8 *, half2);
uint2 img_matmul_uchar4_acc_1x2_2x2_sat(uchar8, __local uchar16 *, uint2);
uint2 img_matmul_uchar4_acc_1x2_2x2(uchar8, __local uchar16 *, uint2);
#endif

#ifdef __opencl_img_matmul_2x4_4x4
float8 img_matmul_2x4_4x4f(half4, half4, __local half16 *);
half8 img_matmul_2x4_4x4h(half4, half4, __local half16 *);
float8 img_matmul_2x4_4x4transposedf(half4, half4, __local half16 *);
half8 img_matmul_2x4_4x4transposedh(half4, half4, __local half16 *);
float8 img_matmul_acc_2x4_4x4f(half4, half4, __local half16 *, float4, float4);
half8 img_matmul_acc_2x4_4x4h(half4, half4, __local half16 *, half4, half4);
float8 img_matmul_acc_2x4_4x4transposedf(half4, half4, __local half16 *, float4, float4);
half8 img_matmul_acc_2x4_4x4transposedh(half4, half4, __local half16 *, half4, half4);
#endif

#ifdef __opencl_img_fence
void img_fence(cache_target_img);
#endif

#ifdef __opencl_img_cache
void img_cache_flush_invalidate(cache_target_img);
void img_cache_flush(cache_target_img);
void img_cache_invalidate(cache_target_img);
#endif

#ifdef __opencl_img_load_store
#define POLICY cache_coherence_img, L2_cache_policy_img, cache_persistence_level_img, bool
#define IN(space, gentype) \
  gentype img_load(space gentype *, POLICY); \
  gentype img_load(const space gentype *, POLICY); \
  void img_store(space gentype *, gentype, POLICY);
#ifdef __opencl_c_generic_address_space
#define ACCESSES(gentype) IN(, gentype)
#else
#define ACCESSES(gentype) IN(global, gentype) IN(local, gentype) IN(private, gentype)
#endif
NUMBERS(ACCESSES)
#endif

#ifdef cl_intel_media_block_io
uchar2 intel_sub_group_media_block_read_uc2(int2, int, int, read_only image2d_t);
uchar4 intel_sub_group_media_block_read_uc4(int2, int, int, read_only image2d_t);
uchar8 intel_sub_group_media_block_read_uc8(int2, int, int, read_only image2d_t);
uchar16 intel_sub_group_media_block_read_uc16(int2, int, int, read_only image2d_t);
uchar intel_sub_group_media_block_read_uc(int2, int, int, read_only image2d_t);
uint2 intel_sub_group_media_block_read_ui2(int2, int, int, read_only image2d_t);
uint4 intel_sub_group_media_block_read_ui4(int2, int, int, read_only image2d_t);
uint8 intel_sub_group_media_block_read_ui8(int2, int, int, read_only image2d_t);
uint intel_sub_group_media_block_read_ui(int2, int, int, read_only image2d_t);
ushort2 intel_sub_group_media_block_read_us2(int2, int, int, read_only image2d_t);
ushort4 intel_sub_group_media_block_read_us4(int2, int, int, read_only image2d_t);
ushort8 intel_sub_group_media_block_read_us8(int2, int, int, read_only image2d_t);
ushort16 intel_sub_group_media_block_read_us16(int2, int, int, read_only image2d_t);
ushort intel_sub_group_media_block_read_us(int2, int, int, read_only image2d_t);
#define MEDIA_WRITES(access) \
  void intel_sub_group_media_block_write_uc2(int2, int, int, uchar2, access image2d_t); \
  void intel_sub_group_media_block_write_uc4(int2, int, int, uchar4, access image2d_t); \
  void intel_sub_group_media_block_write_uc8(int2, int, int, uchar8, access image2d_t); \
  void intel_sub_group_media_block_write_uc16(int2, int, int, uchar16, access image2d_t); \
  void intel_sub_group_media_block_write_uc(int2, int, int, uchar, access image2d_t); \
  void intel_sub_group_media_block_write_ui2(int2, int, int, uint2, access image2d_t); \
  void intel_sub_group_media_block_write_ui4(int2, int, int, uint4, access image2d_t); \
  void intel_sub_group_media_block_write_ui8(int2, int, int, uint8, access image2d_t); \
  void intel_sub_group_media_block_write_ui(int2, int, int, uint, access image2d_t); \
  void intel_sub_group_media_block_write_us2(int2, int, int, ushort2, access image2d_t); \
  void intel_sub_group_media_block_write_us4(int2, int, int, ushort4, access image2d_t); \
  void intel_sub_group_media_block_write_us8(int2, int, int, ushort8, access image2d_t); \
  void intel_sub_group_media_block_write_us16(int2, int, int, ushort16, access image2d_t); \
  void intel_sub_group_media_block_write_us(int2, int, int, ushort, access image2d_t);
// The specification gives the written image no access qualifier.
MEDIA_WRITES(write_only)
#ifdef __opencl_c_read_write_images
MEDIA_WRITES(read_write)
#endif
#endif

#ifdef cl_intel_subgroup_2d_block_io
void intel_sub_group_2d_block_prefetch_8b_1r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_1r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_2r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_2r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_4r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_4r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_8r16x4c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_8r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_8r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_16r16x4c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_16r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_16r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_32r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_32r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_32r16x4c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_32r32x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_8b_32r32x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_1r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_1r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_2r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_2r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_4r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_4r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_8r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_8r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_16r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_16r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_32r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_16b_32r16x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_1r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_1r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_1r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_2r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_2r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_2r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_4r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_4r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_4r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_8r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_8r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_8r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_16r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_16r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_16r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_32r8x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_32r8x2c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_prefetch_32b_32r16x1c(global void *, int, int, int, int2);
void intel_sub_group_2d_block_read_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_1r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_2r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_4r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_8r16x4c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_read_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_8r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_16r16x4c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_read_8b_16r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_16r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_32r16x4c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_read_8b_32r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_8b_32r32x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_1r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_2r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_4r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_8r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_16r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_16r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_32r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_16b_32r16x2c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_read_32b_1r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_1r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_2r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_2r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_4r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_4r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_8r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_8r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_8r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_16r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_16r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_32r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_32r8x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_32b_32r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_8b_32r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_8b_32r16x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_8b_32r16x4c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_16b_16r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_16b_16r16x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_16b_32r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transform_16b_32r16x2c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transpose_32b_16r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_read_transpose_32b_32r8x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_write_8b_1r16x1c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_write_8b_1r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_8b_2r16x1c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_write_8b_2r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_8b_4r16x1c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_write_8b_4r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_8b_8r16x1c(global void *, int, int, int, int2, private uchar *);
void intel_sub_group_2d_block_write_8b_8r32x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_16b_1r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_16b_2r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_16b_4r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_16b_8r16x1c(global void *, int, int, int, int2, private ushort *);
void intel_sub_group_2d_block_write_32b_1r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_write_32b_2r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_write_32b_4r16x1c(global void *, int, int, int, int2, private uint *);
void intel_sub_group_2d_block_write_32b_8r16x1c(global void *, int, int, int, int2, private uint *);
#endif

#ifdef cl_intel_subgroup_matrix_multiply_accumulate
float2 intel_sub_group_bf16_bf16_matrix_mad_k16(int2, int8, float2);
float4 intel_sub_group_bf16_bf16_matrix_mad_k16(int4, int8, float4);
float8 intel_sub_group_bf16_bf16_matrix_mad_k16(int8, int8, float8);
float intel_sub_group_bf16_bf16_matrix_mad_k16(int, int8, float);
float2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, float2);
short2 intel_sub_group_bf16_bf16_matrix_mad_k16(short2, int8, short2);
float4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, float4);
short4 intel_sub_group_bf16_bf16_matrix_mad_k16(short4, int8, short4);
float8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, float8);
short8 intel_sub_group_bf16_bf16_matrix_mad_k16(short8, int8, short8);
float intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, float);
short intel_sub_group_bf16_bf16_matrix_mad_k16(short, int8, short);
float2 intel_sub_group_f16_f16_matrix_mad_k16(int2, int8, float2);
float4 intel_sub_group_f16_f16_matrix_mad_k16(int4, int8, float4);
float8 intel_sub_group_f16_f16_matrix_mad_k16(int8, int8, float8);
float intel_sub_group_f16_f16_matrix_mad_k16(int, int8, float);
float2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, float2);
IF_HALF(half2 intel_sub_group_f16_f16_matrix_mad_k16(short2, int8, half2);)
float4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, float4);
IF_HALF(half4 intel_sub_group_f16_f16_matrix_mad_k16(short4, int8, half4);)
float8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, float8);
IF_HALF(half8 intel_sub_group_f16_f16_matrix_mad_k16(short8, int8, half8);)
float intel_sub_group_f16_f16_matrix_mad_k16(short, int8, float);
IF_HALF(half intel_sub_group_f16_f16_matrix_mad_k16(short, int8, half);)
int2 intel_sub_group_i4_i4_matrix_mad_k64(int2, int8, int2);
int4 intel_sub_group_i4_i4_matrix_mad_k64(int4, int8, int4);
int8 intel_sub_group_i4_i4_matrix_mad_k64(int8, int8, int8);
int intel_sub_group_i4_i4_matrix_mad_k64(int, int8, int);
int2 intel_sub_group_i4_i4_matrix_mad_k64(short2, int8, int2);
int4 intel_sub_group_i4_i4_matrix_mad_k64(short4, int8, int4);
int8 intel_sub_group_i4_i4_matrix_mad_k64(short8, int8, int8);
int intel_sub_group_i4_i4_matrix_mad_k64(short, int8, int);
int2 intel_sub_group_i4_u4_matrix_mad_k64(int2, uint8, int2);
int4 intel_sub_group_i4_u4_matrix_mad_k64(int4, uint8, int4);
int8 intel_sub_group_i4_u4_matrix_mad_k64(int8, uint8, int8);
int intel_sub_group_i4_u4_matrix_mad_k64(int, uint8, int);
int2 intel_sub_group_i4_u4_matrix_mad_k64(short2, uint8, int2);
int4 intel_sub_group_i4_u4_matrix_mad_k64(short4, uint8, int4);
int8 intel_sub_group_i4_u4_matrix_mad_k64(short8, uint8, int8);
int intel_sub_group_i4_u4_matrix_mad_k64(short, uint8, int);
int2 intel_sub_group_i8_i8_matrix_mad_k32(int2, int8, int2);
int4 intel_sub_group_i8_i8_matrix_mad_k32(int4, int8, int4);
int8 intel_sub_group_i8_i8_matrix_mad_k32(int8, int8, int8);
int intel_sub_group_i8_i8_matrix_mad_k32(int, int8, int);
int2 intel_sub_group_i8_i8_matrix_mad_k32(short2, int8, int2);
int4 intel_sub_group_i8_i8_matrix_mad_k32(short4, int8, int4);
int8 intel_sub_group_i8_i8_matrix_mad_k32(short8, int8, int8);
int intel_sub_group_i8_i8_matrix_mad_k32(short, int8, int);
int2 intel_sub_group_i8_u8_matrix_mad_k32(int2, uint8, int2);
int4 intel_sub_group_i8_u8_matrix_mad_k32(int4, uint8, int4);
int8 intel_sub_group_i8_u8_matrix_mad_k32(int8, uint8, int8);
int intel_sub_group_i8_u8_matrix_mad_k32(int, uint8, int);
int2 intel_sub_group_i8_u8_matrix_mad_k32(short2, uint8, int2);
int4 intel_sub_group_i8_u8_matrix_mad_k32(short4, uint8, int4);
int8 intel_sub_group_i8_u8_matrix_mad_k32(short8, uint8, int8);
int intel_sub_group_i8_u8_matrix_mad_k32(short, uint8, int);
int2 intel_sub_group_u4_i4_matrix_mad_k64(uint2, int8, int2);
int4 intel_sub_group_u4_i4_matrix_mad_k64(uint4, int8, int4);
int8 intel_sub_group_u4_i4_matrix_mad_k64(uint8, int8, int8);
int intel_sub_group_u4_i4_matrix_mad_k64(uint, int8, int);
int2 intel_sub_group_u4_i4_matrix_mad_k64(ushort2, int8, int2);
int4 intel_sub_group_u4_i4_matrix_mad_k64(ushort4, int8, int4);
int8 intel_sub_group_u4_i4_matrix_mad_k64(ushort8, int8, int8);
int intel_sub_group_u4_i4_matrix_mad_k64(ushort, int8, int);
int2 intel_sub_group_u4_u4_matrix_mad_k64(uint2, uint8, int2);
int4 intel_sub_group_u4_u4_matrix_mad_k64(uint4, uint8, int4);
int8 intel_sub_group_u4_u4_matrix_mad_k64(uint8, uint8, int8);
int intel_sub_group_u4_u4_matrix_mad_k64(uint, uint8, int);
int2 intel_sub_group_u4_u4_matrix_mad_k64(ushort2, uint8, int2);
int4 intel_sub_group_u4_u4_matrix_mad_k64(ushort4, uint8, int4);
int8 intel_sub_group_u4_u4_matrix_mad_k64(ushort8, uint8, int8);
int intel_sub_group_u4_u4_matrix_mad_k64(ushort, uint8, int);
int2 intel_sub_group_u8_i8_matrix_mad_k32(uint2, int8, int2);
int4 intel_sub_group_u8_i8_matrix_mad_k32(uint4, int8, int4);
int8 intel_sub_group_u8_i8_matrix_mad_k32(uint8, int8, int8);
int intel_sub_group_u8_i8_matrix_mad_k32(uint, int8, int);
int2 intel_sub_group_u8_i8_matrix_mad_k32(ushort2, int8, int2);
int4 intel_sub_group_u8_i8_matrix_mad_k32(ushort4, int8, int4);
int8 intel_sub_group_u8_i8_matrix_mad_k32(ushort8, int8, int8);
int intel_sub_group_u8_i8_matrix_mad_k32(ushort, int8, int);
int2 intel_sub_group_u8_u8_matrix_mad_k32(uint2, uint8, int2);
int4 intel_sub_group_u8_u8_matrix_mad_k32(uint4, uint8, int4);
int8 intel_sub_group_u8_u8_matrix_mad_k32(uint8, uint8, int8);
int intel_sub_group_u8_u8_matrix_mad_k32(uint, uint8, int);
int2 intel_sub_group_u8_u8_matrix_mad_k32(ushort2, uint8, int2);
int4 intel_sub_group_u8_u8_matrix_mad_k32(ushort4, uint8, int4);
int8 intel_sub_group_u8_u8_matrix_mad_k32(ushort8, uint8, int8);
int intel_sub_group_u8_u8_matrix_mad_k32(ushort, uint8, int);
#endif

#ifdef cl_intel_subgroup_matrix_multiply_accumulate_tf32
float intel_convert_tfloat32_as_float(float);
float2 intel_convert_tfloat322_as_float2(float2);
float3 intel_convert_tfloat323_as_float3(float3);
float4 intel_convert_tfloat324_as_float4(float4);
float8 intel_convert_tfloat328_as_float8(float8);
float16 intel_convert_tfloat3216_as_float16(float16);
float4 intel_sub_group_tf32_tf32_matrix_mad_k8(float2, float8, float4);
float8 intel_sub_group_tf32_tf32_matrix_mad_k8(float4, float8, float8);
float intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float);
float2 intel_sub_group_tf32_tf32_matrix_mad_k8(float, float8, float2);
#endif

#ifdef cl_intel_subgroup_split_matrix_multiply_accumulate
float4 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int2, int8, float4);
float8 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int4, int8, float8);
float2 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int, int8, float2);
float4 intel_sub_group_f16_f16_split_matrix_mad_k16(int2, int8, float4);
float8 intel_sub_group_f16_f16_split_matrix_mad_k16(int4, int8, float8);
float2 intel_sub_group_f16_f16_split_matrix_mad_k16(int, int8, float2);
int4 intel_sub_group_i8_i8_split_matrix_mad_k32(int2, int8, int4);
int8 intel_sub_group_i8_i8_split_matrix_mad_k32(int4, int8, int8);
int2 intel_sub_group_i8_i8_split_matrix_mad_k32(int, int8, int2);
int4 intel_sub_group_i8_u8_split_matrix_mad_k32(int2, uint8, int4);
int8 intel_sub_group_i8_u8_split_matrix_mad_k32(int4, uint8, int8);
int2 intel_sub_group_i8_u8_split_matrix_mad_k32(int, uint8, int2);
int4 intel_sub_group_u8_i8_split_matrix_mad_k32(uint2, int8, int4);
int8 intel_sub_group_u8_i8_split_matrix_mad_k32(uint4, int8, int8);
int2 intel_sub_group_u8_i8_split_matrix_mad_k32(uint, int8, int2);
int4 intel_sub_group_u8_u8_split_matrix_mad_k32(uint2, uint8, int4);
int8 intel_sub_group_u8_u8_split_matrix_mad_k32(uint4, uint8, int8);
int2 intel_sub_group_u8_u8_split_matrix_mad_k32(uint, uint8, int2);
#endif

#pragma clang attribute pop

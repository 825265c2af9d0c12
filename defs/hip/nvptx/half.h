// Rounded to half, this is the quotient of two halves.
__devhdr_inline float __devhdr_half_quotient(float __top, float __bottom) {
  const float __inverse = __nvvm_rcp_approx_ftz_f(__bottom),
              __guess = __top * __inverse;
  // One correction settles ties. It must not touch a zero or an infinity.
  const float __rest = __builtin_fmaf(-__bottom, __guess, __top);
  return __builtin_fabsf(__rest) > 0
             ? __builtin_fmaf(__rest, __inverse, __guess)
             : __guess;
}

// Half's range is so small that this is exact enough, at a fifth of the size of
// sinf.
__devhdr_inline __half __devhdr_half_sine(float __angle, bool __cosine) {
  // Adding 1.5 * 2^23 rounds the count of half turns and leaves it in the low
  // bits.
  const float __sum =
      __cosine ? __builtin_fmaf(__angle, 0.318309886f, 0.5f) + 12582912.f
               : __builtin_fmaf(__angle, 0.318309886f, 12582912.f);
  const float __turns = __sum - 12582912.f - (__cosine ? 0.5f : 0);
  float __rest = __builtin_fmaf(__turns, -3.14159250f, __angle);
  __rest = __builtin_fmaf(__turns, -1.50995788e-7f, __rest);
  __rest = __builtin_fmaf(__turns, -1.07806051e-14f, __rest);
  const unsigned __sign = __builtin_bit_cast(unsigned, __sum) << 31;
  __rest =
      __builtin_bit_cast(float, __builtin_bit_cast(unsigned, __rest) ^ __sign);
  const float __square = __rest * __rest;
  float __series = __builtin_fmaf(1.f / 6227020800, __square, -1.f / 39916800);
  __series = __builtin_fmaf(__series, __square, 1.f / 362880);
  __series = __builtin_fmaf(__series, __square, -1.f / 5040);
  __series = __builtin_fmaf(__series, __square, 1.f / 120);
  __series = __builtin_fmaf(__series, __square, -1.f / 6);
  const __half __result = __float2half(
      __builtin_fmaf(__builtin_fmaf(__series, __square, 0), __rest, __rest));
  // Each function has one magnitude that comes out a step short.
  const bool __short =
      __builtin_fabsf(__angle) == (__cosine ? 0.0584716797f : 0.209350586f);
  return __ushort_as_half(__builtin_bit_cast(unsigned short, __result) +
                          __short);
}

// Rounded to bfloat16, this is the quotient of two such values.
__devhdr_inline float __devhdr_bfloat16_quotient(float __top, float __bottom) {
  __devhdr_lane_asm("div.full.f32 %0, %0, %1;" : "+f"(__top) : "f"(__bottom));
  return __top;
}

kernel void fade(global float3 *pixels, float amount) {
  const float3 pixel = pixels[get_global_id(0)];
  pixels[get_global_id(0)] = acme_blend(pixel, (float3)acme_luma(pixel), amount);
}

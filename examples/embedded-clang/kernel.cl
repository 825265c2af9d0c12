#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

// Build it with -DWIDTH=4.
kernel void brighten(global JOIN(uchar, WIDTH) * pixels, float gamma) {
  size_t i = get_global_id(0);
  JOIN(float, WIDTH) level = JOIN(convert_float, WIDTH)(pixels[i]) / 255;
  pixels[i] = JOIN(JOIN(convert_uchar, WIDTH), _sat)(255 * powr(level, gamma));
}

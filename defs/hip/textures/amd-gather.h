template <class __T>
__devhdr_inline __T __devhdr_gather(void *__object, __devhdr_float2 __at,
                                    int __component) {
  auto *const __image = __devhdr_image(__object);
  auto *const __sampler = __devhdr_sampler(__object);
  switch (__component) {
  default:
    return __devhdr_to_texel<__T>(
        __ockl_image_gather4r_2D(__image, __sampler, __at));
  case 1:
    return __devhdr_to_texel<__T>(
        __ockl_image_gather4g_2D(__image, __sampler, __at));
  case 2:
    return __devhdr_to_texel<__T>(
        __ockl_image_gather4b_2D(__image, __sampler, __at));
  case 3:
    return __devhdr_to_texel<__T>(
        __ockl_image_gather4a_2D(__image, __sampler, __at));
  }
}

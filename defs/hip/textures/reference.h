// What a read gives: normalised integers become floats.
template <class __T, hipTextureReadMode> struct __devhdr_fetched {
  typedef __T __texel;
  typedef HIP_vector_type<typename __devhdr_texel<__T>::__channel, 4> __four;
};
template <class __T>
struct __devhdr_fetched<__T, hipReadModeNormalizedFloat>
    : __devhdr_fetched<float, hipReadModeElementType> {};
template <class __T, unsigned __n>
struct __devhdr_fetched<HIP_vector_type<__T, __n>, hipReadModeNormalizedFloat>
    : __devhdr_fetched<HIP_vector_type<float, __n>, hipReadModeElementType> {};

template <class __T, int __shape = hipTextureType1D,
          hipTextureReadMode __mode = hipReadModeElementType>
struct __attribute__((__device_builtin_texture_type__)) texture
    : __devhdr_fetched<__T, __mode> {
  // The host's settings, which a kernel does not read.
  int __settings[17];
  hipTextureObject_t textureObject;
  int __format[2];
#ifdef DEVHDR_AS_HIPRTC
  __host__ texture() {}
#else
  __device__ operator hipTextureObject_t() const { return textureObject; }
#endif
};

template <class __T, hipTextureReadMode __mode, class... __At>
__device__ typename __devhdr_fetched<__T, __mode>::$Result
$Name(const texture<__T, hipTextureType$Shape, __mode> &__reference,
      __At... __at) {
  static_assert(__mode == hipReadModeElementType ||
                    sizeof(typename __devhdr_texel<__T>::__channel) < 4,
                "only a char or a short can be normalised");
  return $Name<typename __devhdr_fetched<__T, __mode>::$Result>(
      __reference.textureObject, __at...);
}

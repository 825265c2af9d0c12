template <class __R, class... __At>
__device__ typename __R::$Result $Name(const __R &__reference, __At... __at) {
  return $Name<typename __R::$Result>(__reference.textureObject, __at...);
}

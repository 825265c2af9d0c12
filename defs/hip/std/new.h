// As templates, and with __host__, these give way to those of <new> or a
// kernel.
template <class = void>
__devhdr_device void *operator new(__SIZE_TYPE__, void *__place) {
  return __place;
}
template <class = void>
__devhdr_device void *operator new[](__SIZE_TYPE__, void *__place) {
  return __place;
}
template <class = void>
__host__ __devhdr_device void operator delete(void *, void *) noexcept {}
template <class = void>
__host__ __devhdr_device void operator delete[](void *, void *) noexcept {}

// Clang emits an inline function when its symbol is called and nothing else
// defines that. So these replace nothing, and cannot clash.
__devhdr_device void *__devhdr_new(__SIZE_TYPE__) __asm__("_Znwm");
__devhdr_device void *__devhdr_new_array(__SIZE_TYPE__) __asm__("_Znam");
inline __devhdr_device void *__devhdr_new(__SIZE_TYPE__ __bytes) {
  return malloc(__bytes ? __bytes : 1);
}
inline __devhdr_device void *__devhdr_new_array(__SIZE_TYPE__ __bytes) {
  return operator new(__bytes);
}

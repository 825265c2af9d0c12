template <class __T>
constexpr __remove_reference_t(__T) &&move(__T &&__value) noexcept {
  return static_cast<__remove_reference_t(__T) &&>(__value);
}

template <class __T>
constexpr __T &&forward(__remove_reference_t(__T) &__value) noexcept {
  return static_cast<__T &&>(__value);
}
template <class __T>
constexpr __T &&forward(__remove_reference_t(__T) &&__value) noexcept {
  return static_cast<__T &&>(__value);
}

// For NVRTC it checks its layout through a null pointer, which to Clang is no
// constant.
#pragma push_macro("static_assert")
#undef static_assert
#define static_assert(...) static_assert(true, "")
#include_next <cuda/__barrier/barrier_block_scope.h>
#pragma pop_macro("static_assert")

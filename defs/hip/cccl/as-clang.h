// Where they still see Clang, they take CUDA's version from this macro.
#if !defined(__devhdr_cccl_sees_nvrtc) && !defined(CUDA_VERSION) &&            \
    __has_include(<cuda/std/version>)
#define CUDA_VERSION CUDART_VERSION
#endif

include "devhdr/schema.td"

// A header of device functions for C, C++, HIP, CUDA, OpenMP and OpenCL C. The
// generator writes them in terms of these macros.
class DeviceHeader<string name, string summary, code opening = "", code closing = "">
    : Header<name, summary> {
  let prologue = !if(!empty(opening), "", opening#"\n")#[{
  // Clang's OpenMP wrappers pose as CUDA or HIP, but have no device attribute.
  #if !(defined(__HIP__) || defined(__CUDA__)) || defined(__OPENMP_NVPTX__) || \
      defined(__OPENMP_AMDGCN__)
  #define __devhdr_device
  #define __devhdr_inline static __inline__ __attribute__((__always_inline__))
  #elif defined(__SPIRV__)
  // SPIR-V cannot import a hidden function.
  #define __devhdr_device __attribute__((device, __visibility__("default")))
  #define __devhdr_inline \
    static __inline__ __attribute__((__always_inline__)) __devhdr_device
  #else
  #define __devhdr_device __attribute__((device))
  #define __devhdr_inline \
    static __inline__ __attribute__((__always_inline__, device))
  #endif

  #ifdef __cplusplus
  #define __devhdr_bool bool
  #else
  #define __devhdr_bool _Bool
  #endif

  #if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)
  #pragma OPENCL EXTENSION cl_khr_fp16 : enable
  #define __devhdr_half __fp16
  #define __devhdr_generic __attribute__((__opencl_generic__))
  #define __devhdr_global __global
  #define __devhdr_local __local
  #define __devhdr_constant __constant
  #define __devhdr_private __private
  #else
  #define __devhdr_half _Float16
  #define __devhdr_generic
  #define __devhdr_global __attribute__((__address_space__(1)))
  #define __devhdr_local __attribute__((__address_space__(3)))
  #define __devhdr_constant __attribute__((__address_space__(4)))
  // Each Clang's math header casts to the spelling of its time.
  #if __clang_major__ >= 21
  #define __devhdr_private __attribute__((__opencl_private__))
  #else
  #define __devhdr_private __attribute__((__address_space__(5)))
  #endif
  #endif
  }];
  let epilogue = !interleave(
      !foreach(macro, ["device", "inline", "bool", "half", "generic", "global",
                       "local", "constant", "private"],
               "#undef __devhdr_"#macro), "\n")#closing;
}

// The number of blocks along an axis.
//
// From code object version 5 a kernel's hidden arguments start with the counts
// of whole blocks. Then come their sizes and those of the last, partial blocks,
// in 16 bits. Before that there is only HSA's dispatch packet, which counts
// threads.
//
// LLVM knows that no block is partial, but for one load alone. So this is
// const, and calls are merged before they are inlined.
template <int __axis, class __Word, class __Short>
static __device__ __attribute__((__const__)) inline unsigned
__devhdr_blocks(__Short __size) {
  auto *__at = (const __Short *)__builtin_amdgcn_implicitarg_ptr();
#ifndef __SPIRV__
  // No macro gives the version. But if Clang has read `__size` from the hidden
  // arguments, the optimiser sees that these are equal.
  if (!__builtin_constant_p(__size == __at[6 + __axis])) {
    __at = (const __Short *)__builtin_amdgcn_dispatch_ptr();
    return (((const __Word *)__at)[3 + __axis] - 1) / __at[2 + __axis] + 1;
  }
#endif
  return ((const __Word *)__at)[__axis] + (__at[9 + __axis] != 0);
}

// An empty object whose members are computed.
template <int __variable> struct __devhdr_index {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;

  __devhdr_inline unsigned __x() {
    if constexpr (__variable == 3)
      return __devhdr_blocks<0, unsigned, unsigned short>(
          __builtin_amdgcn_workgroup_size_x());
    else
      return __variable == 0   ? __builtin_amdgcn_workitem_id_x()
             : __variable == 1 ? __builtin_amdgcn_workgroup_id_x()
                               : __builtin_amdgcn_workgroup_size_x();
  }

  __devhdr_inline unsigned __y() {
    if constexpr (__variable == 3)
      return __devhdr_blocks<1, unsigned, unsigned short>(
          __builtin_amdgcn_workgroup_size_y());
    else
      return __variable == 0   ? __builtin_amdgcn_workitem_id_y()
             : __variable == 1 ? __builtin_amdgcn_workgroup_id_y()
                               : __builtin_amdgcn_workgroup_size_y();
  }

  __devhdr_inline unsigned __z() {
    if constexpr (__variable == 3)
      return __devhdr_blocks<2, unsigned, unsigned short>(
          __builtin_amdgcn_workgroup_size_z());
    else
      return __variable == 0   ? __builtin_amdgcn_workitem_id_z()
             : __variable == 1 ? __builtin_amdgcn_workgroup_id_z()
                               : __builtin_amdgcn_workgroup_size_z();
  }

  template <class __V, class = typename __devhdr_triple<__V>::__type>
  __device__ operator __V() const {
    return {__x(), __y(), __z()};
  }
};

static constexpr __devhdr_index<0> threadIdx{};
static constexpr __devhdr_index<1> blockIdx{};
static constexpr __devhdr_index<2> blockDim{};
static constexpr __devhdr_index<3> gridDim{};

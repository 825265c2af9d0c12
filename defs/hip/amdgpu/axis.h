// The sizes of a block and of the grid along an axis.
//
// From code object version 5 a kernel's hidden arguments start with the counts
// of whole blocks. Then come their sizes and those of the last, partial blocks,
// in 16 bits. Before that there is only HSA's dispatch packet, which counts
// threads.
template <int __axis> struct __devhdr_axis {
  __devhdr_inline unsigned __thread_index() {
    return __axis == 0   ? __builtin_amdgcn_workitem_id_x()
           : __axis == 1 ? __builtin_amdgcn_workitem_id_y()
                         : __builtin_amdgcn_workitem_id_z();
  }
  __devhdr_inline unsigned __block_index() {
    return __axis == 0   ? __builtin_amdgcn_workgroup_id_x()
           : __axis == 1 ? __builtin_amdgcn_workgroup_id_y()
                         : __builtin_amdgcn_workgroup_id_z();
  }

  // No macro gives the version. But if Clang reads a size from the hidden
  // arguments, the optimiser sees that it is the one that we read.
  __devhdr_inline bool __has_hidden(const unsigned short *__hidden) {
#ifdef __SPIRV__
    return true;
#else
    const unsigned short __size = __hidden[6 + __axis];
    const bool __same =
        __size == (__axis == 0   ? __builtin_amdgcn_workgroup_size_x()
                   : __axis == 1 ? __builtin_amdgcn_workgroup_size_y()
                                 : __builtin_amdgcn_workgroup_size_z());
    return __builtin_constant_p(__same);
#endif
  }
  __devhdr_inline unsigned __threads_in_packet() {
    return ((const unsigned *)__builtin_amdgcn_dispatch_ptr())[3 + __axis];
  }
  __devhdr_inline unsigned __size_in_packet() {
    return (
        (const unsigned short *)__builtin_amdgcn_dispatch_ptr())[2 + __axis];
  }

  // LLVM knows when no block is partial, but for one load alone. So these are
  // const, and calls are merged before they are inlined.
  static __device__ __attribute__((__const__)) unsigned __block_size() {
    auto *__hidden = (const unsigned short *)__builtin_amdgcn_implicitarg_ptr();
    if (__has_hidden(__hidden))
      return __block_index() < ((const unsigned *)__hidden)[__axis]
                 ? __hidden[6 + __axis]
                 : __hidden[9 + __axis];
    return __builtin_elementwise_min(__threads_in_packet() -
                                         __block_index() * __size_in_packet(),
                                     __size_in_packet());
  }
  static __device__ __attribute__((__const__)) unsigned __blocks() {
    auto *__hidden = (const unsigned short *)__builtin_amdgcn_implicitarg_ptr();
    if (__has_hidden(__hidden))
      return ((const unsigned *)__hidden)[__axis] + (__hidden[9 + __axis] != 0);
    return (__threads_in_packet() - 1) / __size_in_packet() + 1;
  }

  template <int __variable> __devhdr_inline unsigned __read() {
    if constexpr (__variable < 2)
      return __variable == 0 ? __thread_index() : __block_index();
    else if constexpr (__variable == 2)
      return __block_size();
    else
      return __blocks();
  }
};

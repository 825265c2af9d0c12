// From code object version 5 a kernel's hidden arguments start with the number
// of whole blocks on each axis, then have their size and that of a last partial
// block in 16 bits. LLVM knows that there is none, unless it is told otherwise.
// Before that there is only HSA's dispatch packet, which counts threads.
//
// No macro gives the version. But if Clang has read `size` from the hidden
// arguments, the optimiser sees that the two are equal.
#ifdef __SPIRV__
#define __devhdr_is_hidden(size, argument) true
#else
#define __devhdr_is_hidden(size, argument)                                     \
  __builtin_constant_p(size == argument)
#endif

__devhdr_inline unsigned __devhdr_block_count(int __axis, unsigned __size) {
  auto *__shorts = (const unsigned short *)__builtin_amdgcn_implicitarg_ptr();
  if (__devhdr_is_hidden(__size, __shorts[6 + __axis]))
    return ((const unsigned *)__shorts)[__axis] + (__shorts[9 + __axis] != 0);
  __shorts = (const unsigned short *)__builtin_amdgcn_dispatch_ptr();
  return (((const unsigned *)__shorts)[3 + __axis] - 1) / __shorts[2 + __axis] +
         1;
}

__devhdr_inline unsigned __devhdr_block_size(int __axis, unsigned __size,
                                             unsigned __index) {
  auto *__shorts = (const unsigned short *)__builtin_amdgcn_implicitarg_ptr();
  if (__devhdr_is_hidden(__size, __shorts[6 + __axis]))
    return __shorts[9 + __axis] != 0 &&
                   __index >= ((const unsigned *)__shorts)[__axis]
               ? __shorts[9 + __axis]
               : __size;
  __shorts = (const unsigned short *)__builtin_amdgcn_dispatch_ptr();
  __size = __shorts[2 + __axis];
  return __builtin_elementwise_min(
      ((const unsigned *)__shorts)[3 + __axis] - __index * __size, __size);
}
#undef __devhdr_is_hidden

#pragma clang force_cuda_host_device begin
// Clang matches a specialisation to its template by the qualifiers written.
#ifdef DEVHDR_IGNORE_QUALIFIERS
#undef __host__
#undef __device__
#define __host__
#define __device__
#endif

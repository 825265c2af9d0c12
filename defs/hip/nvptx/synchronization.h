// Unlike __syncthreads(), the threads of a warp may reach it apart.
__devhdr_inline void __devhdr_sync_block() { __nvvm_barrier_sync(0); }

__devhdr_inline void __devhdr_sync_lanes(__devhdr_lanes __lanes) {
  __nvvm_bar_warp_sync(__lanes);
}

__devhdr_inline void __devhdr_fence_block() { __nvvm_membar_cta(); }

__devhdr_inline void __devhdr_fence_device() { __nvvm_membar_gl(); }

__devhdr_inline void __devhdr_fence_system() { __nvvm_membar_sys(); }

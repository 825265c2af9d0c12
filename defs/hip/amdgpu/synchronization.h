// A barrier orders no memory by itself.
__devhdr_inline void __devhdr_sync_block() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

__devhdr_inline void __devhdr_sync_lanes(__devhdr_lanes) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

__devhdr_inline void __devhdr_fence_block() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}

__devhdr_inline void __devhdr_fence_device() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
}

__devhdr_inline void __devhdr_fence_system() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
}

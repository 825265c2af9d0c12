// The enumerations of Arm's and Imagination's extensions exist just with their macros.
// CLANG: 14 19 22 23
// RUN: for path in '%extra' '%full'; do for std in CL1.2 CL3.0 CLC++2021; do \
// RUN:   %cc1 $path -triple spir64 -cl-std=$std -Werror -fsyntax-only %s -Dcl_arm_controlled_kernel_termination \
// RUN:     -Dcl_img_memory_management -D__opencl_img_cache -D__opencl_img_load_store; done; done
// RUN: %cc1 %extra -triple spir64 -cl-std=CL3.0 -fsyntax-only %s

#ifdef cl_img_memory_management
kernel void copy(const global int *from, local int *to) {
  int value = img_load(from, cache_coherence_L1_img, L2_cache_policy_new_alloc_img, cache_persistence_level_min_img, 1);
  img_store(to, value, cache_coherence_L2_img, L2_cache_policy_bypass_img, cache_persistence_level_default_img, false);
  cache_persistence_level_img levels[] = {cache_persistence_level_low_img, cache_persistence_level_high_img,
                                          cache_persistence_level_max_img};
  img_cache_flush(cache_target_L1_img);
  img_cache_invalidate(cache_target_L2_img);
  img_cache_flush_invalidate(cache_target_external_img);
  arm_terminate_kernel(value ? ARM_TERMINATION_SUCCESS : ARM_TERMINATION_FAILURE);
}
typedef int counts_from_zero[ARM_TERMINATION_FAILURE == 1 ? 1 : -1];
#else
typedef float arm_termination_reason, cache_target_img, cache_coherence_img, ARM_TERMINATION_SUCCESS;
#endif

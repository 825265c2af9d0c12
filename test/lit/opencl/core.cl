// What a version made core is there on any target, and stays when its macro goes.
// CLANG: 14 15 16 17 18 19 20 21 22 23
// RUN: for path in '%table' '%full'; do \
// RUN:   %cc1 $path -triple nvptx64 -cl-std=CL2.0 -fsyntax-only %s -DCLAIMED; \
// RUN:   %cc1 $path -triple spir64 -cl-std=CL2.0 -fsyntax-only %s -D__undef_cl_khr_depth_images; done
// RUN: if test %version -ge 23; then for path in '%table' '%full'; do \
// RUN:   %cc1 $path -triple nvptx64 -cl-std=CL3.1 -cl-ext=+__opencl_c_subgroups -fsyntax-only %s -DCLAIMED; \
// RUN:   %cc1 $path -triple spir64 -cl-std=CL3.1 -fsyntax-only %s \
// RUN:     -D__undef_cl_khr_{extended_bit_ops,integer_dot_product} \
// RUN:     -D__undef_cl_khr_subgroup_{extended_types,rotate,shuffle,shuffle_relative}; done; fi

#if __OPENCL_C_VERSION__ == 200
#if defined(CLAIMED) != defined(cl_khr_depth_images)
#error "the macro is wrong"
#endif
#if !__opencl_c_generic_address_space || !__opencl_c_program_scope_global_variables || !__opencl_c_pipes || \
    !__opencl_c_device_enqueue || !__opencl_c_images || !__opencl_c_read_write_images || \
    !__opencl_c_atomic_order_acq_rel || !__opencl_c_atomic_order_seq_cst || !__opencl_c_atomic_scope_device || \
    !__opencl_c_atomic_scope_all_devices || !__opencl_c_work_group_collective_functions
#error "a feature of 2.0 lacks its macro"
#endif
int core(atomic_int *object, read_write image2d_t image, read_only pipe int in) {
  return atomic_load(object) + atomic_load_explicit(object, memory_order_seq_cst, memory_scope_all_svm_devices) +
         work_group_any(1) + read_imagei(image, (int2)0).x + is_valid_reserve_id(reserve_read_pipe(in, 1)) +
         is_valid_event(create_user_event()) + enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{});
}
float depth(read_only image2d_depth_t image) { return read_imagef(image, (int2)0); }
#else
#if defined(CLAIMED) != defined(cl_khr_subgroup_rotate)
#error "the macro is wrong"
#endif
uint six(uint x) {
  return bit_reverse(x) + dot_4x8packed_uu_uint(x, x) + sub_group_broadcast((char2)1, x).x +
         sub_group_rotate(x, 1) + sub_group_shuffle(x, x) + sub_group_shuffle_up(x, x);
}
#endif

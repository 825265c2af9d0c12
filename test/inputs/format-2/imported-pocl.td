// Written by devhdr import-clinfo.
def device_cpu_skylake_avx512_intel_r_xeon_r_processor : Profile<"cpu-skylake-avx512-Intel(R) Xeon(R) Processor"> {
  let triple = "spir64";
  let language = CL3_0;
  let features = [
    __opencl_c_3d_image_writes,
    __opencl_c_atomic_order_acq_rel,
    __opencl_c_atomic_order_seq_cst,
    __opencl_c_atomic_scope_all_devices,
    __opencl_c_atomic_scope_device,
    __opencl_c_ext_fp32_global_atomic_add,
    __opencl_c_ext_fp32_global_atomic_min_max,
    __opencl_c_ext_fp32_local_atomic_add,
    __opencl_c_ext_fp32_local_atomic_min_max,
    __opencl_c_ext_fp64_global_atomic_add,
    __opencl_c_ext_fp64_global_atomic_min_max,
    __opencl_c_ext_fp64_local_atomic_add,
    __opencl_c_ext_fp64_local_atomic_min_max,
    __opencl_c_fp64,
    __opencl_c_generic_address_space,
    __opencl_c_images,
    __opencl_c_int64,
    __opencl_c_program_scope_global_variables,
    __opencl_c_read_write_images,
    __opencl_c_subgroups,
    cl_ext_float_atomics,
    cl_intel_required_subgroup_size,
    cl_intel_subgroups,
    cl_khr_3d_image_writes,
    cl_khr_byte_addressable_store,
    cl_khr_fp64,
    cl_khr_global_int32_base_atomics,
    cl_khr_global_int32_extended_atomics,
    cl_khr_int64_base_atomics,
    cl_khr_int64_extended_atomics,
    cl_khr_local_int32_base_atomics,
    cl_khr_local_int32_extended_atomics,
    cl_khr_subgroup_ballot,
    cl_khr_subgroup_shuffle,
    cl_khr_subgroups,
  ];
  let otherExtensions = [
    "cl_intel_unified_shared_memory",
    "cl_khr_command_buffer",
    "cl_khr_spir",
    "cl_pocl_pinned_buffers",
  ];
  let otherLanguages = [CL1_0, CL1_1, CL1_2];
  let deviceVersion = 300;
}

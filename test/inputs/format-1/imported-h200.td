// Written by devhdr import-clinfo.
//
// Left out because the defs do not know them; most are host-only. To give kernels
// one's macro, define it as an Extension and list it:
//     cl_khr_device_uuid, cl_khr_external_memory,
//     cl_khr_external_memory_opaque_fd, cl_khr_external_semaphore,
//     cl_khr_external_semaphore_opaque_fd, cl_khr_gl_event, cl_khr_icd,
//     cl_khr_pci_bus_info, cl_khr_semaphore, cl_nv_compiler_options,
//     cl_nv_copy_opts, cl_nv_create_buffer, cl_nv_device_attribute_query,
//     cl_nv_kernel_attribute, cl_nv_pragma_unroll
def device_nvidia_h200 : Profile<"NVIDIA H200"> {
  let triple = "spir64";
  let language = CL3_0;
  let features = [
    __opencl_c_3d_image_writes,
    __opencl_c_fp64,
    __opencl_c_images,
    __opencl_c_int64,
    cl_khr_3d_image_writes,
    cl_khr_byte_addressable_store,
    cl_khr_fp64,
    cl_khr_global_int32_base_atomics,
    cl_khr_global_int32_extended_atomics,
    cl_khr_int64_base_atomics,
    cl_khr_int64_extended_atomics,
    cl_khr_local_int32_base_atomics,
    cl_khr_local_int32_extended_atomics,
  ];
}

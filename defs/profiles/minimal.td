include "devhdr/defs/opencl/extensions.td"

def minimal : Profile<"The least that a full-profile OpenCL 3.0 device has"> {
  let triple = "spir64";
  let language = CL3_0;
  let features = [
    __opencl_c_int64, cl_khr_byte_addressable_store,
    cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics,
    cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics
  ];
}

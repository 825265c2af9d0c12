// device.td
def my_gpu : Profile<"My GPU"> {
  let base = minimal;
  let triple = "spir64";
  let features = [cl_khr_fp16, __opencl_c_images, cl_intel_subgroups];
  let choices = [Choose<FP_ILOGBNAN, "INT_MIN">];
}

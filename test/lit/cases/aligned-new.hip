// NVRTC allocates an over-aligned type, and has std::align_val_t. Without the operator the PTX does not assemble.
// RUN: %cuda -O2 -S %s -o %t && %cuda_path/bin/ptxas -arch=sm_90 %t -o %t.cubin
// RUN: %cuda -DBY_NAME -O2 -S %s -o %t && %cuda_path/bin/ptxas -arch=sm_90 %t -o %t.cubin
struct alignas(128) Line { int words[32]; };
extern "C" __global__ void grab(void **out) {
  out[0] = new Line;
#ifdef BY_NAME
  out[1] = ::operator new(256, std::align_val_t(128));
  out[2] = __nv_aligned_device_malloc(64, 64);
#endif
}

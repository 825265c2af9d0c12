// Each Clang's HIP headers and HIP 5.2's compile on the drop-in, beside the whole libraries.
// CLANG: 15 16 17 18 19 20 21 22 23
// RUN: %clang -isystem %headers -x hip --cuda-device-only --offload-arch=gfx90a --rocm-path=%hip_path \
// RUN:   -D__AMDGCN_WAVEFRONT_SIZE=64 -include __clang_hip_runtime_wrapper.h \
// RUN:   -nogpulib -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %clang -isystem %headers -x hip --cuda-host-only --offload-arch=gfx90a --rocm-path=%hip_path \
// RUN:   -D__AMDGCN_WAVEFRONT_SIZE=64 -include __clang_hip_runtime_wrapper.h \
// RUN:   -nogpulib -fsyntax-only %s
#include <hip/hip_runtime.h>

#include <hip/hip_fp16.h>

#include <devhdr_ockl.h>
#include <devhdr_ocml.h>

// CHECK-LABEL: @math(
// CHECK-DAG: call {{.*}} @__ocml_sin_f32(
// CHECK-DAG: call {{.*}} @__ocml_modf_f32(float {{.*}}addrspace(5)
// CHECK-DAG: call {{.*}} @__ocml_tanpi_f32(
// CHECK-DAG: call {{.*}} @__ockl_wfred_add_f32(
extern "C" __global__ void math(float *p) {
  p[threadIdx.x] = sinf(p[0]) + modff(p[1], p) + __ocml_tanpi_f32(p[2]) + __ockl_wfred_add_f32(p[3]);
}

// CHECK-LABEL: @instructions(
// CHECK-DAG: @llvm.amdgcn.cos.f32(
// CHECK-DAG: @llvm.amdgcn.sin.f32(
// CHECK-DAG: @llvm.amdgcn.rcp.f32(
// CHECK-DAG: @llvm.amdgcn.rsq.f32(
// CHECK-DAG: @llvm.amdgcn.rcp.f64(
// CHECK-DAG: @llvm.amdgcn.rsq.f64(
// CHECK-DAG: @llvm.amdgcn.rcp.f16(
extern "C" __global__ void instructions(float *f, double *d, __2f16 *h) {
  *h = __llvm_amdgcn_rcp_2f16(*h);
  *f = __llvm_amdgcn_cos_f32(f[1]) + __llvm_amdgcn_sin_f32(f[2]) + __llvm_amdgcn_rcp_f32(f[3]) +
       __llvm_amdgcn_rsq_f32(f[4]);
  *d = __llvm_amdgcn_rcp_f64(d[1]) + __llvm_amdgcn_rsq_f64(d[2]);
}

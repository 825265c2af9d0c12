// ROCm's libraries can be called from each kind of OpenCL.
// RUN: for std in CL1.2 CL2.0 CL3.0 CLC++2021; do \
// RUN:   %cc1 %table -triple amdgcn-amd-amdhsa -cl-std=$std -Werror -emit-llvm %s -o - | FileCheck %s; done
#include <devhdr_ockl.h>
#include <devhdr_ocml.h>

// CHECK: call {{.*}}<2 x half> @__ocml_sin_2f16(
// CHECK: call {{.*}}float @__ocml_frexp_f32({{.*}}addrspace(5)
// CHECK: call {{.*}}i32 @__ockl_wfred_add_u32(
kernel void k(global half2 *h, global float *f, global uint *u) {
  int exponent;
  *h = __ocml_sin_2f16(*h);
  *f = __ocml_frexp_f32(*f, &exponent);
  *u = __ockl_wfred_add_u32(*u);
}

// A kernel calls the same symbols through the table and the full header.
// RUN: for triple in spir spir64 spirv32 spirv64 amdgcn-amd-amdhsa nvptx64-nvidia-cuda; do \
// RUN:   for path in '%table' '%full' '%extra'; do \
// RUN:     %cc1 $path -triple $triple -cl-std=CL1.2 -O1 -emit-llvm -o - %s | FileCheck %s; \
// RUN:   done; done

// CHECK: @missing = {{.*}} float {{0x7FFFFFFFE0000000|\+nan\(0x3FFFFF\)}}
constant float missing = NAN;
// CHECK: @bits = {{.*}} i32 2147483647
constant int bits = INT_MAX;

// CHECK-LABEL: @k(
// CHECK: call {{.*}} @_Z13get_global_idj(i32 {{.*}}0)
// CHECK: call {{.*}} @_Z3sinDv4_f(
// CHECK: call {{.*}} @_Z20convert_int4_sat_rteDv4_f(
// CHECK: store i32 2147483647
// CHECK: call {{.*}} @_Z7barrierj(i32 {{.*}}3)
void k(global int4 *out, global const float4 *in, global int *nan) {
  const size_t i = get_global_id(0);
  out[i] = convert_int4_sat_rte(sin(in[i]));
  *nan = as_int(NAN);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

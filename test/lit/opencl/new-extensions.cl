// An extension that Clang does not know is on when its macro is defined.
// CLANG: 14 19 22 23
// RUN: for path in '%extra' '%full'; do \
// RUN:   %cc1 $path -triple spir64 -cl-std=CL1.0 -fsyntax-only %s \
// RUN:     -Dcl_khr_extended_async_copies -Dcl_khr_async_work_group_copy_fence; \
// RUN:   not %cc1 $path -triple spir64 -cl-std=CL1.0 -fsyntax-only %s 2>&1 | FileCheck %s; done

void copy(local void *to, const global void *from, event_t event) {
  // CHECK: async_work_group_copy_2D2D
  async_work_group_copy_2D2D(to, 0, from, 0, 4, 8, 8, 16, 16, event);
  // CHECK: async_work_group_copy_fence
  async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);
  // CHECK: async_work_group_copy_3D3D
  async_work_group_copy_3D3D(to, 0, from, 0, 4, 8, 8, 8, 16, 256, 16, 256, event);
}

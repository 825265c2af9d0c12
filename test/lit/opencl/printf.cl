// printf has C linkage in C++ for OpenCL, on every Clang.
// CLANG: 14 19 22 23
// RUN: for std in CL1.2 CLC++1.0 CLC++2021; do \
// RUN:   %cc1 %table -triple spir64 -cl-std=$std -emit-llvm %s -o - | FileCheck %s; done

// CHECK: call {{.*}} @printf(
kernel void k(int n) { printf("%d\n", n); }

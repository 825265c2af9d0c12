// The base header is plain C: formatted by another tool, it keeps its features.
// RUN: mkdir %t && clang-format-22 --style=LLVM %headers/opencl-c-base.h >%t/opencl-c-base.h && %clang_path -cc1 -isystem %t %table -triple spir64 -cl-std=CL3.0 -D__undef_cl_khr_subgroup_rotate -fsyntax-only %s
// RUN: ! grep -q 'pragma mark' %headers/*.h
#if !defined cl_khr_subgroup_ballot || defined cl_khr_subgroup_rotate
#error
#endif

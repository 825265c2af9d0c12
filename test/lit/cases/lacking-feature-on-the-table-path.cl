// What a profile lacks cannot be called, whichever path declares it.
// NEEDS: 19
// RUN: %devhdr generate -o %t --profile minimal && %clang --config=%t/clang.cfg --target=spir64 -DCONTROL -fsyntax-only %s
// RUN: printf 'def d : Profile<"D"> { let base = minimal; let language = CL3_0; let features = [__opencl_c_generic_address_space]; }' > %t.td && %devhdr generate -o %t --profile %t.td && ! %clang --config=%t/clang.cfg --target=spir64 -fsyntax-only %s
#ifndef CONTROL
float lowest(volatile atomic_float *p) { return atomic_fetch_min_explicit(p, 1.0f, memory_order_relaxed, memory_scope_work_group); }
#endif

// CLANG: 19 22 23
// RUN: compile() { %clang -fopenmp -fopenmp-extensions --offload-device-only -nogpulib -O3 \
// RUN:   -S -emit-llvm -o - "$@" %s; }
// RUN: compile -isystem %headers --offload-arch=gfx90a | FileCheck %s --check-prefixes=CHECK,GONE
// RUN: compile -isystem %headers --offload-arch=sm_90 --cuda-feature=+ptx78 | FileCheck %s --check-prefixes=CHECK,GONE

// Without the assumption, and in C, it is a plain barrier.
// RUN: grep -v omp::assume %headers/devhdr_omp.h > devhdr_omp.h
// RUN: compile -isystem . --offload-arch=gfx90a | FileCheck %s --check-prefixes=CHECK,KEPT
// RUN: compile -isystem %headers --offload-arch=gfx90a -x c | FileCheck %s --check-prefixes=CHECK,KEPT

// The host compiles it too.
// RUN: %clang -isystem %headers -fopenmp -fopenmp-extensions -S -emit-llvm -o - %s | grep __kmpc_barrier
#include <devhdr_omp.h>

// CHECK-LABEL: define {{.*}}twice
// GONE-NOT: barrier
// KEPT-COUNT-2: call void @llvm.amdgcn.s.barrier
// CHECK: ret void
void twice(void) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(64)
  {
    devhdr_aligned_barrier();
    devhdr_aligned_barrier();
  }
}

#pragma omp begin declare target
__attribute__((loader_uninitialized, address_space(3))) int shared[64];
int thread(void) __attribute__((const));
#pragma omp end declare target

// CHECK-LABEL: define {{.*}}ordersMemory
// CHECK: store i32 {{.*}}addrspace(3)
// CHECK: call void @llvm.{{amdgcn.s|nvvm}}.barrier
// CHECK: load i32, ptr addrspace(3)
void ordersMemory(int *out) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(64) map(out[ : 64])
  {
    shared[thread()] = thread();
    devhdr_aligned_barrier();
    out[thread()] = shared[63 - thread()];
  }
}

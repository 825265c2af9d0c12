// What reaches the compiler's back end, where no result would show it.
// RUN: %hip -O2 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=AMD,HIDDEN
// RUN: %hip -O2 -S -emit-llvm -mcode-object-version=4 %s -o - | FileCheck %s --check-prefixes=AMD,PACKET
// RUN: %hip -O2 -S -emit-llvm -munsafe-fp-atomics %s -o %t && %clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a \
// RUN:   -nogpulib -O2 -S -x ir %t -o - | FileCheck %s --check-prefix=UNSAFE
// RUN: %hip -O2 -S -emit-llvm -fno-offload-uniform-block %s -o - | FileCheck %s --check-prefixes=AMD,PARTIAL
// RUN: %cuda -O2 -S %s -o - | FileCheck %s --check-prefix=PTX

// From code object version 5 the number of blocks is one load.
// AMD-LABEL: @blocks(
// HIDDEN: llvm.amdgcn.implicitarg.ptr
// HIDDEN-NOT: {{div|dispatch}}
// PACKET-NOT: implicitarg
// PACKET: udiv
// Where the last block may be partial, its size depends on which block this is.
// PARTIAL: llvm.amdgcn.workgroup.id.z
// AMD: ret void
// PTX-LABEL: .entry blocks(
// PTX-NOT: {{ld.const|selp|bra}}
// PTX: ret;
static __device__ unsigned threads() { return gridDim.x * blockDim.x; }
extern "C" __global__ void blocks(unsigned *out) {
  const dim3 grid = gridDim;
  *out = threads() + grid.x * grid.y * blockDim.z;
}

// PTX-LABEL: .entry readOnly(
// PTX-DAG: ld.global.nc.{{[usb]}}8
// PTX-DAG: ld.global.nc.{{[fb]}}64
// PTX-DAG: ld.global.nc.{{v4.[ufb]32|v2.b64}}
extern "C" __global__ void readOnly(char *c, double *d, float4 *v) {
  c[1] = __ldg(c), d[1] = __ldg(d), v[1] = __ldg(v);
}

// AMD-LABEL: @hints(
// AMD: load volatile
// AMD: load {{.*}} !nontemporal
// AMD: store {{.*}} !nontemporal
// PTX-LABEL: .entry hints(
// PTX: ld.global.cg.b32
// PTX: ld.global.cs.v4.b32
// PTX: st.global.cs.v4.b32
extern "C" __global__ void hints(int *i, float4 *v) {
  i[1] = __ldcg(i);
  __stcs(v + 1, __ldcs(v));
}

// -munsafe-fp-atomics reaches atomicAdd, and not safeAtomicAdd.
// UNSAFE-LABEL: {{^}}plainSum:
// UNSAFE: global_atomic_add_f32
// UNSAFE-LABEL: {{^}}safeSum:
// UNSAFE: global_atomic_cmpswap
extern "C" __global__ void plainSum(float *sum) { atomicAdd(sum + threadIdx.x, 1); }
extern "C" __global__ void safeSum(float *sum) { safeAtomicAdd(sum + threadIdx.x, 1); }

// AMD: define {{.*}}bounded{{.*}} #[[BOUNDED:[0-9]+]]
// AMD: attributes #[[BOUNDED]] = {{.*}}"amdgpu-flat-work-group-size"="1,128"{{.*}}"amdgpu-waves-per-eu"="4
// PTX-LABEL: .entry {{.*}}bounded
// PTX: .maxntid 128
// PTX: .minnctapersm 4
template <int Threads> __global__ void __launch_bounds__(Threads, Threads / 32) bounded() {}
template __global__ void bounded<128>();

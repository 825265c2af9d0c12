// A function that names its rounding is never fused with a neighbour, and a root is not approximate.
// RUN: %hip -O2 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=AMD --implicit-check-not 'contract {{.*}}@llvm.sqrt' \
// RUN:   --implicit-check-not 'fdiv contract'
// RUN: %cuda -O2 -S %s -o - | FileCheck %s --check-prefix=PTX --implicit-check-not approx --implicit-check-not fma.

// AMD-LABEL: @root
// AMD: @llvm.sqrt.f64
// AMD: fdiv double
// PTX-LABEL: .entry root
// PTX: sqrt.rn.f64
// PTX: rcp.rn.f64
extern "C" __global__ void root(double *x) { x[0] = __drcp_rn(__dsqrt_rn(x[1])); }

// AMD-LABEL: @quotient
// AMD: fdiv float
// PTX-LABEL: .entry quotient
// PTX: div.rn.f32
extern "C" __global__ void quotient(float *x) { x[0] = __fdiv_rn(x[1], x[2]) + x[3]; }

// AMD-LABEL: @product
// AMD: @__ocml_mul_rte_f32
// AMD: @__ocml_add_rte_f32
// PTX-LABEL: .entry product
// PTX: mul.rn.f32
// PTX: add.rn.f32
extern "C" __global__ void product(float *x) {
  x[0] = __fmul_rn(x[1], x[2]) + x[3];
  x[4] = __fadd_rn(x[5] * x[6], x[7]);
}

#ifdef __NVPTX__
// PTX-LABEL: .entry plain
// PTX: sqrt.rn.f32
extern "C" __global__ void plain(float *x) { x[0] = sqrtf(x[1]); }
#endif

// Half uses the hardware's instructions, and needs an #include only where the vendor's does.
// RUN: %hip -O2 -S %s -o - | FileCheck %s --check-prefix=AMD
// RUN: %hip -std=c++11 -Dhalf=float -Ddata=1 -Dtexture=2 -Dtruncate=3 -fsyntax-only -include hip/hip_bf16.h %s
// RUN: not %cuda -fsyntax-only %s 2>errors
// RUN: grep -q "unknown type name '__half'" errors
// RUN: %cuda -O2 -S -include cuda_fp16.h %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %cuda -std=c++11 -Dhalf=float -Ddata=1 -fsyntax-only -include cuda_bf16.h %s
//
// Where there is no instruction: on the oldest processor, and in the host's pass.
// RUN: %cuda --no-offload-arch=all --offload-arch=sm_52 -nogpulib -fsyntax-only -include hip/hip_fp8.h %s
// RUN: %cuda --cuda-host-only -fsyntax-only -include hip/hip_fp8.h %s
//
// Flushing float's denormals leaves half's alone, as in NVRTC.
// RUN: %cuda -O2 -S -fgpu-flush-denormals-to-zero -include cuda_fp16.h %s -o - | FileCheck %s --check-prefix=PTX
//
// NVIDIA's own header parses on top of ours, and then keeps the stand-in out.
// RUN: %cuda -fsyntax-only -D__CUDACC_RTC__ -include %cuda_path/include/cuda_bf16.h -include cuda_fp16.h %s

// AMD-LABEL: blend:
// AMD-DAG: v_cvt_f16_f32
// AMD-DAG: v_fma{{c?}}_f16
// AMD-DAG: v_cmp_{{n?lt}}_f16
// PTX-LABEL: .entry blend
// PTX-DAG: cvt.rn.f16.f32
// PTX-DAG: mul.f16
// PTX-DAG: setp.lt.f16
// PTX-DAG: fma.rn.f16
extern "C" __global__ void blend(__half *out, const __half *a, float weight) {
  __half w = __float2half(weight);
  out[0] = a[0] * w + a[1];
  out[1] = a[0] < a[1] ? hsqrt(a[1]) : __hfma(a[0], w, a[1]);
}

// AMD-LABEL: scale:
// AMD: v_pk_mul_f16
// PTX-LABEL: .entry scale
// PTX: mul.f16x2
// PTX: atom.add.noftz.f16x2
extern "C" __global__ void scale(__half2 *pairs, __half by) {
  atomicAdd(pairs, __hmul2(pairs[threadIdx.x], __half2half2(by)));
}

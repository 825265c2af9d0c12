// cube-root.td
def : Wrapper<"signedCubeRoot", Float, [Float, Bool], [
  Returns<[AMDGPU, SPIRV], "__ocml_cbrt_f32($1 ? -$0 : $0)">,
  Returns<[NVPTX], "__nv_cbrtf($1 ? -$0 : $0)">
]>;

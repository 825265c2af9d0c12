def : Function<"signedCubeRoot", Float, (ins Float:$x, Default<Bool, "false">:$negate), [
  Returns<[AMDGPU, SPIRV], "__ocml_cbrt_f32($negate ? -$x : $x)">,
  Returns<[NVPTX], "__nv_cbrtf($negate ? -$x : $x)">
]>;

// hipRTC's header declares these functions of ROCm's libraries, and kernels call them without an #include.
include "devhdr/defs/amdgpu/hip-declares.td"
include "devhdr/defs/hip/warp.td"

let when = AsHipRtc in {
  def : Redeclare<HipHeader, MathOfHip>;
  def : Redeclare<HipHeader, [
    "__ockl_{{active,}lane_u32,clz_u{8,16,32,64},gws_{barrier,init},mul{24,_hi}_{i,u}32,sadd_u32}"]>;
}
let when = And<[AsHipRtc, Hip7, HasMaskedFunctions]> in
  def : Redeclare<HipHeader, ["__ockl_wfred_{{add,min,max}_{i,u}32,{and,or,xor}_u32}"]>;
let when = And<[AsHipRtc, HasMoreReductions]> in
  def : Redeclare<HipHeader, ["__ockl_wfred_{{add,min,max}_{{i,u,f}64,f32},{and,or,xor}_{i32,{i,u}64}}"]>;

// The lanes of a warp and sets of them: the layer on which shuffles, votes and groups are written once.
include "devhdr/defs/hip/indices.td"

// A set of lanes as a result, and as the parameter that says which take part.
def Lanes : CxxType<"__devhdr_lanes">;
def LaneMask : CxxType<"__devhdr_mask">;

// A value that only some lanes need to have set. Without this LLVM assumes that all have, and drops their branch.
class MaybeUndef<Type type> : Attributed<type, Attribute<"__maybe_undef__">>;

let header = HipHeader in {
  def : Topic<"Lanes">;

  let when = IsAMDGPU in {
    def : Shared<["__devhdr_lanes"], "typedef unsigned long long __devhdr_lanes;">;
    def : Fragment<"devhdr/defs/hip/amdgpu-mask.h", ["__devhdr_mask"]>;
  }
  let when = IsNVPTX in
    def : Shared<["__devhdr_lanes", "__devhdr_mask"], "typedef unsigned __devhdr_lanes, __devhdr_mask;">;
}

def : Function<"__devhdr_lane", UInt, (ins), [
  Returns<AMD, "__builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))">,
  Returns<[NVPTX], "__nvvm_read_ptx_sreg_laneid()">]>;
def : Function<"__devhdr_active", Lanes, (ins), [
  Returns<AMD, "__builtin_amdgcn_ballot_w64(true)">,
  Returns<[NVPTX], "__nvvm_activemask()">]>;
def : Function<"__devhdr_below", Lanes, (ins), [
  Returns<AMD, "(1ull << __devhdr_lane()) - 1">,
  Returns<[NVPTX], "__nvvm_read_ptx_sreg_lanemask_lt()">]>;
def : Function<"__devhdr_ballot", Lanes, (ins Lanes:$lanes, Bool:$predicate), [
  Returns<AMD, "__builtin_amdgcn_ballot_w64($predicate) & $lanes">,
  Returns<[NVPTX], "__nvvm_vote_ballot_sync($lanes, $predicate)">]>;

let templateParameters = Yielding in {
  def : PortableFunction<"__lane_id", UInt, (ins), "__devhdr_lane()">;
  def : PortableFunction<"__activemask", Lanes, (ins), "__devhdr_active()">;
  def : PortableFunction<"__lanemask_eq", Lanes, (ins), "(__devhdr_lanes)1 << __devhdr_lane()">;
  // These two leave out the lanes that are not active.
  def : PortableFunction<"__lanemask_lt", Lanes, (ins), "__devhdr_below() & __devhdr_active()">;
  def : PortableFunction<"__lanemask_gt", Lanes, (ins), "~(__devhdr_lanes)1 << __devhdr_lane() & __devhdr_active()">;
}

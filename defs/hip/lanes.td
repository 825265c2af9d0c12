// The lanes of a warp and sets of them: the layer on which shuffles, votes and groups are written once.
include "devhdr/defs/hip/indices.td"

// A set of lanes as a result, and as the parameter that says which take part.
def Lanes : CxxType<"__devhdr_lanes">;
def LaneMask : CxxType<"__devhdr_mask">;

// A value that only some lanes need to have set. Without this LLVM assumes that all have, and drops their branch.
class MaybeUndef<Type type> : Attributed<type, Attribute<"__maybe_undef__">>;

def : Topic<"Lanes">;

defm : Primitives<"lanes.h", ["__devhdr_lanes", "__devhdr_lane", "__devhdr_active", "__devhdr_below",
                              "__devhdr_ballot"]>;

let header = HipHeader, when = AddsToHip in
  def : Fragment<"devhdr/defs/hip/hip-mask.h", ["__devhdr_mask"]>;
let header = HipHeader, when = AsHipRtc in
  def : Fragment<"devhdr/defs/hip/hiprtc/mask.h", ["__devhdr_mask"]>;
let when = CudaDialect in
  def : Shared<["__devhdr_mask"], "typedef unsigned __devhdr_mask;">;

// hipRTC 6 has the functions that take a mask only if asked, and hipRTC 7 unless told not to.
def HasMaskedFunctions : Or<[Not<AsHipRtc>, And<[Hip6, Defined<"HIP_ENABLE_WARP_SYNC_BUILTINS">]>,
                             And<[Hip7, Not<Defined<"HIP_DISABLE_WARP_SYNC_BUILTINS">>]>]>;
// Those that hipRTC 6 lacks even then.
def HasNewerMaskedFunctions : And<[HasMaskedFunctions, Not<And<[AsHipRtc, Hip6]>>]>;

let header = HipHeader, when = AsHipRtc in
  def : Fragment<"devhdr/defs/hip/hiprtc/check-mask.h", ["__devhdr_check_mask", "__devhdr_checked"]>;

foreach manner = Manners in {
  def : PortableFunction<"__lane_id", UInt, (ins), "__devhdr_lane()">, InManner<manner>;
  def : PortableFunction<"__activemask", Lanes, (ins), "__devhdr_active()">, InManner<manner, HasMaskedFunctions>;
  def : PortableFunction<"__lanemask_eq", Lanes, (ins), "(__devhdr_lanes)1 << __devhdr_lane()">, InManner<manner>;
  // These two leave out the lanes that are not active.
  def : Function<"__lanemask_lt", Lanes, (ins), [
    InHipRtc<"((1ull << __ockl_lane_u32()) - 1) & __devhdr_active()">,
    Returns<AllTargets, "__devhdr_below() & __devhdr_active()">]>, InManner<manner>;
  def : Function<"__lanemask_gt", Lanes, (ins), [
    // In hipRTC lane 63 has left before the others look.
    InHipRtc<"__ockl_lane_u32() == 63 ? 0 : ~0ull << (__ockl_lane_u32() + 1) & __devhdr_active()">,
    Returns<AllTargets, "~(__devhdr_lanes)1 << __devhdr_lane() & __devhdr_active()">]>, InManner<manner>;
}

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

let header = HipHeader, when = HipDialect in
  def : Fragment<"devhdr/defs/hip/hip-mask.h", ["__devhdr_mask"]>;
let when = CudaDialect in
  def : Shared<["__devhdr_mask"], "typedef unsigned __devhdr_mask;">;

let templateParameters = Yielding in {
  def : PortableFunction<"__lane_id", UInt, (ins), "__devhdr_lane()">;
  def : PortableFunction<"__activemask", Lanes, (ins), "__devhdr_active()">;
  def : PortableFunction<"__lanemask_eq", Lanes, (ins), "(__devhdr_lanes)1 << __devhdr_lane()">;
  // These two leave out the lanes that are not active.
  def : PortableFunction<"__lanemask_lt", Lanes, (ins), "__devhdr_below() & __devhdr_active()">;
  def : PortableFunction<"__lanemask_gt", Lanes, (ins), "~(__devhdr_lanes)1 << __devhdr_lane() & __devhdr_active()">;
}

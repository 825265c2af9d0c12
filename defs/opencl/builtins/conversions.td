include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.4.3.
def : Topic<"Explicit conversions">;

let attributes = [Const] in {
  def : Standard<["convert_$type{,_sat}{,_rt{e,z,p,n}}"], GenInteger, [SameWidth<AnyNumber>]>;
  def : Standard<["convert_$type{,_rt{e,z,p,n}}"], GenFloat, [SameWidth<AnyNumber>]>;
}

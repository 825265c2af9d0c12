include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.13.
def : Topic<"Miscellaneous vector functions">;

def Shuffled : Generic<Numbers, [2, 4, 8, 16]>;

let attributes = [Const] in
  foreach n = Shuffled.widths in {
    def : Standard<["shuffle"], Shuffled, [Vector<Shuffled, n>, Unsigned<Shuffled>]>;
    def : Standard<["shuffle2"], Shuffled, [Vector<Shuffled, n>, Vector<Shuffled, n>, Unsigned<Shuffled>]>;
  }

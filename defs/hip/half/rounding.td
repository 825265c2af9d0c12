// The rounding modes of conversions to and from the 16-bit formats.
include "devhdr/defs/targets.td"

// `increment` is what rounding adds to a float's `__bits` before the low 16 are dropped.
class Rounding16<string cudaName, string ptxName, string ocmlName, string cName, string increment> {
  string cuda = cudaName;
  string ptx = ptxName;
  string ocml = ocmlName;
  string function = cName;
  string bfloat16Increment = increment;
  bit isNearest = !eq(cudaName, "rn");
}
def TowardZero16 : Rounding16<"rz", "rz", "rtz", "trunc", "0">;
def Nearest16 : Rounding16<"rn", "rn", "rte", "rint", "0x7fff + (__bits >> 16 & 1)">;
defvar Roundings16 = [Nearest16, TowardZero16,
                      Rounding16<"rd", "rm", "rtn", "floor", "__bits >> 31 ? 0xffff : 0">,
                      Rounding16<"ru", "rp", "rtp", "ceil", "__bits >> 31 ? 0 : 0xffff">];

// Rounds the float `$a` and gives the bits to `wrap`.
class RoundToBfloat16<Rounding16 mode, string wrap> : Body<AllTargets,
  "const unsigned __bits = __builtin_bit_cast(unsigned, $a);\n"
  "const unsigned __increment = "#mode.bfloat16Increment#";\n"
  "return "#wrap#"(($a != $a ? __bits | 0x400000 : __bits + __increment) >> 16);">;

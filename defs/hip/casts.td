include "devhdr/defs/nvptx/libdevice.td"
include "devhdr/defs/hip/header.td"

def : Topic<"Reinterpreting bits">;

multiclass BitCasts<string name, Scalar integer, Scalar real> {
  def : Portable<"__"#real.name#"_as_"#name, integer, [real], "__builtin_bit_cast("#integer.cName#", $0)">;
  def : Portable<"__"#name#"_as_"#real.name, real, [integer], "__builtin_bit_cast("#real.cName#", $0)">;
}
defm : BitCasts<"int", Int, Float>;
defm : BitCasts<"uint", UInt, Float>;
defm : BitCasts<"longlong", LongLong, Double>;

def : Portable<"__double2hiint", Int, [Double], "__double_as_longlong($0) >> 32">;
def : Portable<"__double2loint", Int, [Double], "__double_as_longlong($0)">;
def : Portable<"__hiloint2double", Double, [Int, Int],
               "__longlong_as_double((unsigned long long)$0 << 32 | (unsigned)$1)">;

def : Topic<"Conversions with a rounding mode">;

// A rounding mode, by its names in CUDA, in ROCm's library and in C.
class Mode<string cudaName, string ocmlName, string cName> {
  string cuda = cudaName;
  string ocml = ocmlName;
  string function = cName;
}
def Nearest : Mode<"rn", "rte", "rint">;
def Downward : Mode<"rd", "rtn", "floor">;
def TowardZero : Mode<"rz", "rtz", "trunc">;
defvar Modes = [Nearest, TowardZero, Mode<"ru", "rtp", "ceil">, Downward];

// `tag` names the source in ROCm's library, which leaves rounding to nearest to
// the language, and has one function for an unsigned value's rz and rd.
multiclass ToReal<string name, Type from, string tag, Scalar to> {
  foreach mode = Modes in {
    defvar stem = name#"2"#to.name;
    defvar same = !if(!and(!eq(mode, TowardZero), !eq(!substr(tag, 0, 1), "u")), Downward, mode);
    defvar onAMD = !if(!eq(mode, Nearest), Returns<AMD, "$0">,
                       Alias<AMD, "__ocml_cvt"#same.ocml#"_"#to.suffix#"_"#tag>);
    // LLVM 19 turns libdevice's rz of an integer into rounding to nearest.
    defvar bySign = Returns<[NVPTX], "$0 < 0 ? __nv_"#stem#"_ru($0) : __nv_"#stem#"_rd($0)">;
    defvar onNVPTX = !if(!and(!eq(mode, TowardZero), !eq(!substr(tag, 0, 1), "s")), bySign,
                         FromLibdevice<stem#"_"#same.cuda>);
    def : Wrapper<"__"#stem#"_"#mode.cuda, to, [from], [onAMD, onNVPTX]>;
  }
}
defm : ToReal<"int", Int, "s32", Float>;
defm : ToReal<"uint", UInt, "u32", Float>;
defm : ToReal<"double", Double, "f64", Float>;
foreach to = [Float, Double] in {
  defm : ToReal<"ll", LongLong, "s64", to>;
  defm : ToReal<"ull", ULongLong, "u64", to>;
}
foreach integer = CudaIntegers32 in
  def : Portable<"__"#integer.name#"2double_rn", Double, [integer.type], "$0">;

foreach p = Precisions in
  foreach integer = CudaIntegers32#CudaIntegers64 in
    foreach mode = Modes in {
      defvar name = "__"#p.type.name#"2"#integer.name#"_"#mode.cuda;
      def : Wrapper<name, integer.type, [p.type],
                    [Returns<AMD, "__builtin_"#mode.function#p.f#"($0)">, FromLibdevice<name>]>;
    }

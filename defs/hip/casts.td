// CUDA Math API, "Type Casting Intrinsics".
include "devhdr/defs/amdgpu/ocml.td"
include "devhdr/defs/hip/math/instructions.td"
include "devhdr/defs/hip/numbers.td"

def : Topic<"Reinterpreting bits">;

class Reinterpretation<string name, Scalar from, Scalar to>
    : PortableFunction<name, to, (ins from:$x), "__builtin_bit_cast("#to.cName#", $x)">;

def : Reinterpretation<"__float_as_int", Float, Int>;
def : Reinterpretation<"__int_as_float", Int, Float>;
def : Reinterpretation<"__float_as_uint", Float, UInt>;
def : Reinterpretation<"__uint_as_float", UInt, Float>;
def : Reinterpretation<"__double_as_longlong", Double, LongLong>;
def : Reinterpretation<"__longlong_as_double", LongLong, Double>;

def : PortableFunction<"__double2hiint", Int, (ins Double:$x), "__double_as_longlong($x) >> 32">;
def : PortableFunction<"__double2loint", Int, (ins Double:$x), "__double_as_longlong($x)">;
def : PortableFunction<"__hiloint2double", Double, (ins Int:$hi, Int:$lo),
                       "__longlong_as_double((unsigned long long)$hi << 32 | (unsigned)$lo)">;

def : Topic<"Conversions with a rounding mode">;

// NVIDIA's own headers name the modes too.
let header = HipHeader, when = CudaDialect in
  def : Enum<"cudaRoundMode", [Enumerator<"cudaRoundNearest", 0>, Enumerator<"cudaRoundZero", 1>,
                               Enumerator<"cudaRoundPosInf", 2>, Enumerator<"cudaRoundMinInf", 3>]>;

// `rz` is PTX's word for rounding these types toward zero. An older LLVM turns that built-in into a cast, which rounds
// an integer to nearest and is undefined for a real out of range.
class Conversion<Convertible from, Convertible to, Mode mode, string rz, list<Lowering> onAMD>
    : Function<"__"#from.name#"2"#to.name#"_"#mode.cuda, to.type, (ins from.type:$x), []> {
  defvar builtin = from.nvvm#"2"#to.nvvm#"_"#mode.ptx;
  defvar narrows = !eq(from.nvvm#to.nvvm, "df");
  // A subnormal float shows if it comes from a double, or is rounded away from zero.
  defvar meetsSubnormal = !or(narrows, !and(!eq(from, F32), !ne(mode, Nearest), !ne(mode, TowardZero)));
  let hasSpareLowerings = true;
  let textArguments = (with rz:$Mode, to.type:$Result, to.tag:$To, from.tag:$From, to.constraint:$Out,
                            from.constraint:$In);
  let lowerings = onAMD#[
    Where<!if(!and(!eq(mode, TowardZero), !not(narrows)), ClangBefore<22>, Never), Body<[NVPTX], [{
      $Result __result;
      __devhdr_lane_asm("cvt.$Mode.$To.$From %0, %1;" : "=$Out"(__result) : "$In"($x));
      return __result;
    }]>>,
    !if(meetsSubnormal, Flushing<builtin, "$x", "">, Nvvm<builtin>)];
}

// ROCm's library leaves rounding to nearest to the language, and has one function for an unsigned value's rz and rd.
multiclass ToReal<Convertible from, Convertible to> {
  foreach mode = Modes in {
    defvar same = !if(!and(!eq(mode, TowardZero), !eq(!substr(from.tag, 0, 1), "u")), Downward, mode);
    def : Conversion<from, to, mode, "rz", [!if(!eq(mode, Nearest), Returns<AMD, "$x">,
                                                Alias<AMD, "__ocml_cvt"#same.ocml#"_"#to.tag#"_"#from.tag>)]>;
  }
}
foreach from = Integers32#Integers64#[Reals[1]] in
  defm : ToReal<from, Reals[0]>;
foreach from = Integers64 in
  defm : ToReal<from, Reals[1]>;
foreach from = Integers32 in
  def : PortableFunction<"__"#from.name#"2double_rn", Double, (ins from.type:$x), "$x">;

let header = HipHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/math/saturate.h", ["__devhdr_saturate"]>;
foreach from = Reals in
  foreach to = Integers32#Integers64 in
    foreach mode = Modes in {
      // The cast rounds toward zero by itself, though hipRTC spends an instruction on it for an int from a float.
      defvar isCast = !and(!eq(mode, TowardZero), !not(!and(!eq(from, F32), !eq(to, S32))));
      defvar rounded = !if(isCast, "$x", "__builtin_elementwise_"#mode.function#"($x)");
      defvar saturated =
          Where<Not<AsHipRtc>, Returns<[AMDGPU], "__devhdr_saturate<"#to.type.cName#">("#rounded#")">>;
      def : Conversion<from, to, mode, "rzi",
                       !if(!eq(to.constraint, "r"), [saturated], [])#[Returns<AMD, rounded>]>;
    }

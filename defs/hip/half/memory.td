// CUDA Math API, "Half Precision Conversion and Data Movement", and the atomics among the arithmetic functions.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/half/arithmetic.td"
include "devhdr/defs/hip/warp.td"

def : Topic<"Loads">;

// hipRTC has these for halves alone, and ignores the hint. Otherwise the templates for any type serve.
foreach s = [One<Binary16>, Two<Binary16>] in
  foreach name = ["__ldca", "__ldcg", "__ldcs"] in
    let dialect = AsHipRtc in
      def : Function16<s, name, s.type, (ins CPointer<s.type, "const">:$address), [Anywhere<"*$address">]>;

def : Topic<"Shuffles">;

// The other spelling in each dialect takes any type. `__Word` puts off the choice of overload until a kernel calls one.
multiclass Shuffle16<Shape s, string name, string withMask, Type operand, Condition inReleases> {
  defvar takes = (ins s.type:$value, operand:$lane, Default<Int, "warpSize">:$width);
  defvar arguments = "(__Word)__builtin_bit_cast($Bits, $value), $lane, $width";
  defvar moved = "($Bits)"#name#"("#arguments#")";
  let dialect = HipDialect, releases = inReleases, templateParameters = "class __Word = int" in
    def : Function16<s, name, s.type, takes,
                     [AmdValue<s.format.amd.isNative, "__builtin_bit_cast($Native, "#moved#")">,
                      Anywhere<"__builtin_bit_cast($Type, "#moved#")">]>;
  let dialect = CudaDialect, templateParameters = "class __Word = int" in
    def : Function16<s, withMask, s.type, !con((ins LaneMask:$mask), takes),
                     [Anywhere<"__builtin_bit_cast($Type, ($Bits)"#withMask#"($mask, "#arguments#"))">]>;
}
// `releases` of HIP have them.
multiclass Shuffles16<Shape s, Condition releases> {
  defm : Shuffle16<s, "__shfl", "__shfl_sync", Int, releases>;
  defm : Shuffle16<s, "__shfl_up", "__shfl_up_sync", UInt, releases>;
  defm : Shuffle16<s, "__shfl_down", "__shfl_down_sync", UInt, releases>;
  defm : Shuffle16<s, "__shfl_xor", "__shfl_xor_sync", Int, releases>;
}
defm : Shuffles16<One<Binary16>, Always>;
defm : Shuffles16<Two<Binary16>, Always>;
defm : Shuffles16<One<Bfloat16>, Hip7>;
defm : Shuffles16<Two<Bfloat16>, Never>;

def : Topic<"Reductions">;

// `combined` joins __a and __b.
class HalfReduction<string name, string ockl, string combined>
    : Function16<One<Binary16>, name, Binary16.single, (ins LaneMask:$mask, Binary16.single:$value), [Body<AMD, [{
        return __devhdr_reduce_wave($mask, $value, [](__half __x) { return __half{$Ockl(__x.__value), 0, 0}; },
                                     [](__half __a, __half __b) { return $Combined; });
      }], (with ockl:$Ockl, combined:$Combined)>]> {
  let dialect = And<[HasMoreReductions, Not<Defined<"__HIP_NO_HALF_OPERATORS__">>]>;
}
def : HalfReduction<"__reduce_add_sync", "__ockl_wfred_add_f16", "__a + __b">;
def : HalfReduction<"__reduce_min_sync", "__ockl_wfred_min_f16", Lesser>;
def : HalfReduction<"__reduce_max_sync", "__ockl_wfred_max_f16", Greater>;

def : Topic<"Atomics">;

let header = HalfHeader in
  def : Fragment<"devhdr/defs/hip/half/add-by-exchange.h", ["__devhdr_add_by_exchange"]>;

// Kernels expect all of these without an #include, even those that HIP lacks.
class AtomicAdd16<Shape s, string name, Condition inReleases, list<Lowering> first = []>
    : Function16<s, name, s.type, (ins CPointer<s.type>:$address, s.type:$value), first#[
        PtxAtomicAdd<s.format.ptx.hasAtomicAdd[s.index], s.number>,
        Anywhere<"__devhdr_add_by_exchange<__T, __hadd$Ending>($address, $value)">]> {
  let templateParameters = "class __T = "#s.type.cName;
  let releases = inReleases;
}

// hipRTC adds a zero to the value's neighbour, which turns -0 into 0 and needs the neighbour to be such a value too.
def ThroughPair : Where<AsHipRtc, Body<AMD, [{
  const auto __word = (unsigned long long)$address & ~3ull;
  const bool __isLow = __word == (unsigned long long)$address;
  const __T __zero = $FromBits(0);
  const $Pair __old = unsafeAtomicAdd(($Pair *)__word, __isLow ? $Pair($value, __zero) : $Pair(__zero, $value));
  return __isLow ? __old.x : __old.y;
}]>>;

foreach f = Formats in {
  def : AtomicAdd16<One<f>, "atomicAdd", Never>;
  def : AtomicAdd16<Two<f>, "atomicAdd", Never>;
  def : AtomicAdd16<Two<f>, "unsafeAtomicAdd", Always, [AmdPairAtomicAdd<f.amd>]>;
  def : AtomicAdd16<One<f>, "unsafeAtomicAdd", Hip7, [ThroughPair]>;
}

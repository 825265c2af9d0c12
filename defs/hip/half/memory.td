// CUDA Math API, "Half Precision Conversion and Data Movement", and the atomics among the arithmetic functions.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/half/arithmetic.td"
include "devhdr/defs/hip/warp.td"

def : Topic<"Loads">;

// hipRTC has the hints for halves alone, and ignores them. Otherwise the templates for any type serve.
foreach s = [One<Binary16>, Two<Binary16>] in
  foreach name = ["__ldg", "__ldca", "__ldcg", "__ldcs"] in
    let dialect = AsHipRtc in
      def : Function16<s, name, s.type, (ins CPointer<s.type, "const">:$address), [Anywhere<"*$address">]>;

def : Topic<"Shuffles">;

// The other spelling in each dialect takes any type. `__Word` puts off the choice of overload until a kernel calls one.
multiclass Shuffle16<Shape s, string name, string withMask, string primitive, Type operand, Condition inReleases> {
  defvar takes = (ins s.type:$value, operand:$lane, Default<Int, "warpSize">:$width);
  defvar word = "__builtin_bit_cast($Bits, $value), $lane, $width";
  defvar arguments = "(__Word)"#word;
  foreach manner = Manners in {
    defvar moved = "($Bits)"#!if(manner.isTemplate, name#"("#arguments, primitive#"(~0ull, "#word)#")";
    let dialect = And<[HipDialect, manner.holds]>, releases = inReleases,
        templateParameters = !if(manner.isTemplate, "class __Word = int", "") in
      def : Function16<s, name, s.type, takes,
                       [AmdValue<s.format.amd.isNative, "__builtin_bit_cast($Native, "#moved#")">,
                        Anywhere<"__builtin_bit_cast($Type, "#moved#")">]>;
  }
  let dialect = CudaDialect, templateParameters = "class __Word = int" in
    def : Function16<s, withMask, s.type, !con((ins LaneMask:$mask), takes),
                     [Anywhere<"__builtin_bit_cast($Type, ($Bits)"#withMask#"($mask, "#arguments#"))">]>;
}
// `releases` of HIP have them.
multiclass Shuffles16<Shape s, Condition releases> {
  defm : Shuffle16<s, "__shfl", "__shfl_sync", "__devhdr_shfl", Int, releases>;
  defm : Shuffle16<s, "__shfl_up", "__shfl_up_sync", "__devhdr_shfl_up", UInt, releases>;
  defm : Shuffle16<s, "__shfl_down", "__shfl_down_sync", "__devhdr_shfl_down", UInt, releases>;
  defm : Shuffle16<s, "__shfl_xor", "__shfl_xor_sync", "__devhdr_shfl_xor", Int, releases>;
}
defm : Shuffles16<One<Binary16>, Always>;
defm : Shuffles16<Two<Binary16>, Always>;
defm : Shuffles16<One<Bfloat16>, Hip7>;
defm : Shuffles16<Two<Bfloat16>, Never>;

def : Topic<"Reductions">;

let header = HalfHeader in
  defm : OfWave<OrderedOperations, Half, "f16", HasMoreReductions>;

// `combined` joins __a and __b.
class HalfReduction<string name, string operation, string combined>
    : Function16<One<Binary16>, name, Binary16.single, (ins LaneMask:$mask, Binary16.single:$value), [Body<AMD, [{
        return __devhdr_reduce_wave($mask, $value,
            [](__half __x) { return __half{__devhdr_wave_$Operation_f16(__x.__value), 0, __devhdr_as_is}; },
            [](__half __a, __half __b) { return $Combined; });
      }], (with operation:$Operation, combined:$Combined)>]> {
  let dialect = And<[HasMoreReductions, Not<Defined<"__HIP_NO_HALF_OPERATORS__">>]>;
}
def : HalfReduction<"__reduce_add_sync", "add", "__a + __b">;
def : HalfReduction<"__reduce_min_sync", "min", Lesser>;
def : HalfReduction<"__reduce_max_sync", "max", Greater>;

def : Topic<"Atomics">;

let header = HalfHeader in
  def : Fragment<"devhdr/defs/hip/half/add-by-exchange.h", ["__devhdr_add_by_exchange"]>;

// Kernels expect all of these without an #include, even those that HIP lacks.
multiclass AtomicAdd16<Shape s, string name, Condition inReleases, list<Lowering> first = []> {
  foreach manner = !if(!eq(inReleases, Never), [AsTemplate], Manners) in
    let dialect = Or<[And<[HipDialect, manner.holds]>, !if(manner.isTemplate, CudaDialect, Never)]>,
        releases = inReleases, templateParameters = !if(manner.isTemplate, "class __T = "#s.type.cName, ""),
        textArguments = !con(s.words, (with !if(manner.isTemplate, "__T", s.type.cName):$Added)) in
      def : Function16<s, name, s.type, (ins CPointer<s.type>:$address, s.type:$value), first#[
        PtxAtomicAdd<s.format.ptx.hasAtomicAdd[s.index], s.number>,
        Anywhere<"__devhdr_add_by_exchange<$Added, __hadd$Ending>($address, $value)">]>;
}

// hipRTC adds a zero to the value's neighbour, which turns -0 into 0 and needs the neighbour to be such a value too.
def ThroughPair : Where<AsHipRtc, Body<AMD, [{
  const auto __word = (unsigned long long)$address & ~3ull;
  const bool __isLow = __word == (unsigned long long)$address;
  const $Type __zero = $FromBits(0);
  const $Pair __old = unsafeAtomicAdd(($Pair *)__word, __isLow ? $Pair($value, __zero) : $Pair(__zero, $value));
  return __isLow ? __old.x : __old.y;
}]>>;

foreach f = Formats in {
  defm : AtomicAdd16<One<f>, "atomicAdd", Never>;
  defm : AtomicAdd16<Two<f>, "atomicAdd", Never>;
  defm : AtomicAdd16<Two<f>, "unsafeAtomicAdd", Always, [AmdPairAtomicAdd<f.amd>]>;
  defm : AtomicAdd16<One<f>, "unsafeAtomicAdd", Hip7, [ThroughPair]>;
}

// HIP math API, "Integer intrinsics"; CUDA math API, "Integer Intrinsics".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Bit operations">;

// A function whose result is `amd` with hipRTC and `nvidia` with NVRTC.
multiclass TypedByVendor<string name, Type amd, Type nvidia, dag takes, Lowering onAMD, Lowering onNVIDIA = onAMD> {
  let when = HipDialect in
    def : Function<name, amd, takes, [onAMD]>;
  let when = CudaDialect in
    def : Function<name, nvidia, takes, [onNVIDIA]>;
}

defm : TypedByVendor<"__popc", UInt, Int, (ins UInt:$x), Returns<AllTargets, "__builtin_popcount($x)">>;
defm : TypedByVendor<"__popcll", UInt, Int, (ins ULongLong:$x), Returns<AllTargets, "__builtin_popcountll($x)">>;
def : PortableFunction<"__clz", Int, (ins Int:$x), "$x ? __builtin_clz($x) : 32">;
def : PortableFunction<"__clzll", Int, (ins LongLong:$x), "$x ? __builtin_clzll($x) : 64">;
def : PortableFunction<"__ffs", Int, (ins Int:$x), "__builtin_ffs($x)">;
def : Function<"__ffsll", Int, (ins LongLong:$x), [
  Returns<[NVPTX], "64 - __clzll($x & (0ull - $x))">, Returns<AMD, "__builtin_ffsll($x)">]>;
let when = AsHipRtc in {
  def : Function<"__ffs", Int, (ins UInt:$x), [Returns<AMD, "__builtin_ffs($x)">]>;
  def : Function<"__ffsll", Int, (ins ULongLong:$x), [Returns<AMD, "__builtin_ffsll($x)">]>;
}
def : PortableFunction<"__brev", UInt, (ins UInt:$x), "__builtin_bitreverse32($x)">;
def : PortableFunction<"__brevll", ULongLong, (ins ULongLong:$x), "__builtin_bitreverse64($x)">;

let header = HipHeader, when = IsAMDGPU in {
  def : Fragment<"devhdr/defs/hip/amdgpu/nth-set.h", ["__devhdr_nth_set"]>;
  def : Declarations<"devhdr/defs/hip/amdgpu/bytes.h", ["__devhdr_align_bits", "__devhdr_pick_bytes"]>;
}

let when = IsNVPTX in
  def : Function<"__devhdr_nth_set", Int, (ins UInt:$ones, UInt:$base, Int:$offset), [
    Returns<[NVPTX], "__nvvm_fns($ones, $base, $offset)">]>;

defvar FromBase = (ins UInt:$base, Int:$offset);
defvar NthSet = Returns<AMD, "__devhdr_nth_set($mask, $base, $offset)">;
defm : TypedByVendor<"__fns", Int, UInt, !con((ins UInt:$mask), FromBase), NthSet,
                     Returns<[NVPTX], "__nvvm_fns($mask, $base, $offset)">>;

let when = HipDialect in {
  let when = Hip6 in
    def : Function<"__fns32", Int, !con((ins UInt:$mask), FromBase), [NthSet]>;
  let when = Hip7 in
    def : Function<"__fns32", Int, !con((ins ULongLong:$mask), FromBase), [
      Returns<AMD, "__devhdr_nth_set((unsigned)$mask, $base, $offset)">]>;
  let attributes = [Undefinable<AsHipRtc>] in
    def : Function<"__fns64", Int, !con((ins ULongLong:$mask), FromBase), [Where<Not<AsHipRtc>, NthSet>]>;
}

multiclass BitField<Manner manner, string extract, string insert, Scalar type, int size> {
  defvar ones = "((("#type.cName#")1 << $width % "#size#") - 1)";
  def : PortableFunction<extract, type, (ins type:$x, UInt:$offset, UInt:$width), "$x >> $offset % "#size#" & "#ones>,
        InManner<manner>;
  def : PortableFunction<insert, type, (ins type:$x, type:$inserted, UInt:$offset, UInt:$width),
                         "$x ^ (($x ^ $inserted << $offset % "#size#") & "#ones#" << $offset % "#size#")">,
        InManner<manner>;
}

foreach manner = Manners in {
  def : PortableFunction<"__lastbit_u32_u64", UInt, (ins ULongLong:$x), "__builtin_ctzg($x, -1)">, InManner<manner>;
  defm : BitField<manner, "__bitextract_u32", "__bitinsert_u32", UInt, 32>;
  defm : BitField<manner, "__bitextract_u64", "__bitinsert_u64", ULongLong, 64>;
}

let when = CudaDialect in {
  def : Function<"__nv_bswap16", UShort, (ins UShort:$x), [Returns<[NVPTX], "__builtin_bswap16($x)">]>;
  def : Function<"__nv_bswap32", UInt, (ins UInt:$x), [Returns<[NVPTX], "__builtin_bswap32($x)">]>;
  def : Function<"__nv_bswap64", ULongLong, (ins ULongLong:$x), [Returns<[NVPTX], "__builtin_bswap64($x)">]>;
}

class FunnelShift<string name, string ptxMode, code amd>
    : Function<name, UInt, (ins UInt:$low, UInt:$high, UInt:$shift), [
        Returns<AMD, amd>,
        Body<[NVPTX], [{
          __devhdr_lane_asm("shf.$Mode.b32 %0, %0, %1, %2;" : "+r"($low) : "r"($high), "r"($shift));
          return $low;
        }]>]> {
  let textArguments = (with ptxMode:$Mode);
}

def : FunnelShift<"__funnelshift_l", "l.wrap", "$shift % 32 == 0 ? $high : __devhdr_align_bits($high, $low, -$shift)">;
def : FunnelShift<"__funnelshift_r", "r.wrap", "__devhdr_align_bits($high, $low, $shift)">;
def : FunnelShift<"__funnelshift_lc", "l.clamp",
                  "$shift == 0 ? $high : __devhdr_align_bits($high, $low, $shift < 32 ? 32 - $shift : 0)">;
def : FunnelShift<"__funnelshift_rc", "r.clamp", "$shift > 31 ? $high : __devhdr_align_bits($high, $low, $shift)">;

def : Function<"__byte_perm", UInt, (ins UInt:$low, UInt:$high, UInt:$selectors), [
  Returns<AMD, "__devhdr_pick_bytes($low, $high, $selectors)">,
  Returns<[NVPTX], "__nvvm_prmt($low, $high, $selectors & 0x7777)">]>;

def : Topic<"Integer arithmetic">;

class Product<string name, Type type, string onAMD, string nvvm>
    : Function<name, type, (ins type:$x, type:$y), [
        Returns<AMD, onAMD#"($x, $y)">, Returns<[NVPTX], "__nvvm_"#nvvm#"($x, $y)">]>;

def : Product<"__mul24", Int, "__ockl_mul24_i32", "mul24_i">;
defm : TypedByVendor<"__umul24", Int, UInt, (ins UInt:$x, UInt:$y), Returns<AMD, "__ockl_mul24_u32($x, $y)">,
                     Returns<[NVPTX], "__nvvm_mul24_ui($x, $y)">>;
def : Product<"__mulhi", Int, "__ockl_mul_hi_i32", "mulhi_i">;
def : Product<"__umulhi", UInt, "__ockl_mul_hi_u32", "mulhi_ui">;
def : Undeclared<"__devhdr_mul_hi_i64", LongLong, [LongLong, LongLong], "__ockl_mul_hi_i64">;
def : Undeclared<"__devhdr_mul_hi_u64", ULongLong, [ULongLong, ULongLong], "__ockl_mul_hi_u64">;
def : Product<"__mul64hi", LongLong, "__devhdr_mul_hi_i64", "mulhi_ll">;
def : Product<"__umul64hi", ULongLong, "__devhdr_mul_hi_u64", "mulhi_ull">;

// None of these overflows. hipRTC's way is `inHip7` and `inHip6`, and where that is nonsense the call is an error.
class Average<string name, Scalar type, code expression, code inHip7, list<Lowering> inHip6 = []>
    : Function<name, type, (ins type:$x, type:$y), [Where<And<[AsHipRtc, Hip7]>, Returns<AMD, inHip7>>]#inHip6#
                                                   [Where<Not<AsHipRtc>, Returns<AllTargets, expression>>]>;

defvar MeanDown = "($x & $y) + (($x ^ $y) >> 1)";
defvar MeanUp = "($x | $y) - (($x ^ $y) >> 1)";
def : Average<"__hadd", Int, MeanDown, "((long long)$x + $y) >> 1">;
let attributes = [Undefinable<And<[AsHipRtc, Hip6]>>] in
  def : Average<"__rhadd", Int, MeanUp, "((long long)$x + $y + 1) >> 1">;
def : Average<"__uhadd", UInt, MeanDown, "((long long)$x + $y) >> 1", [InHipRtc<"($x + $y) >> 1">]>;
def : Average<"__urhadd", UInt, MeanUp, "((long long)$x + $y + 1) >> 1", [InHipRtc<"($x + $y + 1) >> 1">]>;

class Distance<string name, Scalar type, string nvvm, list<Lowering> first = []>
    : Function<name, UInt, (ins type:$x, type:$y, UInt:$addend), first#[
        Returns<AMD, "0u + __builtin_elementwise_max($x, $y) - __builtin_elementwise_min($x, $y) + $addend">,
        Returns<[NVPTX], nvvm#"($x, $y, $addend)">]>;
def : Distance<"__sad", Int, "__nvvm_sad_i", [InHipRtc<"__builtin_abs($x - $y) + $addend">]>;
def : Distance<"__usad", UInt, "__nvvm_sad_ui">;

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
def : PortableFunction<"__ffsll", Int, (ins LongLong:$x), "__builtin_ffsll($x)">;
def : PortableFunction<"__brev", UInt, (ins UInt:$x), "__builtin_bitreverse32($x)">;
def : PortableFunction<"__brevll", ULongLong, (ins ULongLong:$x), "__builtin_bitreverse64($x)">;

// The bit at which `offset` set ones have been seen, going up or down from `base`; or -1.
def : Function<"__devhdr_nth_set", Int, (ins ULongLong:$ones, UInt:$base, Int:$offset), [
  Returns<[NVPTX], "__nvvm_fns($ones, $base, $offset)">,
  Body<AMD, [{
    const bool __down = $offset < 0;
    $ones = __down ? __builtin_bitreverse64($ones << (63 - $base)) : $ones >> $base;
    if ($offset == 0)
      $ones &= 1;
    for (unsigned __left = __down ? 0u - $offset : $offset; __left > 1 && $ones != 0; --__left)
      $ones &= $ones - 1;
    if ($ones == 0)
      return -1;
    return __down ? $base - __builtin_ctzll($ones) : $base + __builtin_ctzll($ones);
  }]>]>;

defvar FromBase = (ins UInt:$base, Int:$offset);
defvar NthSet = Returns<AllTargets, "__devhdr_nth_set($mask, $base, $offset)">;
defm : TypedByVendor<"__fns", Int, UInt, !con((ins UInt:$mask), FromBase), NthSet>;

let when = HipDialect in {
  def : Function<"__fns32", Int, !con((ins UInt:$mask), FromBase), [NthSet]>;
  def : Function<"__fns64", Int, !con((ins ULongLong:$mask), FromBase), [NthSet]>;
}

multiclass BitField<string extract, string insert, Scalar type, int size> {
  defvar ones = "((("#type.cName#")1 << $width % "#size#") - 1)";
  def : PortableFunction<extract, type, (ins type:$x, UInt:$offset, UInt:$width), "$x >> $offset % "#size#" & "#ones>;
  def : PortableFunction<insert, type, (ins type:$x, type:$inserted, UInt:$offset, UInt:$width),
                         "$x ^ (($x ^ $inserted << $offset % "#size#") & "#ones#" << $offset % "#size#")">;
}

let templateParameters = Yielding in {
  def : PortableFunction<"__lastbit_u32_u64", UInt, (ins ULongLong:$x), "__builtin_ctzg($x, -1)">;
  defm : BitField<"__bitextract_u32", "__bitinsert_u32", UInt, 32>;
  defm : BitField<"__bitextract_u64", "__bitinsert_u64", ULongLong, 64>;
}

let when = CudaDialect in {
  def : Function<"__nv_bswap16", UShort, (ins UShort:$x), [Returns<[NVPTX], "__builtin_bswap16($x)">]>;
  def : Function<"__nv_bswap32", UInt, (ins UInt:$x), [Returns<[NVPTX], "__builtin_bswap32($x)">]>;
  def : Function<"__nv_bswap64", ULongLong, (ins ULongLong:$x), [Returns<[NVPTX], "__builtin_bswap64($x)">]>;
}

defvar HighAndLow = "((unsigned long long)$high << 32 | $low)";

class FunnelShift<string name, string ptxMode, string amd>
    : Function<name, UInt, (ins UInt:$low, UInt:$high, UInt:$shift), [
        Returns<[AMDGPU], !subst("@", "__builtin_amdgcn_alignbit", amd)>,
        Returns<[SPIRV], !subst("@", "__devhdr_align_bits", amd)>,
        Body<[NVPTX], "__asm__(\"shf."#ptxMode#".b32 %0, %0, %1, %2;\" : \"+r\"($low) : \"r\"($high), \"r\"($shift));\n"
                      "return $low;">]>;

let when = SPIRV.selectedBy in
  def : Function<"__devhdr_align_bits", UInt, (ins UInt:$high, UInt:$low, UInt:$shift), [
    Returns<[SPIRV], HighAndLow#" >> $shift % 32">]>;

def : FunnelShift<"__funnelshift_l", "l.wrap", "$shift % 32 == 0 ? $high : @($high, $low, -$shift)">;
def : FunnelShift<"__funnelshift_r", "r.wrap", "@($high, $low, $shift)">;
def : FunnelShift<"__funnelshift_lc", "l.clamp", "$shift == 0 ? $high : @($high, $low, $shift < 32 ? 32 - $shift : 0)">;
def : FunnelShift<"__funnelshift_rc", "r.clamp", "$shift < 32 ? @($high, $low, $shift) : $high">;

def : Function<"__byte_perm", UInt, (ins UInt:$low, UInt:$high, UInt:$selectors), [
  // AMDGPU takes a selector in each byte, not in each four bits.
  Returns<[AMDGPU], "__builtin_amdgcn_perm($high, $low, ($selectors & 7) | ($selectors & 0x70) << 4 |\n"
                    "    ($selectors & 0x700) << 8 | ($selectors & 0x7000) << 12)">,
  Body<[SPIRV], !strconcat("unsigned __bytes = 0;\nfor (int __i = 0; __i < 4; ++__i)\n"
                           "  __bytes |= (", HighAndLow, " >> ($selectors >> 4 * __i & 7) * 8 & 255) << 8 * __i;\n"
                           "return __bytes;")>,
  Returns<[NVPTX], "__nvvm_prmt($low, $high, $selectors & 0x7777)">]>;

def : Topic<"Integer arithmetic">;

class FromLibraries<string name, Type type, string ockl>
    : Function<name, type, (ins type:$x, type:$y), [Alias<AMD, "__ockl_"#ockl>, FromLibdevice<!substr(name, 2)>]>;

def : FromLibraries<"__mul24", Int, "mul24_i32">;
defm : TypedByVendor<"__umul24", Int, UInt, (ins UInt:$x, UInt:$y), Returns<AMD, "__ockl_mul24_u32($x, $y)">,
                     FromLibdevice<"umul24">>;
def : FromLibraries<"__mulhi", Int, "mul_hi_i32">;
def : FromLibraries<"__umulhi", UInt, "mul_hi_u32">;
def : FromLibraries<"__mul64hi", LongLong, "mul_hi_i64">;
def : FromLibraries<"__umul64hi", ULongLong, "mul_hi_u64">;

// None of the averages overflows.
multiclass OfTwoIntegers<string averageDown, string averageUp, string distance, Scalar type> {
  def : PortableFunction<averageDown, type, (ins type:$x, type:$y), "($x & $y) + (($x ^ $y) >> 1)">;
  def : PortableFunction<averageUp, type, (ins type:$x, type:$y), "($x | $y) - (($x ^ $y) >> 1)">;
  def : Function<distance, UInt, (ins type:$x, type:$y, UInt:$addend), [
    Returns<AMD, "0u + __builtin_elementwise_max($x, $y) - __builtin_elementwise_min($x, $y) + $addend">,
    Returns<[NVPTX], "__nvvm_sad_"#!if(!eq(type, UInt), "ui", "i")#"($x, $y, $addend)">]>;
}
defm : OfTwoIntegers<"__hadd", "__rhadd", "__sad", Int>;
defm : OfTwoIntegers<"__uhadd", "__urhadd", "__usad", UInt>;

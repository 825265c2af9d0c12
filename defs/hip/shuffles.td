// HIP programming guide, "Warp shuffle functions"; CUDA C++ programming guide, "Warp Shuffle Functions".
include "devhdr/defs/hip/lanes.td"

let header = HipHeader in {
  def : Topic<"Shuffles">;
  def : Fragment<"devhdr/defs/hip/each-word.h", ["__devhdr_each_word"]>;
}

// On these a wave of 64 runs as two halves, and ds_bpermute stays inside each.
defvar SplitWave = And<[Not<HasBuiltin<"__builtin_amdgcn_ballot_w32">>,
                        Or<[Defined<"__GFX10__">, Defined<"__GFX11__">]>]>;

let when = IsAMDGPU in
  def : Function<"__devhdr_from_lane", Int, (ins Int:$word, UInt:$lane), [
    Where<SplitWave, Body<[AMDGPU], [{
      int __read = __builtin_amdgcn_ds_bpermute($lane * 4, $word);
      if (__builtin_amdgcn_ballot_w64(($lane ^ __devhdr_lane()) & 32) != 0)
        _Pragma("nounroll") for (unsigned __each = 0; __each < 64; ++__each) {
          const int __offered = __builtin_amdgcn_readlane($word, __each);
          __read = __each == $lane % 64 ? __offered : __read;
        }
      return __read;
    }]>>,
    Returns<AMD, "__builtin_amdgcn_ds_bpermute($lane * 4, $word)">]>;

// A shuffle's parameters, after any mask.
class ShuffleParameters<Type type, dag operand> {
  dag all = !con((ins type:$value), operand, (ins Default<Int, "warpSize">:$width));
}

// One overload for each type of number, as the vendor has. `lanes` is the mask.
multiclass NumberShuffles<string name, dag mask, dag operand, list<Target> on, string primitive, string lanes> {
  defvar rest = ", $"#!getdagname(operand, 0)#", $width)";
  foreach type = [Int, UInt, Float, CLong, CULong, LongLong, ULongLong, Double] in {
    defvar isPair = !or(!eq(type.irName, "i64"), !eq(type, Double));
    defvar call = primitive#!if(isPair, "_pair(", "(")#lanes#", ";
    def : Function<name, type, !con(mask, ShuffleParameters<MaybeUndef<type>, operand>.all), [
      Returns<on, !if(!or(!eq(type, Float), !eq(type, Double)),
                      "__builtin_bit_cast("#type.cName#",\n    "#call#
                      "__builtin_bit_cast("#!if(isPair, "long long", "int")#", $value)"#rest#")",
                      call#"$value"#rest)>]>;
  }
}

class Unqualified<Deduced type> : Deduced<type.instances> { let cName = "__remove_cv(__T)"; }

// The template for every type that has no overload. It ranks last, as a function that is for the host too. The value
// comes by reference, since the SPIR-V back end breaks on a structure that is MaybeUndef.
class AnyShuffle<string name, dag mask, dag operand, list<Target> on, string primitive, string lanes, bit hasOverloads,
                 Deduced type = !if(hasOverloads, Deduced<[CxxType<"short3">, CxxType<"float4">]>, AnyValue)>
    : Function<name, Unqualified<type>, !con(mask, ShuffleParameters<ConstReference<type>, operand>.all), [
        Returns<on, "__devhdr_each_word<"#primitive#">("#lanes#", $value, $"#!getdagname(operand, 0)#", $width)">]> {
  let templateParameters = "class __T, class = "#
                           !if(hasOverloads, "char[__is_convertible(__T, double) ? -1 : 1]", "void");
  let specifiers = "__host__ __devhdr_inline";
}

// `source` is the lane to read on AMD, given __self and the first lane of its group, __first.
multiclass Shuffle<string name, string withMask, dag operand, string source, string ptxMode, int ptxBound> {
  defvar primitive = "__devhdr"#!substr(name, 1);
  def : Function<primitive, Int, (ins Lanes:$lanes, MaybeUndef<Int>:$word, Int:$operand, Int:$width), [
    Body<AMD, "const int __self = __devhdr_lane(), __first = __self & -$width;\n"
              "return __devhdr_from_lane($word, "#source#");">,
    Returns<[NVPTX], "__nvvm_shfl_sync_"#ptxMode#"_i32($lanes, $word, $operand, (32 - $width) << 8 | "#ptxBound#")">]>;
  def : Function<primitive#"_pair", LongLong, (ins Lanes:$lanes, LongLong:$words, Int:$operand, Int:$width), [
    Body<AllTargets, "const unsigned __low = "#primitive#"($lanes, (int)$words, $operand, $width);\n"
                     "const unsigned long long __high = "#primitive#"($lanes, (int)($words >> 32), $operand, $width);\n"
                     "return __high << 32 | __low;">]>;

  defvar mask = (ins LaneMask:$mask);
  let when = HipDialect in {
    defm : NumberShuffles<name, (ins), operand, AMD, primitive, "~0ull">;
    def : AnyShuffle<name, (ins), operand, AMD, primitive, "~0ull", true>;
    def : AnyShuffle<withMask, mask, operand, AMD, primitive, "$mask", false>;
  }
  let when = CudaDialect in {
    defm : NumberShuffles<withMask, mask, operand, [NVPTX], primitive, "$mask">;
    def : AnyShuffle<withMask, mask, operand, [NVPTX], primitive, "$mask", true>;
    def : AnyShuffle<name, (ins), operand, [NVPTX], primitive, "__devhdr_active()", false>;
  }
}

defm : Shuffle<"__shfl", "__shfl_sync", (ins Int:$lane),
               "__first + ($operand & ($width - 1))", "idx", 31>;
defm : Shuffle<"__shfl_up", "__shfl_up_sync", (ins UInt:$delta),
               "(int)(0u + __self - $operand) < __first ? __self : 0u + __self - $operand", "up", 0>;
defm : Shuffle<"__shfl_down", "__shfl_down_sync", (ins UInt:$delta),
               "__self + ((int)(0u + (__self & ($width - 1)) + $operand) < $width ? 0u + $operand : 0)", "down", 31>;
defm : Shuffle<"__shfl_xor", "__shfl_xor_sync", (ins Int:$laneMask),
               "(__self ^ $operand) < __first + $width ? __self ^ $operand : __self", "bfly", 31>;

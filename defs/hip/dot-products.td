// CUDA math API, "Integer Intrinsics"; amd_mixed_dot is HIP's name for the ISA's V_DOT instructions.
include "devhdr/defs/hip/packed.td"

def : Topic<"Dot products">;

class DotSign<Scalar scalar, string letter, string pair, string quad> {
  Scalar word = scalar;
  string sign = letter;
  Scalar two = CxxType<pair>;
  Scalar four = CxxType<quad>;
}
def SignedDot : DotSign<Int, "s", "short2", "char4">;
def UnsignedDot : DotSign<UInt, "u", "ushort2", "uchar4">;

// It takes words, or the vectors of the same bits. `first` is that of `$a`, with `count` elements. `byElements` is
// the sum of products where no instruction gives it.
multiclass Dot<string name, DotSign of, Scalar first, int count, string ptx, code byElements, list<Lowering> amd = []> {
  defvar word = of.word;
  let when = Not<AsHipRtc>,
      textArguments = (with name:$Dot, ptx:$Instruction, of.sign:$Sign, byElements:$Products) in {
    let templateParameters = "class __A = __devhdr_"#of.sign#count#", class __B = __devhdr_"#of.sign#"4" in
      def : Function<name, word, (ins word:$a, word:$b, word:$addend), amd#[
        Where<FromSm<61>, Body<[NVPTX], [{
          __devhdr_lane_asm("$Instruction.$Sign32.$Sign32 %0, %1, %2, %0;" : "+r"($addend) : "r"($a), "r"($b));
          return $addend;
        }]>>,
        Body<AllTargets, [{
          const __A __x = (__A)$a;
          const __B __y = (__B)$b;
          return 0u + $addend + $Products;
        }]>]>;
    let templateParameters = "class __Word = "#word.cName in
      def : PortableFunction<name, word, (ins ConstReference<first>:$a, ConstReference<of.four>:$b, word:$addend),
                             "$Dot(__builtin_bit_cast(__Word, $a), __builtin_bit_cast(__Word, $b), $addend)">;
  }
}

class AmdDot<string builtin, string operands>
    : Where<HasBuiltin<builtin>, Returns<[AMDGPU], builtin#"("#operands#", $addend, false)">>;

defvar FourProducts = "__x[0] * __y[0] + __x[1] * __y[1] + __x[2] * __y[2] + __x[3] * __y[3]";
defm : Dot<"__dp4a", SignedDot, SignedDot.four, 4, "dp4a", FourProducts,
           [AmdDot<"__builtin_amdgcn_sdot4", "$a, $b">, AmdDot<"__builtin_amdgcn_sudot4", "true, $a, true, $b">]>;
defm : Dot<"__dp4a", UnsignedDot, UnsignedDot.four, 4, "dp4a", FourProducts,
           [AmdDot<"__builtin_amdgcn_udot4", "$a, $b">]>;
foreach of = [SignedDot, UnsignedDot] in {
  defm : Dot<"__dp2a_lo", of, of.two, 2, "dp2a.lo", "__x[0] * __y[0] + __x[1] * __y[1]">;
  defm : Dot<"__dp2a_hi", of, of.two, 2, "dp2a.hi", "__x[0] * __y[2] + __x[1] * __y[3]">;
}

let header = HipHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/amdgpu/dot.h", ["__devhdr_dot"]>;

// The operands are integers of `width` bits in a `type`, which the library takes as `taken`.
multiclass MixedDot<Scalar sum, Scalar type, int width, string ockl, string taken> {
  foreach manner = Manners in {
    defvar operand = !if(manner.isTemplate, !cast<Type>(ConstReference<type>), !cast<Type>(type));
    let textArguments = (with ockl:$Ockl, width:$Bits, sum:$Sum, !if(manner.isTemplate, "__V", taken):$Taken) in
      def : Function<"amd_mixed_dot", sum, (ins operand:$a, operand:$b, sum:$addend, Bool:$saturates), [
        Where<HasBuiltin<"__builtin_amdgcn_udot4">,
              Returns<AMD, "$Ockl(__builtin_bit_cast($Taken, $a), __builtin_bit_cast($Taken, $b), "#
                           "$addend, $saturates)">>,
        Returns<AMD, [{__devhdr_dot<$Bits>(__builtin_bit_cast($Sum, $a), __builtin_bit_cast($Sum, $b), $addend,
          $saturates)}]>]>, InManner<manner, HipDialect, "class __V = "#taken>;
  }
}

defm : MixedDot<Int, CxxType<"short2">, 16, "__ockl_sdot2", "__devhdr_short2">;
defm : MixedDot<UInt, CxxType<"ushort2">, 16, "__ockl_udot2", "__devhdr_ushort2">;
defm : MixedDot<Int, CxxType<"char4">, 8, "__ockl_sdot4", "__devhdr_char4">;
defm : MixedDot<UInt, CxxType<"uchar4">, 8, "__ockl_udot4", "__devhdr_uchar4">;
defm : MixedDot<Int, Int, 4, "__ockl_sdot8", "int">;
defm : MixedDot<UInt, UInt, 4, "__ockl_udot8", "unsigned">;

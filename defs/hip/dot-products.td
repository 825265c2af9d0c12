// CUDA math API, "Integer Intrinsics"; amd_mixed_dot is HIP's name for the ISA's V_DOT instructions.
include "devhdr/defs/hip/packed.td"

def : Topic<"Dot products">;

// The sum of `addend` and the products of a's elements with b's, from b's element `first` on.
class DotByElements<int count, int first>
    : Returns<AllTargets, "0u + $addend + "#!interleave(!foreach(i, !range(count),
                            "((__A)$a)["#i#"] * ((__B)$b)["#!add(first, i)#"]"), " +\n    ")>;

class PtxDot<string instruction, string sign>
    : Where<FromSm<61>, Body<[NVPTX],
        "__asm__(\""#instruction#"."#sign#"32."#sign#"32 %0, %1, %2, %0;\" : \"+r\"($addend) : \"r\"($a), \"r\"($b));\n"
        "return $addend;">>;

// It takes words, or the vectors of the same bits.
multiclass Dot<string name, Scalar word, int count, list<Lowering> ways> {
  defvar sign = !if(!eq(word, Int), "s", "u");
  defvar prefix = !if(!eq(word, Int), "", "u");
  defvar first = CxxType<prefix#!if(!eq(count, 2), "short2", "char4")>;
  defvar second = CxxType<prefix#"char4">;
  let templateParameters = "class __A = __devhdr_"#sign#count#", class __B = __devhdr_"#sign#"4" in
    def : Function<name, word, (ins word:$a, word:$b, word:$addend), ways>;
  let templateParameters = "class __Word = "#word.cName, keptWith = [second.name] in
    def : PortableFunction<name, word, (ins ConstReference<first>:$a, ConstReference<second>:$b, word:$addend),
                     name#"(__builtin_bit_cast(__Word, $a), __builtin_bit_cast(__Word, $b), $addend)">;
}

class AmdDot<string builtin, string arguments>
    : Where<HasBuiltin<builtin>, Returns<[AMDGPU], builtin#"("#arguments#", $addend, false)">>;

defm : Dot<"__dp4a", Int, 4, [AmdDot<"__builtin_amdgcn_sdot4", "$a, $b">,
                              AmdDot<"__builtin_amdgcn_sudot4", "true, $a, true, $b">,
                              PtxDot<"dp4a", "s">, DotByElements<4, 0>]>;
defm : Dot<"__dp4a", UInt, 4, [AmdDot<"__builtin_amdgcn_udot4", "$a, $b">, PtxDot<"dp4a", "u">, DotByElements<4, 0>]>;
foreach word = [Int, UInt] in {
  defvar sign = !if(!eq(word, Int), "s", "u");
  defm : Dot<"__dp2a_lo", word, 2, [PtxDot<"dp2a.lo", sign>, DotByElements<2, 0>]>;
  defm : Dot<"__dp2a_hi", word, 2, [PtxDot<"dp2a.hi", sign>, DotByElements<2, 2>]>;
}

// The operands are `count` integers in a `type`, which the library takes as `taken`.
class MixedDot<Scalar sum, Scalar type, string ockl, string taken>
    : Function<"amd_mixed_dot", sum,
               (ins ConstReference<type>:$a, ConstReference<type>:$b, sum:$addend, Bool:$saturates), [
        Returns<AMD, ockl#"(__builtin_bit_cast(__V, $a), __builtin_bit_cast(__V, $b), $addend, $saturates)">]> {
  let when = HipDialect;
  let templateParameters = "class __V = "#taken;
}

let keptWith = ["short2"] in
  def : MixedDot<Int, CxxType<"short2">, "__ockl_sdot2", "__devhdr_short2">;
let keptWith = ["ushort2"] in
  def : MixedDot<UInt, CxxType<"ushort2">, "__ockl_udot2", "__devhdr_ushort2">;
let keptWith = ["char4"] in
  def : MixedDot<Int, CxxType<"char4">, "__ockl_sdot4", "__devhdr_char4">;
let keptWith = ["uchar4"] in
  def : MixedDot<UInt, CxxType<"uchar4">, "__ockl_udot4", "__devhdr_uchar4">;
def : MixedDot<Int, Int, "__ockl_sdot8", "int">;
def : MixedDot<UInt, UInt, "__ockl_udot8", "unsigned">;

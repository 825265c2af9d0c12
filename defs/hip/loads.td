// CUDA C++ programming guide, "Read-Only Data Cache Load Function", "Load Functions Using Cache Hints" and "Store
// Functions Using Cache Hints".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Loads and stores">;

let header = HipHeader in {
  def : Declarations<"devhdr/defs/hip/words.h", ["__devhdr_word", "__devhdr_load_words", "__devhdr_store_words"]>;
  // AMD's nearest things to a hint.
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/access.h",
                       ["__devhdr_load_afresh", "__devhdr_load_once", "__devhdr_store_once"]>;
}

class ReadOnlyLoad<Scalar type, string builtin>
    : Function<"__ldg", type, (ins CPointer<type, "const">:$address), [
        Returns<AMD, "*$address">,
        Returns<[NVPTX], "__nvvm_ldg_"#builtin#"($address)">]>;

def : ReadOnlyLoad<Char, "c">;
def : ReadOnlyLoad<SChar, "sc">;
def : ReadOnlyLoad<UChar, "uc">;
def : ReadOnlyLoad<Short, "s">;
def : ReadOnlyLoad<UShort, "us">;
def : ReadOnlyLoad<Int, "i">;
def : ReadOnlyLoad<UInt, "ui">;
def : ReadOnlyLoad<CLong, "l">;
def : ReadOnlyLoad<CULong, "ul">;
def : ReadOnlyLoad<LongLong, "ll">;
def : ReadOnlyLoad<ULongLong, "ull">;
def : ReadOnlyLoad<Float, "f">;
def : ReadOnlyLoad<Double, "d">;

defvar SomeVectors = [CxxType<"char2">, CxxType<"uchar4">, CxxType<"float2">, CxxType<"int4">, CxxType<"double2">];
def AnyVector : Deduced<SomeVectors>;
def AnyLoadable : Deduced<[SChar, UShort, Int, LongLong, Float, Double]#SomeVectors>;

let header = HipHeader, when = IsNVPTX in
  def : Fragment<"devhdr/defs/hip/nvptx/read-only-load.h", ["__devhdr_load_read_only"]>;

// Its pointer is volatile so that any function of the kernel's own fits better.
let when = Not<AsHipRtc> in
  def : Function<"__ldg", AnyVector, (ins CPointer<AnyVector, "const volatile">:$address), [
    Returns<[NVPTX], "__devhdr_load_words<__devhdr_load_read_only>((const __T *)$address)">,
    Returns<AllTargets, "*(const __T *)$address">]>;

let when = AsHipRtc in
  foreach vector = ["char2", "char4", "uchar2", "uchar4", "short2", "short4", "ushort2", "int2", "int4", "uint2",
                    "uint4", "longlong2", "ulonglong2", "float2", "float4", "double2"] in
    def : Function<"__ldg", CxxType<vector>, (ins CPointer<CxxType<vector>, "const">:$address),
                   [Returns<AMD, "*$address">]>;

multiclass HintedLoad<string name, string hint, Lowering elsewhere = Returns<AllTargets, "*$address">> {
  let header = HipHeader, textArguments = (with hint:$Hint) in {
    let when = IsNVPTX in
      def : Fragment<"devhdr/defs/hip/nvptx/hinted-load.h", ["__devhdr_ld"#hint]>;
    let when = Not<AsHipRtc> in
      def : Function<name, AnyLoadable, (ins CPointer<AnyLoadable, "const">:$address), [
        Returns<[NVPTX], "__devhdr_load_words<__devhdr_ld$Hint>($address)">, elsewhere]>;
  }
}
def LoadAfresh : Returns<AMD, "__devhdr_load_words<__devhdr_load_afresh>($address)">;
def LoadOnce : Returns<AMD, "__devhdr_load_words<__devhdr_load_once>($address)">;

defm : HintedLoad<"__ldca", "ca">;
defm : HintedLoad<"__ldcg", "cg", LoadAfresh>;
defm : HintedLoad<"__ldcv", "cv", LoadAfresh>;
defm : HintedLoad<"__ldcs", "cs", LoadOnce>;
defm : HintedLoad<"__ldlu", "lu", LoadOnce>;

multiclass HintedStore<string name, string hint, Lowering elsewhere = Body<AllTargets, "*$address = $value;">> {
  let header = HipHeader, textArguments = (with hint:$Hint) in {
    let when = IsNVPTX in
      def : Fragment<"devhdr/defs/hip/nvptx/hinted-store.h", ["__devhdr_st"#hint]>;
    let when = Not<AsHipRtc> in
      def : Function<name, Void, (ins CPointer<AnyLoadable>:$address, Operand<AnyLoadable>:$value), [
        Body<[NVPTX], "__devhdr_store_words<__devhdr_st$Hint>($address, $value);">, elsewhere]>;
  }
}

defm : HintedStore<"__stwb", "wb">;
defm : HintedStore<"__stcg", "cg">;
defm : HintedStore<"__stwt", "wt">;
defm : HintedStore<"__stcs", "cs", Body<AMD, "__devhdr_store_words<__devhdr_store_once>($address, $value);">>;

// CUDA C++ programming guide, "Read-Only Data Cache Load Function", "Load Functions Using Cache Hints" and "Store
// Functions Using Cache Hints".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Loads and stores">;

// The widest access that an alignment allows.
def : Shared<["__devhdr_word"], [{
  template <int> struct __devhdr_word {
    typedef unsigned __type __attribute__((__ext_vector_type__(4), __may_alias__));
  };
  template <> struct __devhdr_word<8> { typedef unsigned long long __type __attribute__((__may_alias__)); };
  template <> struct __devhdr_word<4> { typedef unsigned __type __attribute__((__may_alias__)); };
  template <> struct __devhdr_word<2> { typedef unsigned short __type __attribute__((__may_alias__)); };
  template <> struct __devhdr_word<1> { typedef unsigned char __type; };
}]>;

// Runs `access` on each word of the value in turn: __word is ours, and __at points to the one in memory.
class EachWordAt<list<Target> on, string before, string access, string after>
    : Body<on, "typedef typename __devhdr_word<alignof(__T)>::__type __Word;\n"
               "struct { __Word __each[sizeof(__T) / sizeof(__Word)]; } __words;\n"#before#
               "__Word *__at = (__Word *)$address;\n"
               "for (__Word &__word : __words.__each) {\n  "#!subst("\n", "\n  ", access)#"\n  ++__at;\n}"#after>;

class LoadWords<list<Target> on, string access>
    : EachWordAt<on, "", access, "\nreturn __builtin_bit_cast(__T, __words);">;
class StoreWords<list<Target> on, string access>
    : EachWordAt<on, "__builtin_memcpy(&__words, &$value, sizeof __words);\n", access, "">;

// One statement for each size of word, the widest first.
class BySize<list<string> statements> {
  string text = !interleave(!foreach(i, !range(statements),
                  "if constexpr (sizeof __word == "#!srl(16, i)#") {\n  "#statements[i]#"\n}"), " else ");
}

// `@` stands for the instruction. PTX has no register of 8 bits.
defvar PtxLoads = BySize<[
  [{__asm__ volatile("@.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(__word[0]), "=r"(__word[1]), "=r"(__word[2]), "=r"(__word[3]) : "l"(__at) : "memory");}],
  [{__asm__ volatile("@.b64 %0, [%1];" : "=l"(__word) : "l"(__at) : "memory");}],
  [{__asm__ volatile("@.b32 %0, [%1];" : "=r"(__word) : "l"(__at) : "memory");}],
  [{__asm__ volatile("@.b16 %0, [%1];" : "=h"(__word) : "l"(__at) : "memory");}],
  [{unsigned short __wide;
  __asm__ volatile("@.u8 %0, [%1];" : "=h"(__wide) : "l"(__at) : "memory");
  __word = __wide;}]]>.text;
defvar PtxStores = BySize<[
  [{__asm__ volatile("@.v4.b32 [%0], {%1, %2, %3, %4};"
    : : "l"(__at), "r"(__word[0]), "r"(__word[1]), "r"(__word[2]), "r"(__word[3]) : "memory");}],
  [{__asm__ volatile("@.b64 [%0], %1;" : : "l"(__at), "l"(__word) : "memory");}],
  [{__asm__ volatile("@.b32 [%0], %1;" : : "l"(__at), "r"(__word) : "memory");}],
  [{__asm__ volatile("@.b16 [%0], %1;" : : "l"(__at), "h"(__word) : "memory");}],
  [{__asm__ volatile("@.u8 [%0], %1;" : : "l"(__at), "h"((unsigned short)__word) : "memory");}]]>.text;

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

// Its pointer is volatile so that any function of the kernel's own fits better.
def : Function<"__ldg", AnyVector, (ins CPointer<AnyVector, "const volatile">:$address), [
  Returns<AMD, "*(const __T *)$address">,
  LoadWords<[NVPTX], "if constexpr (sizeof __word == 16)\n  __word = __nvvm_ldg_ui4(__at);\n"
                     "else\n  __word = __ldg(__at);">]>;

// AMD's nearest thing to a hint: a volatile access passes the first cache, and a non-temporal one does not stay in it.
let when = IsAMDGPU in {
  def : Function<"__devhdr_load_afresh", AnyLoadable, (ins CPointer<AnyLoadable, "const">:$address), [
    LoadWords<AMD, "__word = *(volatile __Word *)__at;">]>;
  def : Function<"__devhdr_load_once", AnyLoadable, (ins CPointer<AnyLoadable, "const">:$address), [
    LoadWords<AMD, "__word = __builtin_nontemporal_load(__at);">]>;
}

class HintedLoad<string name, string amd>
    : Function<name, AnyLoadable, (ins CPointer<AnyLoadable, "const">:$address), [
        Returns<AMD, amd>,
        LoadWords<[NVPTX], !subst("@", "ld.global."#!substr(name, 4), PtxLoads)>]>;

def : HintedLoad<"__ldca", "*$address">;
def : HintedLoad<"__ldcg", "__devhdr_load_afresh($address)">;
def : HintedLoad<"__ldcv", "__devhdr_load_afresh($address)">;
def : HintedLoad<"__ldcs", "__devhdr_load_once($address)">;
def : HintedLoad<"__ldlu", "__devhdr_load_once($address)">;

class HintedStore<string name, Lowering amd = Body<AMD, "*$address = $value;">>
    : Function<name, Void, (ins CPointer<AnyLoadable>:$address, Operand<AnyLoadable>:$value), [
        amd,
        StoreWords<[NVPTX], !subst("@", "st.global."#!substr(name, 4), PtxStores)>]>;

def : HintedStore<"__stwb">;
def : HintedStore<"__stcg">;
def : HintedStore<"__stwt">;
def : HintedStore<"__stcs", StoreWords<AMD, "__builtin_nontemporal_store(__word, __at);">>;

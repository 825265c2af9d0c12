// HIP programming guide, "Atomic functions"; CUDA C++ programming guide, "Atomic Functions". All are relaxed.
include "devhdr/defs/hip/idioms.td"

// Where Clang has this attribute, an atomic on AMD may be lost on the host's or another device's memory without it.
defvar HasAtomicOptions = And<[IsAMDGPU, AtLeast<"__has_cpp_attribute(_Clang::__atomic__)", 1>]>;

let header = HipHeader in {
  def : Topic<"Atomics">;

  let when = HasAtomicOptions in
    def : Macro<"__devhdr_any_memory", "[[_Clang::__atomic__(fine_grained_memory, remote_memory)]]">;
  let when = Not<HasAtomicOptions> in
    def : Macro<"__devhdr_any_memory", "">;
}

// Who sees an operation as atomic: its place in each list of names, and what Clang, AMDGPU and PTX call it.
class Scope<int place, string clangName, string amdName, string ptxName> {
  int index = place;
  string clang = "__MEMORY_SCOPE_"#clangName;
  string amd = amdName;
  string ptx = ptxName;
}
def DeviceScope : Scope<0, "DEVICE", "agent", "gpu">;
def BlockScope : Scope<1, "WRKGRP", "workgroup", "cta">;
def SystemScope : Scope<2, "SYSTEM", "", "sys">;
defvar Scopes = [DeviceScope, BlockScope, SystemScope];

// Statements that work on `@address` in `@scope`, as a lowering.
class OnAnyMemory<list<Target> on, string statements, Scope scope, string address = "$address">
    : Body<on, "__devhdr_any_memory {\n  "#
               !subst("\n", "\n  ", !subst("@address", address, !subst("@scope", scope.clang, statements)))#"\n}">;

class Fetch<string operation, string operand = "$value"> {
  string text = "return __scoped_atomic_fetch_"#operation#"(@address, "#operand#", __ATOMIC_RELAXED, @scope);";
}

// Stores $value for as long as `test` prefers it to __old. Unlike fmin and fmax, that leaves a NaN where it is.
class ReplaceWhile<string test> {
  string text = "__T __old;\n"
                "__scoped_atomic_load(@address, &__old, __ATOMIC_RELAXED, @scope);\n"
                "for (bool __stored = false; !__stored && ("#test#");)\n"
                "  __stored = __scoped_atomic_compare_exchange(@address, &__old, &$value, false, __ATOMIC_RELAXED,\n"
                "                                              __ATOMIC_RELAXED, @scope);\n"
                "return __old;";
}

class FloatsApart<string onFloats, string onIntegers> {
  string text = "if constexpr (__is_floating_point(__T)) {\n  "#!subst("\n", "\n  ", onFloats)#"\n} else {\n  "#
                onIntegers#"\n}";
}

defvar AllIntegers = [Int, UInt, CLong, CULong, LongLong, ULongLong];

// `ptx` is the instruction up to its size, with `@` for "s", "u" or "f".
class Update<list<string> functions, list<Scalar> types, string ptx, string source> {
  list<string> names = functions;
  list<string> operands = ["value"];
  // The types that both vendors have overloads for, those that only NVIDIA has, and all that it takes.
  list<Scalar> commonTypes = types;
  list<Scalar> nvidiaTypes = [];
  list<Scalar> allTypes = AllIntegers#[Float, Double];
  // For those overloads, and for the template.
  string statements = source;
  string forAnyType = source;
  string instruction = ptx;
  string ptxOperand = "$value";
}

class BitwiseUpdate<list<string> functions, string operation>
    : Update<functions, [Int, UInt, ULongLong], operation#".b", Fetch<operation>.text> {
  let nvidiaTypes = [LongLong];
  let allTypes = AllIntegers;
}
class ExtremeUpdate<list<string> functions, string operation, string test>
    : Update<functions, [Int, UInt, LongLong, ULongLong], operation#".@", Fetch<operation>.text> {
  let forAnyType = FloatsApart<ReplaceWhile<test>.text, statements>.text;
}

def AddUpdate : Update<["atomicAdd", "atomicAdd_block", "atomicAdd_system"],
                       [Int, UInt, ULongLong, Float, Double], "add.@", Fetch<"add">.text>;
// As an addition, since PCIe has no subtraction.
def SubUpdate : Update<["atomicSub", "atomicSub_block", "atomicSub_system"],
                       [Int, UInt], "add.@", Fetch<"add", "0ull - $value">.text> {
  let forAnyType = FloatsApart<Fetch<"add", "-$value">.text, statements>.text;
  let ptxOperand = "0u - $value";
}
def MinUpdate : ExtremeUpdate<["atomicMin", "atomicMin_block", "atomicMin_system"], "min",
                              "$value < __old || ($value == __old && __builtin_signbit($value))">;
def MaxUpdate : ExtremeUpdate<["atomicMax", "atomicMax_block", "atomicMax_system"], "max", "$value > __old">;
def AndUpdate : BitwiseUpdate<["atomicAnd", "atomicAnd_block", "atomicAnd_system"], "and">;
def OrUpdate : BitwiseUpdate<["atomicOr", "atomicOr_block", "atomicOr_system"], "or">;
def XorUpdate : BitwiseUpdate<["atomicXor", "atomicXor_block", "atomicXor_system"], "xor">;
def ExchUpdate : Update<["atomicExch", "atomicExch_block", "atomicExch_system"],
                        [Int, UInt, ULongLong, Float], "exch.b",
                        "__scoped_atomic_exchange(@address, &$value, &$value, __ATOMIC_RELAXED, @scope);\n"
                        "return $value;">;
def CasUpdate : Update<["atomicCAS", "atomicCAS_block", "atomicCAS_system"], [Int, UInt, ULongLong], "cas.b",
                       "__scoped_atomic_compare_exchange(@address, &$compare, &$value, false, __ATOMIC_RELAXED,\n"
                       "                                 __ATOMIC_RELAXED, @scope);\n"
                       "return $compare;"> {
  let operands = ["compare", "value"];
  let nvidiaTypes = [UShort];
}

class AtomicFunction<Update update, Scope scope, Type type, list<Lowering> ways,
                     Type pointer = CPointer<type>, Type operand = type>
    : Function<update.names[scope.index], type,
               !con((ins pointer:$address), !dag(ins, !listsplat(operand, !size(update.operands)), update.operands)),
               ways>;

// The template for all other types. Its pointer is volatile so that any function of the kernel's own fits better.
class AnyOtherType<Update update, Scope scope, list<Target> on, list<Scalar> overloaded = [],
                   Deduced type = Deduced<!listremove(update.allTypes, overloaded)>>
    : AtomicFunction<update, scope, type, [OnAnyMemory<on, update.forAnyType, scope, "(__T *)$address">],
                     CPointer<type, "volatile">, Operand<type>>;

class ByClang<list<Target> on, Update update, Scope scope = DeviceScope> : OnAnyMemory<on, update.statements, scope>;

// How PTX spells a type, and the constraint for its register.
class PtxNumber<Scalar type> {
  string kind = !cond(!eq(type, Float): "f", !eq(type, Double): "f", !eq(type, Int): "s", !eq(type, LongLong): "s",
                      true: "u");
  int size = !cond(!eq(type, UShort): 16, !eq(type.irName, "i32"): 32, !eq(type, Float): 32, true: 64);
  string constraint = !cond(!eq(type, Float): "f", !eq(type, Double): "d", !eq(size, 16): "h", !eq(size, 32): "r",
                            true: "l");
}

// The scope counts only in global memory, where an instruction that says so is shorter. Clang 19 would test for it
// even when it knows.
multiclass GlobalTest<Condition clang, string test, string space> {
  let header = HipHeader, when = And<[IsNVPTX, clang]> in {
    def : Macro<"__devhdr_is_global(address)", test>;
    def : Macro<"__devhdr_ptx_space", space>;
  }
}
defm : GlobalTest<ClangFrom<20>, "__nvvm_isspacep_global(address)", "\".global\"">;
defm : GlobalTest<ClangBefore<20>, "true", "\"\"">;

class ByPtx<Update update, Scope scope, Scalar type, PtxNumber number = PtxNumber<type>,
            bit compares = !eq(!size(update.operands), 2)>
    : Body<[NVPTX], "if (!__devhdr_is_global($address)) {\n  "#
                    !subst("\n", "\n  ", !subst("@address", "$address",
                                                !subst("@scope", scope.clang, update.statements)))#
                    "\n}\n"#type.cName#" __old;\n"
                    "__asm__ volatile(\"atom."#scope.ptx#"\" __devhdr_ptx_space \"."#
                    !subst("@", number.kind, update.instruction)#number.size#
                    " %0, [%1], %2"#!if(compares, ", %3", "")#";\"\n"#
                    !subst("@", number.constraint,
                           "    : \"=@\"(__old) : \"l\"($address), "#!if(compares, "\"@\"($compare), ", "")#
                           "\"@\"("#update.ptxOperand#") : \"memory\");\n")#
                    "return __old;">;

// Before Clang 23 NVPTX ignores the scope and has no exchange of 16 bits. From then on it adds floats in a loop, so as
// to keep denormals.
class PtxAtomic<Update update, Scope scope, Scalar type> {
  bit failsBefore = !or(!ne(scope, DeviceScope), !eq(type, UShort));
  bit failsFrom = !and(!eq(update, AddUpdate), !eq(type, Float));
  Lowering byPtx = ByPtx<update, scope, type>;
  Lowering byClang = ByClang<[NVPTX], update, scope>;
  list<Lowering> ways = !cond(!and(failsBefore, failsFrom): [byPtx],
                              failsBefore: [Where<ClangFrom<23>, byClang>, byPtx],
                              failsFrom: [Where<ClangFrom<23>, byPtx>, byClang],
                              true: [byClang]);
}

defvar AddToLocalMemory = Where<HasAtomicOptions, Body<AMD, [{
  [[_Clang::__atomic__(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]] {
    return __scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  }
}]>>;

// -munsafe-fp-atomics asks for that everywhere. A Clang without the attribute sees to it by itself.
defvar UnsafeFloats = Defined<"__AMDGCN_UNSAFE_FP_ATOMICS__">;

foreach update = [AddUpdate, SubUpdate, MinUpdate, MaxUpdate, AndUpdate, OrUpdate, XorUpdate, ExchUpdate,
                  CasUpdate] in {
  let when = IsAMDGPU in {
    foreach type = update.commonTypes in
      def : AtomicFunction<update, DeviceScope, type,
                           !if(!and(!eq(update, AddUpdate), !eq(PtxNumber<type>.kind, "f")),
                               [Where<UnsafeFloats, AddToLocalMemory>], []<Lowering>)#
                           [ByClang<AMD, update>]>;
    def : AnyOtherType<update, DeviceScope, AMD, update.commonTypes>;
    def : AnyOtherType<update, BlockScope, AMD>;
    def : AnyOtherType<update, SystemScope, AMD>;
  }

  defvar types = update.commonTypes#update.nvidiaTypes;
  let when = IsNVPTX in {
    foreach scope = Scopes in
      foreach type = types in
        def : AtomicFunction<update, scope, type, PtxAtomic<update, scope, type>.ways>;
    def : AnyOtherType<update, DeviceScope, [NVPTX], types>;
  }
}

// Counts in a ring from 0 to $limit. From Clang 20 AMDGPU's own built-in assumes coarse-grained memory, and SPIR-V has
// no such instruction.
class RingAtomic<list<string> names, string operation, Scope scope, string next,
                 string exchange = CasUpdate.names[scope.index]>
    : Function<names[scope.index], UInt, (ins CPointer<UInt>:$address, UInt:$limit), [
        Where<ClangFrom<22>, OnAnyMemory<[AMDGPU], Fetch<"u"#operation, "$limit">.text, scope>>,
        Where<ClangBefore<20>, Returns<[AMDGPU], "__builtin_amdgcn_atomic_"#operation#
                                                 "32($address, $limit, __ATOMIC_RELAXED, \""#scope.amd#"\")">>,
        Returns<[NVPTX], "__nvvm_atom_"#!if(!eq(scope, DeviceScope), "", scope.ptx#"_")#operation#
                         "_gen_ui($address, $limit)">,
        Body<AMD, "for (unsigned __old = 0, __seen;; __old = __seen)\n"
                  "  if ((__seen = "#exchange#"($address, __old, "#next#")) == __old)\n"
                  "    return __old;">]> {
  let templateParameters = !if(!eq(scope, DeviceScope), "", Yielding);
}

foreach scope = Scopes in {
  def : RingAtomic<["atomicInc", "atomicInc_block", "atomicInc_system"], "inc", scope,
                   "__old >= $limit ? 0 : __old + 1">;
  def : RingAtomic<["atomicDec", "atomicDec_block", "atomicDec_system"], "dec", scope,
                   "__old == 0 || __old > $limit ? $limit : __old - 1">;
}

// Each element is added on its own.
class VectorAdd<Scope scope, list<string> members, int count = !size(members), Scalar vector = CxxType<"float"#count>,
                string name = AddUpdate.names[scope.index],
                string registers = "{"#!interleave(!foreach(i, !range(count), "%"#i), ", ")#"}">
    : Function<name, vector, (ins CPointer<vector>:$address, vector:$value), [
        Where<FromSm<90>, Body<[NVPTX],
          "__asm__ volatile(\"atom."#scope.ptx#".add.v"#count#".f32 "#registers#", [%"#count#"], "#registers#";\"\n"
          "    : "#!interleave(!foreach(m, members, "\"+f\"($value."#m#")"), ", ")#" : \"l\"($address) : \"memory\");\n"
          "return $value;">>,
        Returns<[NVPTX], "{"#!interleave(!foreach(m, members,
                           name#"(&$address->"#m#", $value."#m#")"), ",\n    ")#"}">]> {
  let when = IsNVPTX;
  let templateParameters = Yielding;
  let keptWith = [vector.name];
}

foreach scope = Scopes in {
  def : VectorAdd<scope, ["x", "y"]>;
  def : VectorAdd<scope, ["x", "y", "z", "w"]>;
}

// HIP programming guide, "Atomic functions"; CUDA C++ programming guide, "Atomic Functions". All are relaxed.
include "devhdr/defs/hip/idioms.td"

// Since Clang 21 an atomic on AMD may be lost on the host's or another device's memory, unless its block says otherwise.
defvar HasAtomicOptions = And<[IsAMDGPU, AtLeast<"__has_cpp_attribute(_Clang::__atomic__)", 1>]>;

let header = HipHeader in {
  def : Topic<"Atomics">;

  let when = HasAtomicOptions in
    def __devhdr_any_memory : Constant<"[[_Clang::__atomic__(fine_grained_memory, remote_memory)]]">;
  let when = Not<HasAtomicOptions> in
    def __devhdr_any_memory_before : Macro<"__devhdr_any_memory", "">;
}

// Who sees an operation as atomic, as a name's ending and as Clang, AMDGPU and PTX call it.
class Scope<string ending, string clangName, string amdName, string ptxName> {
  string suffix = ending;
  string clang = "__MEMORY_SCOPE_"#clangName;
  string amd = amdName;
  string ptx = ptxName;
}
def DeviceScope : Scope<"", "DEVICE", "agent", "gpu">;
def BlockScope : Scope<"_block", "WRKGRP", "workgroup", "cta">;
def SystemScope : Scope<"_system", "SYSTEM", "", "sys">;
defvar Scopes = [DeviceScope, BlockScope, SystemScope];

// Statements that work on `@address` in `@scope`, as a lowering.
class OnAnyMemory<list<Target> on, string statements, Scope scope, string address = "$address">
    : Body<on, "__devhdr_any_memory {\n  "#
               !subst("\n", "\n  ", !subst("@address", address, !subst("@scope", scope.clang, statements)))#"\n}">;

class Fetch<string operation, string operand = "$value"> {
  string text = "return __scoped_atomic_fetch_"#operation#"(@address, "#operand#", __ATOMIC_RELAXED, @scope);";
}

// Stores $value for as long as `test` prefers it to __old.
class ReplaceWhile<string test> {
  string text = "decltype($value) __old;\n"
                "__scoped_atomic_load(@address, &__old, __ATOMIC_RELAXED, @scope);\n"
                "while (("#test#") &&\n"
                "       !__scoped_atomic_compare_exchange(@address, &__old, &$value, false, __ATOMIC_RELAXED,\n"
                "                                         __ATOMIC_RELAXED, @scope)) {}\n"
                "return __old;";
}

defvar AllIntegers = [Int, UInt, CLong, CULong, LongLong, ULongLong];

// `amd` and `nvidia` are the types that each vendor has it for. `ptx` is the instruction up to its size, where `@`
// is "s", "u" or "f".
class Update<string word, list<Scalar> amd, list<Scalar> nvidia, string ptx, string statements> {
  string name = "atomic"#word;
  list<Scalar> amdTypes = amd;
  list<Scalar> nvidiaTypes = nvidia;
  list<Scalar> allTypes = AllIntegers#[Float, Double];
  list<string> operands = ["value"];
  string onIntegers = statements;
  string onFloats = statements;
  string instruction = ptx;
  string ptxOperand = "$value";
}

defvar AmdIntegers = [Int, UInt, CULong, ULongLong];
defvar AmdNumbers = AmdIntegers#[Float, Double];
defvar NvidiaIntegers = [Int, UInt, LongLong, ULongLong];

class BitwiseUpdate<string word> : Update<word, AmdIntegers, NvidiaIntegers, !tolower(word)#".b", Fetch<!tolower(word)>.text> {
  let allTypes = AllIntegers;
}
class ExtremeUpdate<string word, string test>
    : Update<word, AmdNumbers#[LongLong], NvidiaIntegers, !tolower(word)#".@", Fetch<!tolower(word)>.text> {
  let onFloats = ReplaceWhile<test>.text;
}

def AddUpdate : Update<"Add", AmdNumbers, [Int, UInt, ULongLong, Float, Double], "add.@", Fetch<"add">.text>;
// As an addition, which is all that PCIe can do.
def SubUpdate : Update<"Sub", AmdNumbers, [Int, UInt], "add.@", Fetch<"add", "0ull - $value">.text> {
  let onFloats = Fetch<"add", "-$value">.text;
  let ptxOperand = "0u - $value";
}
def MinUpdate : ExtremeUpdate<"Min", "$value < __old || ($value == __old && __builtin_signbit($value))">;
def MaxUpdate : ExtremeUpdate<"Max", "$value > __old">;
def AndUpdate : BitwiseUpdate<"And">;
def OrUpdate : BitwiseUpdate<"Or">;
def XorUpdate : BitwiseUpdate<"Xor">;
def ExchUpdate : Update<"Exch", AmdNumbers, [Int, UInt, ULongLong, Float], "exch.b",
                           "__scoped_atomic_exchange(@address, &$value, &$value, __ATOMIC_RELAXED, @scope);\n"
                           "return $value;">;
def CASUpdate : Update<"CAS", AmdNumbers, [Int, UInt, ULongLong, UShort], "cas.b",
                          "__scoped_atomic_compare_exchange(@address, &$expected, &$value, false, __ATOMIC_RELAXED,\n"
                          "                                 __ATOMIC_RELAXED, @scope);\n"
                          "return $expected;"> {
  let operands = ["expected", "value"];
}

class AtomicFunction<Update operation, Scope scope, Type type, Type pointer, Type operand, list<Lowering> ways>
    : Function<operation.name#scope.suffix, type,
               !con((ins pointer:$address), !dag(ins, !listsplat(operand, !size(operation.operands)), operation.operands)),
               ways>;

class AtomicOverload<Update operation, Scope scope, Scalar type, list<Lowering> ways>
    : AtomicFunction<operation, scope, type, CPointer<type>, type, ways>;

// The template for all other types. Its pointer is volatile so that any function of the kernel's own fits better.
class AnyOtherType<Update operation, Scope scope, list<Target> on, list<Scalar> overloaded = [],
                   Deduced type = Deduced<!listremove(operation.allTypes, overloaded)>>
    : AtomicFunction<operation, scope, type, CPointer<type, "volatile">, Operand<type>, [
        OnAnyMemory<on, !if(!eq(operation.onIntegers, operation.onFloats), operation.onIntegers,
                            "if constexpr (__is_floating_point(__T)) {\n  "#!subst("\n", "\n  ", operation.onFloats)#
                            "\n} else {\n  "#operation.onIntegers#"\n}"),
                    scope, "(__T *)$address">]>;

class IsFloating<Scalar type> { bit holds = !or(!eq(type, Float), !eq(type, Double)); }

class ByClang<list<Target> on, Update operation, Scope scope, Scalar type>
    : OnAnyMemory<on, !if(IsFloating<type>.holds, operation.onFloats, operation.onIntegers), scope>;

class ByPtx<Update operation, Scope scope, Scalar type,
            string kind = !cond(IsFloating<type>.holds: "f", !or(!eq(type, Int), !eq(type, LongLong)): "s", true: "u"),
            int size = !cond(!eq(type, UShort): 16, !eq(type.irName, "i32"): 32, !eq(type, Float): 32, true: 64),
            string register = !cond(!eq(type, Float): "f", !eq(type, Double): "d", !eq(size, 16): "h", !eq(size, 32): "r",
                                    true: "l"),
            bit compares = !eq(!size(operation.operands), 2)>
    : Body<[NVPTX], type.cName#" __old;\n"
                    "__asm__ volatile(\"atom."#scope.ptx#"."#!subst("@", kind, operation.instruction)#size#
                    " %0, [%1], %2"#!if(compares, ", %3", "")#";\"\n"
                    "    : \"="#register#"\"(__old) : \"l\"($address), "#
                    !if(compares, "\""#register#"\"($expected), ", "")#
                    "\""#register#"\"("#operation.ptxOperand#") : \"memory\");\n"
                    "return __old;">;

// -munsafe-fp-atomics asks for the unsafe forms.
defvar UnsafeFloats = Defined<"__AMDGCN_UNSAFE_FP_ATOMICS__">;

foreach operation = [AddUpdate, SubUpdate, MinUpdate, MaxUpdate, AndUpdate, OrUpdate, XorUpdate, ExchUpdate, CASUpdate] in {
  let when = IsAMDGPU in {
    foreach type = operation.amdTypes in
      def : AtomicOverload<operation, DeviceScope, type,
                     !if(!and(IsFloating<type>.holds, !eq(operation, AddUpdate)),
                         [Where<UnsafeFloats, Returns<AMD, "__devhdr_unsafe_add($address, $value)">>], []<Lowering>)#
                     [ByClang<AMD, operation, DeviceScope, type>]>;
    def : AnyOtherType<operation, DeviceScope, AMD, operation.amdTypes>;
    foreach scope = [BlockScope, SystemScope] in
      def : AnyOtherType<operation, scope, AMD>;
  }

  // Before Clang 23 NVPTX ignores the scope. From then on it adds floats in a loop, so as to keep denormals.
  let when = IsNVPTX in {
    foreach scope = Scopes in
      foreach type = operation.nvidiaTypes in
        def : AtomicOverload<operation, scope, type, !cond(
          !or(!ne(scope, DeviceScope), !eq(type, UShort)): [ByPtx<operation, scope, type>],
          !and(!eq(operation, AddUpdate), !eq(type, Float)):
              [Where<ClangFrom<23>, ByPtx<operation, scope, type>>, ByClang<[NVPTX], operation, scope, type>],
          true: [ByClang<[NVPTX], operation, scope, type>])>;
    def : AnyOtherType<operation, DeviceScope, [NVPTX], operation.nvidiaTypes>;
  }
}

// Counts in a ring from 0 to $limit. SPIR-V has no such instruction.
class RingAtomic<string word, Scope scope, string next>
    : Function<"atomic"#word#scope.suffix, UInt, (ins CPointer<UInt>:$address, UInt:$limit), [
        Returns<[AMDGPU], "__builtin_amdgcn_atomic_"#!tolower(word)#"32($address, $limit, __ATOMIC_RELAXED, \""#scope.amd#"\")">,
        Returns<[NVPTX], "__nvvm_atom_"#!if(!eq(scope, DeviceScope), "", scope.ptx#"_")#!tolower(word)#"_gen_ui($address, $limit)">,
        Body<[SPIRV], "for (unsigned __old = 0, __seen;; __old = __seen)\n"
                      "  if ((__seen = atomicCAS"#scope.suffix#"($address, __old, "#next#")) == __old)\n"
                      "    return __old;">]> {
  let templateParameters = !if(!eq(scope, DeviceScope), "", Yielding);
}

foreach scope = Scopes in {
  def : RingAtomic<"Inc", scope, "__old >= $limit ? 0 : __old + 1">;
  def : RingAtomic<"Dec", scope, "__old == 0 || __old > $limit ? $limit : __old - 1">;
}

// Each element is added on its own.
class VectorAdd<Scope scope, list<string> members, Type vector = CxxType<"float"#!size(members)>>
    : Function<"atomicAdd"#scope.suffix, vector, (ins CPointer<vector>:$address, vector:$value), [
        Where<Not<BeforeSm<90>>, Body<[NVPTX],
          "__asm__ volatile(\"atom."#scope.ptx#".add.v"#!size(members)#".f32 "#!subst("@",
            "{"#!interleave(!foreach(i, !range(members), "%"#i), ", ")#"}", "@, [%"#!size(members)#"], @")#";\"\n"
          "    : "#!interleave(!foreach(m, members, "\"+f\"($value."#m#")"), ", ")#" : \"l\"($address) : \"memory\");\n"
          "return $value;">>,
        Returns<[NVPTX], "{"#!interleave(!foreach(m, members,
                           "atomicAdd"#scope.suffix#"(&$address->"#m#", $value."#m#")"), ",\n    ")#"}">]> {
  let when = IsNVPTX;
  let templateParameters = Yielding;
  let keptWith = ["float"#!size(members)];
}

foreach scope = Scopes in {
  def : VectorAdd<scope, ["x", "y"]>;
  def : VectorAdd<scope, ["x", "y", "z", "w"]>;
}

// HIP programming guide, "Unsafe floating-point atomic operations". Only the unsafe ones may assume that the memory
// is the device's own and coarse-grained.
def : Topic<"Safe and unsafe atomics">;

class ByAmdBuiltin<string builtin, string before = "">
    : Where<HasBuiltin<builtin>, Body<[AMDGPU], before#"return "#builtin#"($address, $value);">>;

defvar AssumingLocalMemory = Where<HasAtomicOptions, Body<AMD, [{
  [[_Clang::__atomic__(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]] {
    return __scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  }
}]>>;

let when = IsAMDGPU in {
  def : Function<"__devhdr_unsafe_add", Float, (ins CPointer<Float>:$address, Float:$value), [
    AssumingLocalMemory,
    Where<Defined<"__gfx90a__">, Body<[AMDGPU], [{
      if (__builtin_amdgcn_is_shared($address))
        return __scoped_atomic_fetch_add((__devhdr_local float *)$address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
      return __builtin_amdgcn_global_atomic_fadd_f32((__devhdr_global float *)$address, $value);
    }]>>,
    ByClang<AMD, AddUpdate, DeviceScope, Float>]>;
  def : Function<"__devhdr_unsafe_add", Double, (ins CPointer<Double>:$address, Double:$value), [
    AssumingLocalMemory,
    ByAmdBuiltin<"__builtin_amdgcn_flat_atomic_fadd_f64">,
    ByClang<AMD, AddUpdate, DeviceScope, Double>]>;
}

let templateParameters = Yielding in {
  foreach type = [Float, Double] in {
    defvar takes = (ins CPointer<type>:$address, type:$value);
    def : Function<"unsafeAtomicAdd", type, takes, [
      Returns<AMD, "__devhdr_unsafe_add($address, $value)">,
      Returns<[NVPTX], "atomicAdd($address, $value)">]>;
    // That option does not reach the scope of the system.
    def : Function<"safeAtomicAdd", type, takes, [
      Where<UnsafeFloats, ByClang<AMD, AddUpdate, SystemScope, type>>,
      Returns<AllTargets, "atomicAdd($address, $value)">]>;

    foreach word = ["Min", "Max"] in {
      defvar loop = OnAnyMemory<AllTargets, ReplaceWhile<"$value "#!if(!eq(word, "Min"), "<", ">")#" __old">.text, DeviceScope>;
      def : Function<"safeAtomic"#word, type, takes, [loop]>;
      def : Function<"unsafeAtomic"#word, type, takes,
                     !if(!eq(type, Double), [ByAmdBuiltin<"__builtin_amdgcn_flat_atomic_f"#!tolower(word)#"_f64">], []<Lowering>)#
                     [loop]>;
    }
  }
  def : Function<"atomicAddNoRet", Void, (ins CPointer<Float>:$address, Float:$value), [
    Body<AllTargets, "atomicAdd($address, $value);">]>;
}

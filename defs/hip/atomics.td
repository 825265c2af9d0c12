// HIP programming guide, "Atomic functions"; CUDA C++ programming guide, "Atomic Functions". All are relaxed.
include "devhdr/defs/hip/loads.td"

def : Topic<"Atomics">;

let header = HipHeader in {
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/atomic-memory.h", [
      "__devhdr_any_memory", "__devhdr_takes_instruction", "__devhdr_is_in_lds", "__devhdr_by_exchange",
      "__devhdr_update"]>;
  let when = IsNVPTX in
    def : Declarations<"devhdr/defs/hip/nvptx/atom.h", [
      "__devhdr_loses_scope", "__devhdr_is_global", "__devhdr_ptx_space", "__devhdr_atom_in_scope", "__devhdr_atom",
      "__devhdr_atom_integer", "__devhdr_atom_cas", "__devhdr_any_memory"]>;
}

defm : Primitives<"atomics.h", [
  "__devhdr_atomic_add", "__devhdr_unsafe_add", "__devhdr_atomic_exchange", "__devhdr_atomic_cas",
  "__devhdr_atomic_min", "__devhdr_atomic_max", "__devhdr_atomic_and", "__devhdr_atomic_or", "__devhdr_atomic_xor",
  "__devhdr_atomic_inc", "__devhdr_atomic_dec"]>;

// The minimum or maximum of reals. The value in memory is replaced while it `yields` to the new one.
multiclass RealExtreme<string name, string yields, string unsafe> {
  defvar words = (with name:$Name, yields:$Yields, unsafe:$Unsafe);
  defvar isUnsafe = And<[AsHipRtc, Defined<"__AMDGCN_UNSAFE_FP_ATOMICS__">]>;
  let when = And<[Hip7, Not<isUnsafe>]> in
    def : Fragment<"devhdr/defs/hip/atomics/hip-7-extreme.h", ["__devhdr_real_"#name], words>;
  let when = And<[Hip7, isUnsafe]> in
    def : Fragment<"devhdr/defs/hip/hiprtc/7-unsafe-extreme.h", ["__devhdr_real_"#name], words>;
  let when = And<[Hip6, AsHipRtc]> in
    def : Fragment<"devhdr/defs/hip/hiprtc/6-extreme.h", ["__devhdr_real_"#name], words>;
}

let header = HipHeader in {
  def : Declarations<"devhdr/defs/hip/atomics/derived.h", ["__devhdr_atomic_sub", "__devhdr_replace_while"]>;
  let when = And<[Not<Hip7>, Not<AsHipRtc>]> in
    def : Declarations<"devhdr/defs/hip/atomics/extremes.h", ["__devhdr_real_min", "__devhdr_real_max"]>;
  defm : RealExtreme<"min", ">", "unsafeAtomicMin">;
  defm : RealExtreme<"max", "<", "unsafeAtomicMax">;
}

// Who sees an operation as atomic: its place in each list of names, and what Clang calls it.
class Scope<int place, string clangName> {
  int index = place;
  string clang = "__MEMORY_SCOPE_"#clangName;
}
def DeviceScope : Scope<0, "DEVICE">;
def BlockScope : Scope<1, "WRKGRP">;
def SystemScope : Scope<2, "SYSTEM">;
defvar Scopes = [DeviceScope, BlockScope, SystemScope];

defvar AtomicReals = [Float, Double];
defvar AllIntegers = [Int, UInt, CLong, CULong, LongLong, ULongLong];

// A function in each scope. `hip` and `cuda` are the types that it has overloads for, and `all` those that it takes.
class Update<list<string> functions, string primitive, list<Scalar> hip, list<Scalar> cuda,
             list<Scalar> all = AllIntegers#AtomicReals, string realPrimitive = primitive> {
  list<string> names = functions;
  string ofIntegers = primitive;
  string ofReals = realPrimitive;
  list<Scalar> hipTypes = hip;
  list<Scalar> cudaTypes = cuda;
  list<Scalar> allTypes = all;
  list<string> operands = ["value"];
  string arguments = "$value";
}

defvar HipWords = [Int, UInt, CULong, ULongLong];
defvar CudaWords = [Int, UInt, ULongLong];

class Bitwise<list<string> functions, string primitive>
    : Update<functions, primitive, HipWords, CudaWords#[LongLong], AllIntegers>;
class Ordering<list<string> functions, string primitive, string real>
    : Update<functions, primitive, HipWords#[LongLong]#AtomicReals, CudaWords#[LongLong], realPrimitive = real>;

def CasUpdate : Update<["atomicCAS", "atomicCAS_block", "atomicCAS_system"], "__devhdr_atomic_cas",
                       HipWords#AtomicReals, CudaWords#[UShort]> {
  let operands = ["compare", "value"];
  let arguments = "$compare, $value";
}
def AddUpdate : Update<["atomicAdd", "atomicAdd_block", "atomicAdd_system"], "__devhdr_atomic_add",
                       HipWords#AtomicReals, CudaWords#AtomicReals>;
def MinUpdate : Ordering<["atomicMin", "atomicMin_block", "atomicMin_system"], "__devhdr_atomic_min",
                         "__devhdr_real_min">;
defvar Updates = [
  AddUpdate,
  Update<["atomicSub", "atomicSub_block", "atomicSub_system"], "__devhdr_atomic_sub",
         HipWords#AtomicReals, [Int, UInt]>,
  MinUpdate,
  Ordering<["atomicMax", "atomicMax_block", "atomicMax_system"], "__devhdr_atomic_max",
           "__devhdr_real_max">,
  Bitwise<["atomicAnd", "atomicAnd_block", "atomicAnd_system"], "__devhdr_atomic_and">,
  Bitwise<["atomicOr", "atomicOr_block", "atomicOr_system"], "__devhdr_atomic_or">,
  Bitwise<["atomicXor", "atomicXor_block", "atomicXor_system"], "__devhdr_atomic_xor">,
  Update<["atomicExch", "atomicExch_block", "atomicExch_system"], "__devhdr_atomic_exchange",
         HipWords#AtomicReals, CudaWords#[Float]>,
  CasUpdate,
];

// With the scope as a template's parameter, a body is read only if a kernel calls it.
class InScope<list<string> names, Scope scope, Type returns, dag takes, string primitive, string arguments,
              Condition dialect, Manner manner = AsTemplate>
    : Function<names[scope.index], returns, takes, [
        Returns<AllTargets, primitive#"<"#!if(manner.isTemplate, "__scope", scope.clang)#">("#arguments#")">]>,
      InManner<manner, dialect, "int __scope = "#scope.clang>;

class AtomicParameters<Update update, Type pointer, Type operand> {
  dag all = !con((ins pointer:$address), !dag(ins, !listsplat(operand, !size(update.operands)), update.operands));
}

class AtomicOverload<Update update, Scope scope, Scalar type, Condition dialect, Manner manner = AsTemplate,
                     Scalar result = type>
    : InScope<update.names, scope, result, AtomicParameters<update, CPointer<type>, type>.all,
              !if(!or(!eq(type, Float), !eq(type, Double)), update.ofReals, update.ofIntegers),
              "$address, "#update.arguments, dialect, manner>;

// The template for all other types. Its pointer is volatile so that any function of the kernel's own fits better.
class AnyOtherType<Update update, Scope scope, Condition dialect, list<Scalar> overloaded = [],
                   Deduced type = Deduced<!listremove(update.allTypes, overloaded)>,
                   string call = "<"#scope.clang#">((__T *)$address, "#update.arguments#");">
    : Function<update.names[scope.index], type,
               AtomicParameters<update, CPointer<type, "volatile">, Operand<type>>.all, [
        Body<AllTargets, !if(!eq(update.ofReals, update.ofIntegers), "",
                             "if constexpr (__is_floating_point(__T))\n  return "#update.ofReals#call#"\nelse\n  ")#
                         "return "#update.ofIntegers#call>]> {
  let when = dialect;
}

// hipRTC 6 gives this one another type.
foreach manner = Manners in
  def : AtomicOverload<MinUpdate, DeviceScope, CULong, Hip6, manner, ULongLong>;

foreach update = Updates in {
  foreach scope = [DeviceScope, SystemScope] in
    foreach type = update.hipTypes in {
      defvar isMistyped = !and(!eq(update, MinUpdate), !eq(type, CULong), !eq(scope, DeviceScope));
      def : AtomicOverload<update, scope, type, !if(isMistyped, Hip7, HipDialect), AsPlainFunction>;
    }

  // Each overload costs time in every compile, so otherwise the template serves for most.
  defvar common = !listremove(update.hipTypes, !listremove(update.hipTypes, update.cudaTypes));
  foreach type = common in
    def : AtomicOverload<update, DeviceScope, type, HipDialect>;
  def : AnyOtherType<update, DeviceScope, AddsToHip, common>;
  def : AnyOtherType<update, BlockScope, AddsToHip>;
  def : AnyOtherType<update, SystemScope, AddsToHip>;

  foreach scope = Scopes in
    foreach type = update.cudaTypes in
      def : AtomicOverload<update, scope, type, CudaDialect>;
  def : AnyOtherType<update, DeviceScope, CudaDialect, update.cudaTypes>;
}
foreach scope = [DeviceScope, SystemScope] in
  foreach manner = Manners in
    def : AtomicOverload<CasUpdate, scope, UShort, Hip7, manner>;

// They count in a ring from 0 to the limit. hipRTC has them in one scope.
multiclass Ring<Scope scope, Manner manner = AsTemplate> {
  defvar takes = (ins CPointer<UInt>:$address, UInt:$limit);
  def : InScope<["atomicInc", "atomicInc_block", "atomicInc_system"], scope, UInt, takes, "__devhdr_atomic_inc",
                "$address, $limit", Always, manner>;
  def : InScope<["atomicDec", "atomicDec_block", "atomicDec_system"], scope, UInt, takes, "__devhdr_atomic_dec",
                "$address, $limit", Always, manner>;
}
foreach scope = Scopes in
  defm : Ring<scope>;
defm : Ring<DeviceScope, AsPlainFunction>;

let header = HipHeader, when = IsNVPTX in
  def : Fragment<"devhdr/defs/hip/nvptx/vector-atomics.h", ["__devhdr_atomic_add_each"]>;
foreach scope = Scopes in
  foreach vector = [CxxType<"float2">, CxxType<"float4">] in
    def : InScope<AddUpdate.names, scope, vector, (ins CPointer<vector>:$address, vector:$value),
                  "__devhdr_atomic_add_each", "$address, $value", CudaDialect>;

// Overloads that keep an atomic call from going wrong. No library defines them.

include "devhdr/defs/opencl/builtins/atomics.td"

def : Topic<"Atomics whose feature is off">;

// Before Clang 22, a C call that has no overload for its pointer takes one of another width, with only a warning.
def MixesPointers : And<[ClangBefore<22>, Not<IsCxx>]>;

def FeatureIsOff : Attribute<[{__unavailable__("its feature is off")}]>;

// Such a pointer matches worse than that of any real overload, a kernel's own included.
class WithoutGeneric<AddressSpace space> : AddressSpace<space.name, space.cName, space.number> {
  let availableIf = Not<GenericSpace.availableIf>;
}
class LastResort<Type type>
    : Pointer<type, [GenericSpace, WithoutGeneric<Global>, WithoutGeneric<Local>], "const volatile">;

// Clang has these whatever the features.
def Wide : Generic<[Opaque<"long">, Opaque<"unsigned long">]>;

def BaseIn32 : And<[cl_khr_global_int32_base_atomics, cl_khr_local_int32_base_atomics]>;
def ExtendedIn32 : And<[cl_khr_global_int32_extended_atomics, cl_khr_local_int32_extended_atomics]>;
class Lacks<Condition feature> : And<[MixesPointers, Not<feature>]>;

multiclass RefuseLegacy<Type type, Condition base, Condition extended> {
  let when = Lacks<base> in {
    def : Standard<["atom_add", "atom_sub", "atom_xchg"], type, [LastResort<type>, type]>;
    def : Standard<["atom_cmpxchg"], type, [LastResort<type>, type, type]>;
  }
  let when = Lacks<extended> in
    def : Standard<["atom_min", "atom_max", "atom_and", "atom_or", "atom_xor"], type, [LastResort<type>, type]>;
}
multiclass RefuseFloat<list<string> forms, Scalar type, string operation> {
  defm : Operation<forms, type, [LastResort<Atomic<type>>, type], Lacks<FloatFeatures<type, operation>.inBoth>>;
}

// A call with no operand is ambiguous as it is.
let isHelper = true, attributes = [FeatureIsOff] in {
  defm : RefuseLegacy<Any32, BaseIn32, ExtendedIn32>;
  defm : RefuseLegacy<Wide, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics>;
  defm : RefuseFloat<!listconcat(AtomicStore, AtomicExchange), Half, "load_store">;
  foreach type = Floats in {
    defm : RefuseFloat<AtomicAddSub, type, "add">;
    defm : RefuseFloat<!listconcat(AtomicMin, AtomicMax), type, "min_max">;
  }
}

def : Topic<"Atomic operands of another width">;

// Where overloads take both signs, an operand of another width converts to either equally well. It converts no better
// to this type, and no operand has the type; so the attribute decides just the calls that were ambiguous.
def OtherWidth : CxxType<"unsigned _BitInt(__INTPTR_WIDTH__)"> { let isOpenCL = true; }
def WinsTies : Attribute<[{__enable_if__(1, "")}]>;

multiclass ConvertOperand<list<string> forms, Scalar type, list<AddressSpace> spaces> {
  defvar takes = [Object<type, spaces>, OtherWidth];
  defvar arguments = "__a, ("#type.name#")__b";
  let when = And<[__opencl_c_atomic_scope_device, __opencl_c_atomic_order_seq_cst]>, passesOn = arguments in
    def : Standard<Forms<forms>.implicit, type, takes>;
  let when = __opencl_c_atomic_scope_device, passesOn = arguments#", __c" in
    def : Standard<Forms<forms>.explicit, type, takes#[MemoryOrder]>;
  let passesOn = arguments#", __c, __d" in
    def : Standard<Forms<forms>.explicit, type, takes#[MemoryOrder, MemoryScope]>;
}

let isHelper = true, attributes = [WinsTies] in {
  defm : ConvertOperand<AtomicAddSub, UIntPtr, AnyMixedObject>;
  foreach type = [UIntPtr, IntPtr] in
    defm : ConvertOperand<AtomicMixed, type, NamedMixedObjects>;
}

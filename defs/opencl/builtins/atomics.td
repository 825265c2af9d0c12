include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, sections 6.15.12.8 and 6.15.12.9.
def : Topic<"Legacy atomic functions">;

multiclass LegacyAtomics<list<AddressSpace> spaces> {
  defvar object = VolatilePointer<Any32, spaces>;
  def : Standard<["atomic_inc", "atomic_dec"], Any32, [object]>;
  def : Standard<["atomic_add", "atomic_sub", "atomic_xchg", "atomic_min", "atomic_max", "atomic_and", "atomic_or",
                  "atomic_xor"], Any32, [object, Any32]>;
  def : Standard<["atomic_cmpxchg"], Any32, [object, Any32, Any32]>;
  def : Standard<["atomic_xchg"], Float, [VolatilePointer<Float, spaces>, Float]>;
}
defm : LegacyAtomics<[Global, Local]>;
// C++ for OpenCL also takes generic pointers.
let when = IsCxx in defm : LegacyAtomics<[GenericSpace]>;

multiclass BaseAtomics<Type type, list<AddressSpace> spaces> {
  defvar object = VolatilePointer<type, spaces>;
  def : Standard<["atom_inc", "atom_dec"], type, [object]>;
  def : Standard<["atom_add", "atom_sub", "atom_xchg"], type, [object, type]>;
  def : Standard<["atom_cmpxchg"], type, [object, type, type]>;
}
class ExtendedAtomics<Type type, list<AddressSpace> spaces>
    : Standard<["atom_min", "atom_max", "atom_and", "atom_or", "atom_xor"], type,
               [VolatilePointer<type, spaces>, type]>;

def Any64 : Generic<[Long, ULong]>;

let when = cl_khr_global_int32_base_atomics in defm : BaseAtomics<Any32, [Global]>;
let when = cl_khr_local_int32_base_atomics in defm : BaseAtomics<Any32, [Local]>;
let when = cl_khr_int64_base_atomics in defm : BaseAtomics<Any64, [Global, Local]>;
let when = cl_khr_global_int32_extended_atomics in def : ExtendedAtomics<Any32, [Global]>;
let when = cl_khr_local_int32_extended_atomics in def : ExtendedAtomics<Any32, [Local]>;
let when = cl_khr_int64_extended_atomics in def : ExtendedAtomics<Any64, [Global, Local]>;

// OpenCL C 3.0, sections 6.15.12.2 to 6.15.12.7.
def : Topic<"Atomic functions">;

def Has64BitAtomics : And<[CL2_0, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]>;
def PtrDiff : Opaque<"ptrdiff_t">;
def IntPtr : Opaque<"intptr_t">;
def UIntPtr : Opaque<"uintptr_t">;

class AtomicType<Scalar type, Condition condition = CL2_0>
    : Opaque<"atomic_"#type.name, And<[condition, type.availableIf]>>;
class Atomic<Type type>
    : Mapped<type, [Int, UInt, Float, Half, Long, ULong, Double, IntPtr, UIntPtr],
             !foreach(t, [Int, UInt, Float, Half], AtomicType<t>)#
             !foreach(t, [Long, ULong, Double, IntPtr, UIntPtr], AtomicType<t, Has64BitAtomics>)>;

// From 3.0 on, objects in named address spaces have overloads of their own.
class In3_0<AddressSpace space> : AddressSpace<space.name, space.cName, space.number> {
  let availableIf = CL3_0;
  let besideTableIf = Named<space>.availableIf;
}
defvar NamedObjects = [In3_0<Global>, In3_0<Local>];
defvar AnyObject = [GenericSpace]#NamedObjects;
class Object<Type type, list<AddressSpace> spaces = AnyObject> : VolatilePointer<Atomic<type>, spaces>;

// The forms without "_explicit" imply sequential consistency and device scope.
class Forms<list<string> names> {
  list<string> explicit = !filter(name, names, !ne(!find(name, "_explicit"), -1));
  list<string> implicit = !listremove(names, explicit);
}
multiclass Operation<list<string> forms, Type result, list<Type> takes, Condition condition = Always,
                     list<Type> orders = [MemoryOrder]> {
  defvar explicit = Forms<forms>.explicit;
  let when = And<[condition, __opencl_c_atomic_scope_device, __opencl_c_atomic_order_seq_cst]> in
    def : Standard<Forms<forms>.implicit, result, takes>;
  let when = And<[condition, __opencl_c_atomic_scope_device]> in
    def : Standard<explicit, result, takes#orders>;
  let when = condition in
    def : Standard<explicit, result, takes#orders#[MemoryScope]>;
}

defvar AtomicStore = ["atomic_store", "atomic_store_explicit"];
defvar AtomicLoad = ["atomic_load", "atomic_load_explicit"];
defvar AtomicExchange = ["atomic_exchange", "atomic_exchange_explicit"];
defvar AtomicCompare = [
  "atomic_compare_exchange_strong", "atomic_compare_exchange_strong_explicit", "atomic_compare_exchange_weak",
  "atomic_compare_exchange_weak_explicit"
];
defvar AtomicAddSub = [
  "atomic_fetch_add", "atomic_fetch_add_explicit", "atomic_fetch_sub", "atomic_fetch_sub_explicit"
];
defvar AtomicBitwise = [
  "atomic_fetch_or", "atomic_fetch_or_explicit", "atomic_fetch_xor", "atomic_fetch_xor_explicit", "atomic_fetch_and",
  "atomic_fetch_and_explicit"
];
defvar AtomicMin = ["atomic_fetch_min", "atomic_fetch_min_explicit"];
defvar AtomicMax = ["atomic_fetch_max", "atomic_fetch_max_explicit"];

def Storable : Generic<[Int, UInt, Long, ULong, Float, Double]>;
def Flag : VolatilePointer<Opaque<"atomic_flag", CL2_0>, AnyObject>;

def : Standard<["atomic_work_item_fence"], Void, [FenceFlags, MemoryOrder, MemoryScope]>;
def : Standard<["atomic_init"], Void, [Object<Storable>, Storable]>;
defm : Operation<AtomicStore, Void, [Object<Storable>, Storable]>;
defm : Operation<AtomicLoad, Storable, [Object<Storable>]>;
defm : Operation<AtomicExchange, Storable, [Object<Storable>, Storable]>;
defm : Operation<AtomicCompare, Bool,
                 [Object<Storable, [GenericSpace]>, Pointer<Storable, [GenericSpace]>, Storable],
                 Always, [MemoryOrder, MemoryOrder]>;
defm : Operation<AtomicCompare, Bool,
                 [Object<Storable, NamedObjects>, Pointer<Storable, [Global, Local, Private]>, Storable],
                 Always, [MemoryOrder, MemoryOrder]>;
defm : Operation<!listconcat(AtomicAddSub, AtomicBitwise, AtomicMin, AtomicMax),
                 Countable, [Object<Countable>, Countable]>;
defm : Operation<["atomic_flag_test_and_set", "atomic_flag_test_and_set_explicit"], Bool, [Flag]>;
defm : Operation<["atomic_flag_clear", "atomic_flag_clear_explicit"], Void, [Flag]>;

// These take an operand of the other sign. Beside Clang's table they are left out, and the operand converts.
class NotInTable<AddressSpace space> : AddressSpace<space.name, space.cName, space.number> {
  let availableIf = space.availableIf;
  let besideTableIf = Never;
}
defvar AnyMixedObject = !foreach(space, AnyObject, NotInTable<space>);
defvar NamedMixedObjects = !foreach(space, NamedObjects, NotInTable<space>);
defvar AtomicMixed = !listconcat(AtomicBitwise, AtomicMin);

defm : Operation<AtomicAddSub, UIntPtr, [Object<UIntPtr, AnyMixedObject>, PtrDiff]>;
// Not in the specification, but Clang's header has them and libraries define them.
defm : Operation<AtomicMixed, UIntPtr, [Object<UIntPtr, NamedMixedObjects>, IntPtr]>;
defm : Operation<AtomicMixed, IntPtr, [Object<IntPtr, NamedMixedObjects>, UIntPtr]>;

// cl_ext_float_atomics, "Modifications to the OpenCL C Specification".
def : Topic<"Floating-point atomic functions">;

class FloatFeatures<Scalar type, string operation> {
  defvar stem = "__opencl_c_ext_fp"#!substr(type.suffix, 1);
  Feature inGlobal = !cast<Feature>(stem#"_global_atomic_"#operation);
  Feature inLocal = !cast<Feature>(stem#"_local_atomic_"#operation);
  Condition inBoth = And<[inGlobal, inLocal]>;
}

// A generic pointer may point into either space, so it needs both features.
multiclass FloatOperation<list<string> forms, Type result, Scalar type, list<Type> operands, string operation> {
  defvar features = FloatFeatures<type, operation>;
  defm : Operation<forms, result, [Object<type, [Global]>]#operands, features.inGlobal>;
  defm : Operation<forms, result, [Object<type, [Local]>]#operands, features.inLocal>;
  defm : Operation<forms, result, [Object<type, [GenericSpace]>]#operands, features.inBoth>;
}

defm : FloatOperation<AtomicStore, Void, Half, [Half], "load_store">;
defm : FloatOperation<AtomicLoad, Half, Half, [], "load_store">;
defm : FloatOperation<AtomicExchange, Half, Half, [Half], "load_store">;
foreach type = Floats in {
  defm : FloatOperation<AtomicAddSub, type, type, [type], "add">;
  defm : FloatOperation<!listconcat(AtomicMin, AtomicMax), type, type, [type], "min_max">;
}

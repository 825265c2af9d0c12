include "devhdr/defs/opencl/types.td"

def : Topic<"Legacy atomic functions">;

multiclass BaseAtomics<string prefix, Type type, list<AddressSpace> spaces> {
  defvar object = VolatilePointer<type, spaces>;
  def : Standard<[prefix#"{inc,dec}"], type, [object]>;
  def : Standard<[prefix#"{add,sub,xchg}"], type, [object, type]>;
  def : Standard<[prefix#"cmpxchg"], type, [object, type, type]>;
}
class ExtendedAtomics<string prefix, Type type, list<AddressSpace> spaces>
    : Standard<[prefix#"{min,max,and,or,xor}"], type, [VolatilePointer<type, spaces>, type]>;

def Any64 : Generic<[Long, ULong]>;

defm : BaseAtomics<"atomic_", Any32, [Global, Local]>;
def : ExtendedAtomics<"atomic_", Any32, [Global, Local]>;
def : Standard<["atomic_xchg"], Float, [VolatilePointer<Float, [Global, Local]>, Float]>;

// C++ for OpenCL also takes generic pointers.
let when = IsCxx in {
  defm : BaseAtomics<"atomic_", Any32, [GenericSpace]>;
  def : ExtendedAtomics<"atomic_", Any32, [GenericSpace]>;
  def : Standard<["atomic_xchg"], Float, [VolatilePointer<Float, [GenericSpace]>, Float]>;
}

let when = cl_khr_global_int32_base_atomics in defm : BaseAtomics<"atom_", Any32, [Global]>;
let when = cl_khr_local_int32_base_atomics in defm : BaseAtomics<"atom_", Any32, [Local]>;
let when = cl_khr_int64_base_atomics in defm : BaseAtomics<"atom_", Any64, [Global, Local]>;
let when = cl_khr_global_int32_extended_atomics in def : ExtendedAtomics<"atom_", Any32, [Global]>;
let when = cl_khr_local_int32_extended_atomics in def : ExtendedAtomics<"atom_", Any32, [Local]>;
let when = cl_khr_int64_extended_atomics in def : ExtendedAtomics<"atom_", Any64, [Global, Local]>;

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
}
defvar NamedObjects = [In3_0<Global>, In3_0<Local>];
defvar AnyObject = [GenericSpace]#NamedObjects;
class Object<Type type, list<AddressSpace> spaces = AnyObject> : VolatilePointer<Atomic<type>, spaces>;

// The short forms imply sequential consistency and device scope.
multiclass Operation<string name, Type result, list<Type> takes, Condition condition = Always,
                     list<Type> orders = [MemoryOrder]> {
  let when = And<[condition, __opencl_c_atomic_scope_device, __opencl_c_atomic_order_seq_cst]> in
    def : Standard<["atomic_"#name], result, takes>;
  let when = And<[condition, __opencl_c_atomic_scope_device]> in
    def : Standard<["atomic_"#name#"_explicit"], result, takes#orders>;
  let when = condition in
    def : Standard<["atomic_"#name#"_explicit"], result, takes#orders#[MemoryScope]>;
}

def Storable : Generic<[Int, UInt, Long, ULong, Float, Double]>;
def Flag : VolatilePointer<Opaque<"atomic_flag", CL2_0>, AnyObject>;

def : Standard<["atomic_work_item_fence"], Void, [FenceFlags, MemoryOrder, MemoryScope]>;
def : Standard<["atomic_init"], Void, [Object<Storable>, Storable]>;
defm : Operation<"store", Void, [Object<Storable>, Storable]>;
defm : Operation<"load", Storable, [Object<Storable>]>;
defm : Operation<"exchange", Storable, [Object<Storable>, Storable]>;
defm : Operation<"compare_exchange_{strong,weak}", Bool,
                 [Object<Storable, [GenericSpace]>, Pointer<Storable, [GenericSpace]>, Storable],
                 Always, [MemoryOrder, MemoryOrder]>;
defm : Operation<"compare_exchange_{strong,weak}", Bool,
                 [Object<Storable, NamedObjects>, Pointer<Storable, [Global, Local, Private]>, Storable],
                 Always, [MemoryOrder, MemoryOrder]>;
defm : Operation<"fetch_{add,sub,or,xor,and,min,max}", Countable, [Object<Countable>, Countable]>;
defm : Operation<"fetch_{add,sub}", UIntPtr, [Object<UIntPtr>, PtrDiff]>;
defm : Operation<"flag_test_and_set", Bool, [Flag]>;
defm : Operation<"flag_clear", Void, [Flag]>;

// Not in the specification, but Clang's header has them and libraries define them.
defm : Operation<"fetch_{or,xor,and,min}", UIntPtr, [Object<UIntPtr, NamedObjects>, IntPtr]>;
defm : Operation<"fetch_{or,xor,and,min}", IntPtr, [Object<IntPtr, NamedObjects>, UIntPtr]>;

def : Topic<"Floating-point atomic functions">;

// A generic pointer may point into either space, so it needs both features.
multiclass FloatOperation<string name, Type result, Scalar type, list<Type> operands, string feature> {
  defvar stem = "__opencl_c_ext_fp"#!substr(type.suffix, 1);
  defvar inGlobal = !cast<Feature>(stem#"_global_atomic_"#feature);
  defvar inLocal = !cast<Feature>(stem#"_local_atomic_"#feature);
  defm : Operation<name, result, [Object<type, [Global]>]#operands, inGlobal>;
  defm : Operation<name, result, [Object<type, [Local]>]#operands, inLocal>;
  defm : Operation<name, result, [Object<type, [GenericSpace]>]#operands, And<[inGlobal, inLocal]>>;
}

defm : FloatOperation<"store", Void, Half, [Half], "load_store">;
defm : FloatOperation<"load", Half, Half, [], "load_store">;
defm : FloatOperation<"exchange", Half, Half, [Half], "load_store">;
foreach type = Floats in {
  defm : FloatOperation<"fetch_{add,sub}", type, type, [type], "add">;
  defm : FloatOperation<"fetch_{min,max}", type, type, [type], "min_max">;
}

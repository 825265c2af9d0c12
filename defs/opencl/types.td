// The generic and opaque types that OpenCL's built-ins are written in.

include "devhdr/defs/types.td"

defvar VectorWidths = [2, 3, 4, 8, 16];
defvar AllWidths = [1, 2, 3, 4, 8, 16];

defvar Integers = [Char, UChar, Short, UShort, Int, UInt, Long, ULong];
defvar Floats = [Float, Double, Half];
defvar Numbers = Integers#Floats;

// The specification's "gentype": scalars and vectors of these.
class Gen<list<Scalar> scalars> : Generic<scalars, AllWidths>;

def GenInteger : Gen<Integers>;
def GenFloat : Gen<Floats>;
def GenNumber : Gen<Numbers>;
def FloatVector : Generic<Floats, VectorWidths>;
def NumberVector : Generic<Numbers, VectorWidths>;
def AnyInteger : Generic<Integers>;
def AnyNumber : Generic<Numbers>;

// The integer type of the same size and width.
class Signed<Type type>
    : Mapped<type, Numbers, [Char, Char, Short, Short, Int, Int, Long, Long,
                             Int, Long, Short]>;
class Unsigned<Type type>
    : Mapped<type, Numbers, [UChar, UChar, UShort, UShort, UInt, UInt, ULong,
                             ULong, UInt, ULong, UShort]>;

// A type that Clang or the base header declares.
class Opaque<string spelling, Condition condition = Always> : Scalar<spelling> {
  let availableIf = condition;
}

// Pointers to half need no extension.
def StoredHalf : Opaque<"half">;
def Event : Opaque<"event_t">;
def FenceFlags : Opaque<"cl_mem_fence_flags">;
def MemoryOrder : Opaque<"memory_order", CL2_0>;
def MemoryScope : Opaque<"memory_scope", CL2_0>;

// Where there is no generic address space, a built-in takes pointers into each
// named one instead. A toolchain may define the macro to get both.
class Named<AddressSpace space>
    : AddressSpace<space.name, space.cName, space.number> {
  let availableIf = Defined<"__opencl_c_named_address_space_builtins">;
}
defvar NamedSpaces = [Named<Global>, Named<Local>, Named<Private>];
defvar WritableSpaces = [GenericSpace]#NamedSpaces;
defvar ReadableSpaces = [ConstantSpace]#WritableSpaces;

// Built-ins of the standard. Clang's table has them unless a family says not.
class Standard<list<string> patterns, Type returns, list<Type> takes>
    : Builtins<patterns, returns, takes> {
  let inTableIf = Always;
}

include "devhdr/conditions.td"

// A type in a signature. A generic one stands for several.
class Type;

// A type that is neither a vector nor a pointer, as OpenCL C spells it.
class Scalar<string spelling> : Type {
  string name = spelling;
  // Its spelling in C, C++, HIP and CUDA.
  string cName = spelling;
  // Its LLVM type, which `devhdr verify` compares with a library's.
  string irName = "";
  // What `$suffix` stands for in a name, such as "f32".
  string suffix = "";
  bit hasVectors = false;
  bit isOpenCL = true;
  // Where the type exists. Every function that uses it inherits this.
  Condition availableIf = Always;
  // Where Clang's built-in table has the overloads that use it.
  Condition inTableIf = Always;
}

// A wrapper's parameter type that C++ deduces, spelled `__T`. One template
// costs less to parse than an overload for each type.
class Deduced<list<Scalar> types, string parameters = "class __T">
    : Scalar<"T"> {
  let cName = "__T";
  let isOpenCL = false;
  // The types that it is documented and tested for.
  list<Scalar> instances = types;
  // What stands between `template <` and `>`.
  string templateParameters = parameters;
}

// Each of the elements at each of the widths; width 1 is the scalar. A record
// that a signature uses twice is the same type both times.
class Generic<list<Scalar> scalars, list<int> sizes = [1]> : Type {
  list<Scalar> elements = scalars;
  list<int> widths = sizes;
}

// The element type of `type` at a fixed width, up to 1024.
class Vector<Type type, int size> : Type {
  Type of = type;
  int width = size;
}
class ElementOf<Type type> : Vector<type, 1>;

// The element type of `type` at the width of the signature's first generic.
class SameWidth<Type type> : Type { Type of = type; }

// `type` with its element, one of `keys`, replaced by the matching value.
class Mapped<Type type, list<Scalar> keys, list<Scalar> values> : Type {
  Type of = type;
  list<Scalar> from = keys;
  list<Scalar> to = values;
}

class AddressSpace<string opencl, string c, int ir> {
  // Its qualifier in the OpenCL headers and in the device-library headers.
  string name = opencl;
  string cName = c;
  // Its number in device-library bitcode.
  int number = ir;
  Condition availableIf = Always;
  // Where opencl-c-extra.h declares overloads for it. Elsewhere Clang's table
  // lets those for another space serve, and calls must keep their symbols.
  Condition besideTableIf = Always;
}

// A pointer into each of the address spaces in turn.
class Pointer<Type type, list<AddressSpace> into, string cv = ""> : Type {
  Type of = type;
  list<AddressSpace> spaces = into;
  string qualifiers = cv;
}
class ConstPointer<Type type, list<AddressSpace> into>
    : Pointer<type, into, "const">;
class VolatilePointer<Type type, list<AddressSpace> into>
    : Pointer<type, into, "volatile">;

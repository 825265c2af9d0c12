// The types that OpenCL C and the C family share.

include "devhdr/defs/opencl/extensions.td"

class Number<string opencl, string c, string ir, string tag, int size>
    : Scalar<opencl> {
  let cName = c;
  let irName = ir;
  let suffix = tag;
  let hasVectors = true;
  int bytes = size;
}

def Char : Number<"char", "char", "i8", "i8", 1>;
def UChar : Number<"uchar", "unsigned char", "i8", "u8", 1>;
def Short : Number<"short", "short", "i16", "i16", 2>;
def UShort : Number<"ushort", "unsigned short", "i16", "u16", 2>;
def Int : Number<"int", "int", "i32", "i32", 4>;
def UInt : Number<"uint", "unsigned", "i32", "u32", 4>;
let availableIf = __opencl_c_int64 in {
  def Long : Number<"long", "__INT64_TYPE__", "i64", "i64", 8>;
  def ULong : Number<"ulong", "__UINT64_TYPE__", "i64", "u64", 8>;
}
def Half : Number<"half", "__devhdr_half", "half", "f16", 2> {
  let availableIf = cl_khr_fp16;
}
def Float : Number<"float", "float", "float", "f32", 4>;
def Double : Number<"double", "double", "double", "f64", 8> {
  let availableIf = cl_khr_fp64;
}

// A type without vectors.
class Plain<string opencl, string ir, string c = opencl> : Scalar<opencl> {
  let cName = c;
  let irName = ir;
}

def Void : Plain<"void", "void">;
def Bool : Plain<"bool", "i1", "__devhdr_bool">;
def Size : Plain<"size_t", "i64", "__SIZE_TYPE__">;

let isOpenCL = false in {
  def SChar : Plain<"signed char", "i8">;
  def CLong : Plain<"long", "i64">;
  def CULong : Plain<"unsigned long", "i64">;
  def LongLong : Plain<"long long", "i64">;
  def ULongLong : Plain<"unsigned long long", "i64">;
}

def Short2 : Vector<Short, 2>;
def UShort2 : Vector<UShort, 2>;
def Int2 : Vector<Int, 2>;
def Int4 : Vector<Int, 4>;
def UInt2 : Vector<UInt, 2>;
def UInt4 : Vector<UInt, 4>;
def Float2 : Vector<Float, 2>;
def Float4 : Vector<Float, 4>;

def Any32 : Generic<[Int, UInt]>;
def Countable : Generic<[Int, UInt, Long, ULong]>;
def Reducible : Generic<[Int, UInt, Long, ULong, Float, Double, Half]>;
def FloatOrDouble : Generic<[Float, Double]>;

def Private : AddressSpace<"__private", "__devhdr_private", 5>;
def Global : AddressSpace<"__global", "__devhdr_global", 1>;
def Local : AddressSpace<"__local", "__devhdr_local", 3>;
def ConstantSpace : AddressSpace<"__constant", "__devhdr_constant", 4>;
def GenericSpace : AddressSpace<"__generic", "__devhdr_generic", 0> {
  let availableIf = __opencl_c_generic_address_space;
}

// An ordinary C pointer.
def Flat : AddressSpace<"", "", 0>;
class CPointer<Type type, string cv = ""> : Pointer<type, [Flat], cv>;

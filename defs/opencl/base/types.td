include "devhdr/defs/opencl/types.td"
include "devhdr/defs/opencl/base/seldom.td"

// OpenCL C specification, "Supported data types".
def : Topic<"Scalar and vector types">;

def : Code<[{
  typedef unsigned char uchar;
  typedef unsigned short ushort;
  typedef unsigned uint, cl_mem_fence_flags;
}]>;
let when = ULong.availableIf in
  def : Code<"typedef unsigned long ulong;">;

class VectorTypes<Scalar type, int size> {
  Condition guard = type.availableIf;
  // One declaration for all the widths parses faster than one for each.
  string plain = "\ntypedef "#type.name#" "#!interleave(
      !foreach(n, VectorWidths, type.name#n#" __attribute__((__ext_vector_type__("#n#")))"), ",\n    ")#";";
  // No target caps the alignment below 8 bytes.
  string aligned = "\ntypedef "#type.name#" "#!interleave(
      !foreach(n, VectorWidths,
               type.name#n#" __attribute__((__ext_vector_type__("#n#")"#
               !if(!gt(!mul(n, size), 8), ", __aligned__("#!mul(!if(!eq(n, 3), 4, n), size)#")", "")#"))"),
      ",\n    ")#";";
}

// In an order that needs each guard once.
defvar AllVectorTypes = [
  VectorTypes<Long, 8>, VectorTypes<ULong, 8>, VectorTypes<Double, 8>, VectorTypes<Half, 2>, VectorTypes<Float, 4>,
  VectorTypes<Char, 1>, VectorTypes<UChar, 1>, VectorTypes<Short, 2>, VectorTypes<UShort, 2>,
  VectorTypes<Int, 4>, VectorTypes<UInt, 4>
];

// A vector is aligned to its size, but most CPUs cap that. The attribute is costly to parse, so other targets skip it.
defvar CapsAlignment = Not<Or<[IsSPIR, IsAMDGPU, IsNVPTX, And<[Defined<"__x86_64__">, Not<Defined<"__APPLE__">>]>]>>;

let when = CapsAlignment in {
  def : BeginSeldom;
  def : Code<"#define __devhdr_aligned_vectors">;
}
foreach types = AllVectorTypes in
  def : Code<types.aligned> { let when = And<[CapsAlignment, types.guard]>; }
def : EndSeldom { let when = CapsAlignment; }
foreach types = AllVectorTypes in
  def : Code<types.plain> { let when = And<[Not<Defined<"__devhdr_aligned_vectors">>, types.guard]>; }
def : Code<"#undef __devhdr_aligned_vectors">;

// These come after ulong, which PoCL defines the macros as.
def : Code<[{
  typedef __SIZE_TYPE__ size_t;
  typedef __PTRDIFF_TYPE__ ptrdiff_t;
  typedef __INTPTR_TYPE__ intptr_t;
  typedef __UINTPTR_TYPE__ uintptr_t;
}]>;

// OpenCL C specification, "Reinterpreting data as another type".
def : Topic<"Reinterpreting data as another type">;

class AsType<string type>
    : Macro<"as_"#type#"(x)", "__builtin_astype(x, "#type#")">;

foreach type = Numbers in
  foreach width = ["", "2", "3", "4", "8", "16"] in
    let when = type.availableIf in
      def : AsType<type.name#width>;
foreach type = ["size_t", "ptrdiff_t", "intptr_t", "uintptr_t"] in
  def : AsType<type>;

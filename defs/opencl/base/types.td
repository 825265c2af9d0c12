include "devhdr/defs/opencl/types.td"

// OpenCL C specification, "Supported data types".
def : Topic<"Scalar and vector types">;

def : Code<[{
  typedef unsigned char uchar;
  typedef unsigned short ushort;
  typedef unsigned uint, cl_mem_fence_flags;
}]>;
let when = ULong.availableIf in
  def : Code<"typedef unsigned long ulong;">;

// A vector is aligned to its size, but most CPUs cap that. The attribute is costly to parse, so other targets skip it.
defvar CapsAlignment = Not<Or<[IsSPIR, IsAMDGPU, IsNVPTX, And<[Defined<"__x86_64__">, Not<Defined<"__APPLE__">>]>]>>;
let when = CapsAlignment in
  def : Code<"#define __devhdr_aligned(bytes) , __aligned__(bytes)">;
let when = Not<CapsAlignment> in
  def : Code<"#define __devhdr_aligned(bytes)">;

// No target caps the alignment below 8 bytes.
class VectorDeclarator<Number type, int width> {
  defvar bytes = !mul(type.bytes, !if(!eq(width, 3), 4, width));
  string text = type.name#width#" __attribute__((__ext_vector_type__("#width#")"#
                !if(!gt(bytes, 8), " __devhdr_aligned("#bytes#")", "")#"))";
}

// One declaration for all the widths parses faster than one for each. This order needs each guard once.
foreach type = [Long, ULong, Double, Half, Float, Char, UChar, Short, UShort, Int, UInt] in
  let when = type.availableIf in
    def : Code<"\ntypedef "#type.name#" "#
               !interleave(!foreach(width, VectorWidths, VectorDeclarator<type, width>.text), ",\n    ")#";">;
def : Code<"#undef __devhdr_aligned">;

// These come after ulong, which PoCL defines the macros as.
def : Code<[{
  typedef __SIZE_TYPE__ size_t;
  typedef __PTRDIFF_TYPE__ ptrdiff_t;
  typedef __INTPTR_TYPE__ intptr_t;
  typedef __UINTPTR_TYPE__ uintptr_t;
}]>;

// OpenCL C specification, "Reinterpreting data as another type".
def : Topic<"Reinterpreting data as another type">;

// These are operators in the specification, so a comma does not end the operand.
class AsType<string type>
    : Macro<"as_"#type#"(...)", "__builtin_astype((__VA_ARGS__), "#type#")">;

foreach type = Numbers in
  foreach width = ["", "2", "3", "4", "8", "16"] in
    let when = type.availableIf in
      def : AsType<type.name#width>;
foreach type = ["size_t", "ptrdiff_t", "intptr_t", "uintptr_t"] in
  def : AsType<type>;

include "devhdr/defs/opencl/types.td"

def : Topic<"Scalar and vector types">;

def : Code<[{
  typedef unsigned char uchar;
  typedef unsigned short ushort;
  typedef unsigned uint, cl_mem_fence_flags;
}]>;
let when = ULong.availableIf in
  def : Code<"typedef unsigned long ulong;">;

// In an order that needs each guard once.
defvar BaseTypes = [Long, ULong, Double, Half, Float, Char, UChar, Short, UShort, Int, UInt];
// One declaration for all the widths parses faster than one for each.
foreach type = BaseTypes in
  let when = type.availableIf in
    def : Code<"\ntypedef "#type.name#" "#!interleave(
        !foreach(n, VectorWidths, type.name#n#" __attribute__((__ext_vector_type__("#n#")))"),
        ",\n    ")#";">;

// These come after ulong, which PoCL defines the macros as.
def : Code<[{
  typedef __SIZE_TYPE__ size_t;
  typedef __PTRDIFF_TYPE__ ptrdiff_t;
  typedef __INTPTR_TYPE__ intptr_t;
  typedef __UINTPTR_TYPE__ uintptr_t;
}]>;

// Most CPUs cap the alignment of a vector. The attribute is costly to parse,
// so the targets that do not need it skip it.
def : Topic<"A vector is aligned to its size">;

defvar CapsAlignment =
    Not<Or<[IsSPIR, IsAMDGPU, IsNVPTX,
            And<[Defined<"__x86_64__">, Not<Defined<"__APPLE__">>]>]>>;

let when = CapsAlignment in
  def : Code<[{
    #define __devhdr_align1(T) typedef T T __attribute__((__aligned__(sizeof(T))));
    #define __devhdr_align(T) \
      __devhdr_align1(T##2) __devhdr_align1(T##3) __devhdr_align1(T##4) \
      __devhdr_align1(T##8) __devhdr_align1(T##16)
  }]>;
foreach type = BaseTypes in
  let when = And<[CapsAlignment, type.availableIf]> in
    def : Code<"__devhdr_align("#type.name#")">;
let when = CapsAlignment in
  def : Code<"#undef __devhdr_align\n#undef __devhdr_align1">;

def : Topic<"Reinterpreting data as another type">;

class AsType<string type>
    : Macro<"as_"#type#"(x)", "__builtin_astype(x, "#type#")">;

foreach type = Numbers in
  foreach width = ["", "2", "3", "4", "8", "16"] in
    let when = type.availableIf in
      def : AsType<type.name#width>;
foreach type = ["size_t", "ptrdiff_t", "intptr_t", "uintptr_t"] in
  def : AsType<type>;

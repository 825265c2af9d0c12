// CUDA C++ Programming Guide, "Built-in Vector Types". NVIDIA's are plain structures, and AMD's are one class template.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/header.td"

def : Topic<"Vector types">;

let header = HipHeader, when = HipDialect in {
  def : Code<[{
    template <bool> struct __devhdr_condition {};
    template <> struct __devhdr_condition<true> { typedef int __holds; };
    template <bool __test> using __devhdr_only_if = typename __devhdr_condition<__test>::__holds;
  }]> { let declares = ["__devhdr_condition", "__devhdr_only_if"]; }

  def : Fragment<"devhdr/defs/hip/vectors/amd-vector.h", ["HIP_vector_type", "__devhdr_vector", "__devhdr_members"]>;
}

class Axes<int width> { list<string> names = !foreach(i, !range(width), !substr("xyzw", i, 1)); }

// Kernels move other types as vectors, and NVRTC lets them.
class PlainVector<string name, Scalar element, int width, int bytes, Condition condition>
    : Fragment<"devhdr/defs/hip/vectors/cuda-vector.h", [name],
               (with name:$Name, element.cName:$Element, !interleave(Axes<width>.names, ", "):$Members,
                     bytes:$Alignment)> {
  let header = HipHeader;
  let when = And<[CudaDialect, condition]>;
}

// A template, so that AMD's class is built only for a kernel that uses it.
class VectorMaker<string name, Scalar element, int width, Condition condition = Always>
    : Code<"template <class __V = "#name#"> constexpr __V make_"#name#"("#
           !interleave(!foreach(axis, Axes<width>.names, element.cName#" __"#axis), ", ")#") { return __V{"#
           !interleave(!foreach(axis, Axes<width>.names, "__"#axis), ", ")#"}; }"> {
  let header = HipHeader;
  let when = condition;
  let declares = ["make_"#name];
}

multiclass Vectors<string stem, Scalar element, int bytes, string onAMD = element.cName> {
  // Windows has a long of 4 bytes.
  defvar isLong = !or(!eq(element, CLong), !eq(element, CULong));
  defvar hasWideLong = AtLeast<"__SIZEOF_LONG__", 8>;

  foreach width = 1...4 in {
    let header = HipHeader, when = HipDialect in
      def : Typedef<stem#width, CxxType<"__devhdr_vector<"#onAMD#", "#width#">">>;
    foreach size = [bytes]#!if(isLong, [4], []<int>) in {
      defvar whole = !if(!eq(width, 3), size, !mul(size, width));
      def : PlainVector<stem#width, element, width, !if(!gt(whole, 16), 16, whole),
                        !cond(!not(isLong): Always, !eq(size, 8): hasWideLong, true: Not<hasWideLong>)>;
    }
    def : VectorMaker<stem#width, element, width>;
  }

  // From CUDA 13 the name says how these are aligned.
  if !eq(bytes, 8) then
    foreach alignment = [16, 32] in {
      def : PlainVector<stem#"4_"#alignment#"a", element, 4, alignment, Always>;
      def : VectorMaker<stem#"4_"#alignment#"a", element, 4, CudaDialect>;
    }
}

defm : Vectors<"char", SChar, 1, "char">;
defm : Vectors<"uchar", UChar, 1>;
defm : Vectors<"short", Short, 2>;
defm : Vectors<"ushort", UShort, 2>;
defm : Vectors<"int", Int, 4>;
defm : Vectors<"uint", UInt, 4>;
defm : Vectors<"long", CLong, 8>;
defm : Vectors<"ulong", CULong, 8>;
defm : Vectors<"longlong", LongLong, 8>;
defm : Vectors<"ulonglong", ULongLong, 8>;
defm : Vectors<"float", Float, 4>;
defm : Vectors<"double", Double, 8>;

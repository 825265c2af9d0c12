// CUDA C++ Programming Guide, "Built-in Vector Types". NVIDIA's are plain structures, and AMD's are one class template.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/overloads.td"

def : Topic<"Vector types">;

// How many elements a vector has. `parameters` and `arguments` are those of the function that makes one.
class Width<int n, string names, string parameterList, string argumentList> {
  int count = n;
  string members = names;
  string parameters = parameterList;
  string arguments = argumentList;
}
class Widths<string e> {
  list<Width> all = [
    Width<1, "x", e#" __x", "__x">,
    Width<2, "x, y", e#" __x, "#e#" __y", "__x, __y">,
    Width<3, "x, y, z", e#" __x, "#e#" __y, "#e#" __z", "__x, __y, __z">,
    Width<4, "x, y, z, w", e#" __x, "#e#" __y, "#e#" __z, "#e#" __w", "__x, __y, __z, __w">];
}

let header = HipHeader, when = HipDialect in {
  def : Declarations<"devhdr/defs/hip/vectors/hip-native.h",
                     ["__devhdr_native", "HIP_vector_base", "__devhdr_only_if", "__devhdr_places"]>;
  let when = And<[Hip6, Not<AsHipRtc>]> in
    def : Fragment<"devhdr/defs/hip/vectors/hip-6-base.h", ["HIP_vector_base"]>;
  let when = And<[Hip6, AsHipRtc]> in
    foreach width = Widths<"">.all in
      def : Fragment<"devhdr/defs/hip/hiprtc/6-vector-base.h", ["HIP_vector_base"], (with width.count:$Count,
                     width.members:$Members, !interleave(!listsplat("__all", width.count), ", "):$Repeated)>;
  let when = Hip6, declares = ["__devhdr_elements"] in
    def : Code<[{
      template <class __V> constexpr auto __devhdr_elements(__V &__whole) -> decltype((__whole.data)) {
        return __whole.data;
      }
    }]>;
  let when = Hip7 in
    def : Fragment<"devhdr/defs/hip/vectors/hip-7-base.h",
                   ["HIP_vector_base", "get_native_vector", "__devhdr_elements"]>;
  let when = AddsToHip in
    def : Fragment<"devhdr/defs/hip/vectors/hip-vector.h", ["HIP_vector_type"]>;
  let when = AsHipRtc in
    def : Fragment<"devhdr/defs/hip/hiprtc/vector.h", ["HIP_vector_type"]>;
  let when = Hip7, declares = ["make_vector_type"] in
    def : Code<[{
      template <class __T, unsigned __n> constexpr HIP_vector_type<__T, __n> make_vector_type(__T __each) {
        return HIP_vector_type<__T, __n>::__from(__each);
      }
    }]>;
}

class PlainVector<string name, Scalar element, Width width, int bytes, Condition condition = Always>
    : Fragment<"devhdr/defs/hip/vectors/"#!if(!ge(bytes, 16), "cuda-wide-vector.h", "cuda-vector.h"), [name],
               (with name:$Name, element:$Element, width.members:$Members, bytes:$Alignment)> {
  let header = HipHeader;
  let when = And<[CudaDialect, condition]>;
}

// As a template, it builds AMD's class only for a kernel that uses it.
class VectorMaker<string name, Width width, Condition condition, Manner manner = AsTemplate>
    : Code<!if(manner.isTemplate,
               "template <class __V = $Name> constexpr __V make_$Name($Parameters) { return __V{$Arguments}; }",
               "__devhdr_inline $Name make_$Name($Parameters) { return $Name{$Arguments}; }")> {
  let header = HipHeader;
  let when = And<[condition, manner.holds]>;
  let declares = ["make_"#name];
  let textArguments = (with name:$Name, width.parameters:$Parameters, width.arguments:$Arguments);
}

// CUDA's alignment for each width, by the size of an element.
defvar Bytes1 = [1, 2, 1, 4];
defvar Bytes2 = [2, 4, 2, 8];
defvar Bytes4 = [4, 8, 4, 16];
defvar Bytes8 = [8, 16, 8, 16];
defvar VectorPlaces = [0, 1, 2, 3];

multiclass Vectors<string stem, Scalar element, list<int> alignments, string onAMD = element.cName,
                   Condition condition = Always> {
  foreach i = VectorPlaces in {
    defvar width = Widths<element.cName>.all[i];
    let header = HipHeader, when = HipDialect in
      def : Typedef<stem#width.count, CxxType<"HIP_vector_type<"#onAMD#", "#width.count#">">>;
    def : PlainVector<stem#width.count, element, width, alignments[i], condition>;
  }
  foreach manner = Manners in
    foreach width = Widths<element.cName>.all in
      def : VectorMaker<stem#width.count, width, Always, manner>;
}

// From CUDA 13 a name can say how four elements of 8 bytes are aligned.
multiclass WideVectors<string stem, Scalar element, Condition condition = Always> {
  defm : Vectors<stem, element, Bytes8, condition = condition>;
  defvar four = Widths<element.cName>.all[3];
  foreach alignment = [16, 32] in {
    def : PlainVector<stem#"4_"#alignment#"a", element, four, alignment>;
    def : VectorMaker<stem#"4_"#alignment#"a", four, CudaDialect>;
  }
}

// Windows has a long of 4 bytes.
multiclass LongVectors<string stem, Scalar element> {
  defvar hasWideLong = AtLeast<"__SIZEOF_LONG__", 8>;
  foreach i = VectorPlaces in {
    defvar width = Widths<element.cName>.all[i];
    def : PlainVector<stem#width.count, element, width, Bytes4[i], Not<hasWideLong>>;
  }
  defm : WideVectors<stem, element, hasWideLong>;
}

defm : Vectors<"char", SChar, Bytes1, "char">;
defm : Vectors<"uchar", UChar, Bytes1>;
defm : Vectors<"short", Short, Bytes2>;
defm : Vectors<"ushort", UShort, Bytes2>;
defm : Vectors<"int", Int, Bytes4>;
defm : Vectors<"uint", UInt, Bytes4>;
defm : LongVectors<"long", CLong>;
defm : LongVectors<"ulong", CULong>;
defm : WideVectors<"longlong", LongLong>;
defm : WideVectors<"ulonglong", ULongLong>;
defm : Vectors<"float", Float, Bytes4>;
defm : WideVectors<"double", Double>;

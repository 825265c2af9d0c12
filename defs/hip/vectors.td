include "devhdr/defs/hip/header.td"

def : Topic<"Vector types">;

// "x, y", each after `prefix`.
class Members<int width, string prefix = ""> {
  string text = !interleave(!foreach(i, !range(width), prefix#!substr("xyzw", i, 1)), ", ");
}

class VectorStruct<string name, string element, int width, int alignment>
    : Code<"struct alignas("#alignment#") "#name#" { "#element#" "#Members<width>.text#"; };"> {
  let declares = [name];
}

class VectorMaker<string name, string element, int width>
    : Code<"__host__ __device__ constexpr "#name#" make_"#name#"("#
           Members<width, element#" __">.text#") {\n  return {"#Members<width, "__">.text#"};\n}"> {
  let declares = ["make_"#name];
}

multiclass Vectors<string stem, string element, int bytes, Condition condition = Always> {
  foreach width = 1...4 in let header = HipHeader, when = condition in {
    defvar alignment = !if(!eq(width, 3), bytes, !mul(bytes, width));
    // To match the host's layout: CUDA aligns nothing to more than 16 bytes.
    if !le(alignment, 16) then {
      def : VectorStruct<stem#width, element, width, alignment>;
    } else {
      let when = And<[condition, IsNVPTX]> in def : VectorStruct<stem#width, element, width, 16>;
      let when = And<[condition, Not<IsNVPTX>]> in def : VectorStruct<stem#width, element, width, alignment>;
    }
    def : VectorMaker<stem#width, element, width>;
  }
}

defm : Vectors<"char", "signed char", 1>;
defm : Vectors<"uchar", "unsigned char", 1>;
defm : Vectors<"short", "short", 2>;
defm : Vectors<"ushort", "unsigned short", 2>;
defm : Vectors<"int", "int", 4>;
defm : Vectors<"uint", "unsigned", 4>;
foreach long = [["long", "long"], ["ulong", "unsigned long"]] in {
  defm : Vectors<long[0], long[1], 8, AtLeast<"__SIZEOF_LONG__", 8>>;
  defm : Vectors<long[0], long[1], 4, Not<AtLeast<"__SIZEOF_LONG__", 8>>>;
}
defm : Vectors<"longlong", "long long", 8>;
defm : Vectors<"ulonglong", "unsigned long long", 8>;
defm : Vectors<"float", "float", 4>;
defm : Vectors<"double", "double", 8>;

// The classes. Each vendor's has other constructors and conversions, and so leads to other overloads.
include "devhdr/defs/hip/half/amd-classes.td"
include "devhdr/defs/hip/vectors.td"

// A conversion between the class and `type`, by `function`.
class Cast16<string type, string function> {
  string other = type;
  string by = function;
}

// A class that lists its conversions one by one, as all but AMD's __half do. They call functions that need the class
// complete, so they are defined apart.
multiclass ListedClass<Format f, string name, Condition target, Condition converts,
                       Header declaredIn, Header definedIn, string more = "", string morePair = ""> {
  defvar integers = [Cast16<"short", "short">, Cast16<"unsigned short", "ushort">,
                     Cast16<"int", "int">, Cast16<"unsigned", "uint">,
                     Cast16<"long", "ll">, Cast16<"unsigned long", "ull">,
                     Cast16<"long long", "ll">, Cast16<"unsigned long long", "ull">];
  defvar bytes = [Cast16<"char", "char">, Cast16<"signed char", "char">, Cast16<"unsigned char", "uchar">];
  defvar from = [Cast16<"float", f.narrow>, Cast16<"double", "__double2"#f.word>]#
                !foreach(c, integers, Cast16<c.other, "__"#c.by#"2"#f.word#"_rn">);
  defvar to = [Cast16<"float", f.widen>]#
              !foreach(c, bytes#integers, Cast16<c.other, "__"#f.word#"2"#c.by#"_rz">);
  // NVIDIA has no assignment from long, which makes that ambiguous.
  defvar assigned = !filter(c, from, !and(!ne(c.other, "long"), !ne(c.other, "unsigned long")));

  defvar conversions = !interleave(
    !foreach(c, from, "  __device__ inline CLASS("#c.other#");\n")#
    !foreach(c, assigned, "  __device__ inline CLASS &operator=("#c.other#");\n")#
    !foreach(c, to, "  __device__ inline operator "#c.other#"() const;\n"), "")#
    "  __device__ constexpr operator bool() const { return __x & 0x7fff; }\n"#more;
  defvar opening = [{struct CLASS_raw { unsigned short x; };
struct alignas(4) CLASS2_raw { unsigned short x, y; };

struct CLASS {
  CLASS() = default;
  __device__ constexpr CLASS(const CLASS_raw &__raw) : __x(__raw.x) {}
  __device__ CLASS &operator=(const CLASS_raw &__raw) { __x = __raw.x; return *this; }
  __device__ volatile CLASS &operator=(const CLASS_raw &__raw) volatile { __x = __raw.x; return *this; }
  __device__ volatile CLASS &operator=(const volatile CLASS_raw &__raw) volatile { __x = __raw.x; return *this; }
  __device__ operator CLASS_raw() const { return {__x}; }
  __device__ operator CLASS_raw() const volatile { return {__x}; }
}];
  defvar closing = [{
protected:
  unsigned short __x;
};

struct alignas(4) CLASS2 {
  CLASS x, y;
  CLASS2() = default;
  __device__ constexpr CLASS2(const CLASS &__low, const CLASS &__high) : x(__low), y(__high) {}
  __device__ CLASS2(const CLASS2_raw &__raw) { *this = __raw; }
  __device__ CLASS2 &operator=(const CLASS2_raw &__raw) { return *this = __builtin_bit_cast(CLASS2, __raw); }
  __device__ operator CLASS2_raw() const { return __builtin_bit_cast(CLASS2_raw, *this); }
}]#morePair#"};";

  foreach with = [true, false] in
    if !or(with, !ne(converts, Always)) then
      def : Code<!subst("CLASS", name, opening#!if(with, conversions, "")#closing)> {
        let header = declaredIn;
        let when = And<[target, !if(with, converts, Not<converts>)]>;
        let declares = [name, name#"2", name#"_raw", name#"2_raw"];
      }

  def : Code<!subst("CLASS", name, !interleave(
    !foreach(c, from, "__device__ inline CLASS::CLASS("#c.other#" __a) : CLASS("#c.by#"(__a)) {}")#
    !foreach(c, assigned, "__device__ inline CLASS &CLASS::operator=("#c.other#" __a) { return *this = CLASS(__a); }")#
    !foreach(c, to, "__device__ inline CLASS::operator "#c.other#"() const { return "#c.by#"(*this); }"), "\n"))> {
    let header = definedIn;
    let when = And<[target, converts]>;
    let keptWith = [name, name#"2"];
  }
}

let header = HalfHeader, when = IsNVPTX, keptWith = ["__half", "__half2", "__half_raw", "__half2_raw"] in
  def : Code<"struct __nv_bfloat16;">;
defm : ListedClass<Binary16, "__half", IsNVPTX, Not<Defined<"__CUDA_NO_HALF_CONVERSIONS__">>,
                   HalfHeader, HalfAdditionsHeader, "  __device__ inline explicit __half(__nv_bfloat16);\n">;

defm : ListedClass<Bfloat16, "__nv_bfloat16", IsNVPTX, Not<Defined<"__CUDA_NO_BFLOAT16_CONVERSIONS__">>,
                   Bfloat16Header, Bfloat16Header, [{  __device__ explicit __nv_bfloat16(__half __a) : __nv_bfloat16(__half2float(__a)) {}
}]>;
defm : ListedClass<Bfloat16, "__hip_bfloat16", IsAMDGPU, Always, Bfloat16Header, Bfloat16Header, "",
                   "  __device__ operator float2() const { return {(float)x, (float)y}; }\n">;

class OtherName<Header into, string name, string aliased, Condition condition = Always>
    : Typedef<name, CxxType<aliased>> {
  let header = into;
  let when = condition;
}

defvar WantsHalf = Or<[And<[IsAMDGPU, Not<Defined<"HIP_NO_HALF">>]>, And<[IsNVPTX, Not<Defined<"CUDA_NO_HALF">>]>]>;
foreach tag = ["", "2"] in {
  def : OtherName<HalfHeader, "half"#tag, "__half"#tag, WantsHalf>;
  foreach ending = [tag, tag#"_raw"] in
    def : OtherName<Bfloat16Header, "__hip_bfloat16"#ending, "__nv_bfloat16"#ending, IsNVPTX>;
}

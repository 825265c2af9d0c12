// The classes. Each dialect's have other constructors and conversions, and so lead to other overloads.
// Kernels move them as integers and vectors, so all may alias; a union does so by itself.
include "devhdr/defs/hip/half/functions.td"
include "devhdr/defs/hip/vectors.td"

def : Topic<"Types">;

class ClassNames<string name> { list<string> all = [name, name#"2", name#"_raw", name#"2_raw"]; }

let header = HalfHeader, when = HipDialect in {
  def : Fragment<"devhdr/defs/hip/half/hip-half.h", ["__half", "__half_raw", "__devhdr_as_is", "__devhdr_unconverted"]>;
  def : Code<"typedef _Float16 _Float16_2 __attribute__((__ext_vector_type__(2)));"> { let declares = ["_Float16_2"]; }
  def : Fragment<"devhdr/defs/hip/half/hip-half2.h", ["__half2", "__half2_raw"]>;
}

// A constructor of the class `name` that calls a function, which needs the class complete.
class ConstructorBy<string name, string from, string expression>
    : Code<"__device__ inline $Class::$Class($From __a) : __x($Value.__x) {}"> {
  let textArguments = (with name:$Class, from:$From, expression:$Value);
}

let header = Bfloat16Header, when = Hip7, declares = ["__bf16_2"] in
  def : Code<"typedef __bf16 __bf16_2 __attribute__((__ext_vector_type__(2)));">;
let header = Bfloat16Header, when = HipDialect in {
  def : Fragment<"devhdr/defs/hip/half/hip-bf16.h", ClassNames<"__hip_bfloat16">.all>;
  def : ConstructorBy<"__hip_bfloat16", "float", "__float2bfloat16(__a)">;
  def : ConstructorBy<"__hip_bfloat16", "double", "__double2bfloat16(__a)">;
}
let header = Bfloat16Header, when = AddsToHip in {
  def : ConstructorBy<"__hip_bfloat16", "long long", "__ll2bfloat16_rn(__a)">;
  def : ConstructorBy<"__hip_bfloat16", "unsigned long long", "__ull2bfloat16_rn(__a)">;
}

// The macro `noConversions` takes away all conversions. One is from `other`, the class of the other format.
multiclass CudaClass<Format f, string name, string other, string noConversions> {
  defvar words = !con(f.words, (with name:$Class, other:$Other, noConversions:$NoConversions));
  let header = f.header, when = CudaDialect in
    def : Fragment<"devhdr/defs/hip/half/cuda-class.h", ClassNames<name>.all, words>;
  let when = And<[CudaDialect, Not<Defined<noConversions>>]> in {
    let header = f.additions in
      def : Fragment<"devhdr/defs/hip/half/cuda-conversions.h", [], words>;
    // It stands apart because NVIDIA's cuda_bf16.h, which their cuda_fp8.h includes, defines it too.
    let header = Bfloat16Header in
      def : ConstructorBy<name, other, name#"(__devhdr_widen(__a))">;
  }
}

let header = HalfHeader, when = CudaDialect in
  def : Code<"struct __nv_bfloat16;">;
defm : CudaClass<Binary16, "__half", "__nv_bfloat16", "__CUDA_NO_HALF_CONVERSIONS__">;
defm : CudaClass<Bfloat16, "__nv_bfloat16", "__half", "__CUDA_NO_BFLOAT16_CONVERSIONS__">;

class OtherName<Header into, string name, string aliased, Condition condition = Always>
    : Typedef<name, CxxType<aliased>> {
  let header = into;
  let when = condition;
}

defvar WantsHalf = Or<[And<[HipDialect, Not<Defined<"HIP_NO_HALF">>]>,
                       And<[CudaDialect, Not<Defined<"CUDA_NO_HALF">>]>]>;
foreach tag = ["", "2"] in {
  def : OtherName<HalfHeader, "half"#tag, "__half"#tag, WantsHalf>;
  foreach ending = [tag, tag#"_raw"] in
    def : OtherName<Bfloat16Header, "__hip_bfloat16"#ending, "__nv_bfloat16"#ending, CudaDialect>;
}

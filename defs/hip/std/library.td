// The little of the C++ library that hipRTC or NVRTC predefines, and what the language needs at run time.
include "devhdr/defs/hip/c/library.td"

def : Topic<"From the C++ library">;

// `numbers` is the folder of the traits that classify them.
multiclass Traits<string numbers> {
  def : Declarations<"devhdr/defs/hip/std/traits.h",
                     ["integral_constant", "bool_constant", "true_type", "false_type", "enable_if", "is_same"]>;
  def : Declarations<"devhdr/defs/hip/"#numbers#"/number-traits.h",
                     ["is_integral", "is_floating_point", "is_arithmetic", "is_signed"]>;
}
class Trait<string name, string parameters, string arguments>
    : Code<"template <"#parameters#">\nstruct "#name#" : integral_constant<bool, __"#name#"("#arguments#")> {};"> {
  let declares = [name];
}
class IsScalar : Trait<"is_scalar", "class __T", "__T">;
class IsConvertible : Trait<"is_convertible", "class __T, class __U", "__T, __U">;
class HalfIsReal : Code<"template <> struct is_floating_point<_Float16> : true_type {};"> {
  let declares = ["is_floating_point"];
}

let header = HipHeader in {
  let when = Not<AsHipRtc> in
    def : Fragment<"devhdr/defs/hip/std/namespace.h", ["std"]>;
  let inNamespace = "__devhdr_std", uses = ["std"], when = Not<AsHipRtc> in {
    defm : Traits<"std">;
    def : IsScalar;
    def : IsConvertible;
    let when = And<[Not<Defined<"DEVHDR_NO_MOVE_FORWARD">>, Not<AsHipRtc>]> in
      def : Declarations<"devhdr/defs/hip/std/utility.h", ["move", "forward"]>;
  }

  let when = AsHipRtc in {
    def : Declarations<"devhdr/defs/hip/hiprtc/numbers.h", ["__devhdr_is_integer", "__devhdr_is_number"]>;
    def : Fragment<"devhdr/defs/hip/hiprtc/namespace.h", ["std"]>;
  }
  // hipRTC 6 has the traits in std itself too, where a kernel can specialise them. hipRTC 7 has none there.
  let when = And<[AsHipRtc, Hip6, Not<Defined<"__HIP_NO_STD_DEFS__">>]>, inNamespace = "std" in {
    defm : Traits<"hiprtc">;
    def : IsScalar;
    def : IsConvertible;
    def : HalfIsReal;
  }
  let when = AsHipRtc, inNamespace = "__hip_internal" in
    defm : Traits<"hiprtc">;
  let when = And<[AsHipRtc, Hip7]>, inNamespace = "__hip_internal" in {
    def : IsConvertible;
    def : HalfIsReal;
  }

  let when = HipDialect in
    def : Fragment<"devhdr/defs/hip/std/hip-internal.h", ["__hip_internal"]>;
  let when = Hip7, inNamespace = "__hip_internal" in
    def : Declarations<"devhdr/defs/hip/std/hip-7-internal.h", [
      "size_t", "type_identity", "remove_cv", "add_lvalue_reference", "add_rvalue_reference", "declval", "is_void",
      "alignment_of", "integer_sequence", "index_sequence", "make_index_sequence"]>;

  // Kernels for hipRTC include or define it themselves.
  let when = And<[CudaDialect, Not<Defined<"_INITIALIZER_LIST">>, Not<Defined<"_LIBCPP_INITIALIZER_LIST">>,
                  Not<Defined<"DEVHDR_NO_INITIALIZER_LIST">>]>,
      essential = true in
    def : Fragment<"devhdr/defs/hip/std/initializer-list.h", ["initializer_list"]>;

  // A source that needs one of these has the keyword. In hipRTC, new and delete fail to link.
  def : Fragment<"devhdr/defs/hip/std/virtual.h", ["virtual"]>;
  let when = Not<AsHipRtc> in {
    def : Fragment<"devhdr/defs/hip/std/new.h", ["new"]>;
    def : Fragment<"devhdr/defs/hip/std/delete.h", ["delete", "virtual"]>;
  }
  let when = And<[Defined<"__cpp_aligned_new">, Not<AsHipRtc>]> in
    def : Fragment<"devhdr/defs/hip/std/aligned-new.h", ["new", "delete", "virtual", "align_val_t"]>;
}

defm : Primitives<"aligned-heap.h", ["__devhdr_aligned_malloc", "__devhdr_aligned_free"]>;
let when = CudaDialect in
  def : Function<"__nv_aligned_device_malloc", CPointer<Void>, (ins Size:$bytes, Size:$alignment), [
    Returns<[NVPTX], "__devhdr_aligned_malloc($bytes, $alignment)">]>;

def : Topic<"What Clang calls for complex numbers">;

// A source that needs it has one of the words for such a type.
class ComplexCall<string name, string real, string operation>
    : Fragment<"devhdr/defs/hip/std/complex-call.h", ["_Complex", "__complex", "__complex__", "complex"],
               (with name:$Name, real:$Real, operation:$Operation)>;

let header = HipHeader, when = Not<AsHipRtc> in {
  def : Fragment<"devhdr/defs/hip/std/complex.h", ["__devhdr_complex"]>;
  def : ComplexCall<"__mulsc3", "float", "__product">;
  def : ComplexCall<"__muldc3", "double", "__product">;
  def : ComplexCall<"__divsc3", "float", "__quotient">;
  def : ComplexCall<"__divdc3", "double", "__quotient">;
}

// The little of the C++ library that hipRTC or NVRTC predefines, and what the language needs at run time.
include "devhdr/defs/hip/c/library.td"

def : Topic<"From the C++ library">;

class Traits : Declarations<"devhdr/defs/hip/std/traits.h", [
  "integral_constant", "bool_constant", "true_type", "false_type", "enable_if", "is_integral", "is_floating_point",
  "is_arithmetic", "is_signed", "is_scalar", "is_same", "is_convertible"]>;

let header = HipHeader in {
  let when = Not<AsHipRtc> in
    def : Fragment<"devhdr/defs/hip/std/namespace.h", ["std"]>;
  let inNamespace = "__devhdr_std", uses = ["std"] in {
    def : Traits;
    let when = And<[Not<Defined<"DEVHDR_NO_MOVE_FORWARD">>, Not<AsHipRtc>]> in
      def : Declarations<"devhdr/defs/hip/std/utility.h", ["move", "forward"]>;
  }

  // hipRTC 6 has the traits in std itself, where a kernel can specialise them. hipRTC 7 has none there.
  let when = AsHipRtc in
    def : Fragment<"devhdr/defs/hip/hiprtc/namespace.h", ["std"]>;
  let when = And<[AsHipRtc, Hip6, Not<Defined<"__HIP_NO_STD_DEFS__">>]>, inNamespace = "std" in
    def : Traits;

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

  // A source that needs one of these has the keyword.
  def : Fragment<"devhdr/defs/hip/std/new.h", ["new"]>;
  def : Fragment<"devhdr/defs/hip/std/delete.h", ["delete", "virtual"]>;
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

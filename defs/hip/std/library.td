// The little of the C++ library that hipRTC or NVRTC predefines, and what the language needs at run time.
include "devhdr/defs/hip/c/library.td"

def : Topic<"From the C++ library">;

let header = HipHeader in {
  def : Fragment<"devhdr/defs/hip/std/namespace.h", ["std"]>;

  let inNamespace = "__devhdr_std", uses = ["std"] in {
    def : Declarations<"devhdr/defs/hip/std/traits.h", [
      "integral_constant", "bool_constant", "true_type", "false_type", "enable_if", "is_integral", "is_floating_point",
      "is_arithmetic", "is_signed", "is_scalar", "is_same", "is_convertible"]>;
    def : Declarations<"devhdr/defs/hip/std/utility.h", ["move", "forward"]>;
  }

  let when = HipDialect in
    def : Fragment<"devhdr/defs/hip/std/hip-internal.h", ["__hip_internal"]>;

  // Kernels for hipRTC include or define it themselves.
  let when = And<[CudaDialect, Not<Defined<"_INITIALIZER_LIST">>, Not<Defined<"_LIBCPP_INITIALIZER_LIST">>]>,
      essential = true in
    def : Fragment<"devhdr/defs/hip/std/initializer-list.h", ["initializer_list"]>;

  // A source that needs one of these has the keyword.
  def : Fragment<"devhdr/defs/hip/std/new.h", ["new"]>;
  def : Fragment<"devhdr/defs/hip/std/delete.h", ["delete", "virtual"]>;
}

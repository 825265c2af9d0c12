include "devhdr/defs/opencl/vendor/extensions.td"

def : Topic<"Macros that follow from the features">;

let when = Not<HasImages> in
  def : Code<"#undef __IMAGE_SUPPORT__">;

// Clang's built-in table tests these three.
let when = Not<Claimed<__opencl_c_generic_address_space>> in
  def __opencl_c_named_address_space_builtins : Constant<"1">;
// HasSubGroups without its version test, which every compile would pay for.
let when = Or<[cl_khr_subgroups, Claimed<__opencl_c_subgroups>, cl_intel_subgroups]> in
  def __opencl_subgroup_builtins : Constant<"1">;
let when = And<[ClangFrom<23>,
                Or<[cl_khr_depth_images,
                    And<[CL3_0, Not<Overridden<cl_khr_depth_images>>]>]>]> in
  def __opencl_depth_image_builtins : Constant<"1">;

// Its name for the type that needs no extension behind a pointer.
def __half : Constant<"half">;

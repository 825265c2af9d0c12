// The Khronos and multi-vendor extensions that a kernel can see. `impliedBy`
// follows the OpenCL API specification, "Required OpenCL extensions".

include "devhdr/defs/opencl/features.td"

// Before Clang 23, an extension's macro waits for a language version.
class KnownFrom<int clang, Language from>
    : Or<[And<[ClangFrom<clang>, from]>, ClangFrom<23>]>;

let owner = FrontEndOwned, knownToClang = Always in {
  def cl_khr_fp16 : Extension<"Half precision">;
  def cl_khr_fp64 : Extension<"Double precision"> {
    let sameAs = __opencl_c_fp64;
  }
  def cl_khr_3d_image_writes : Extension<"Writes to 3D images"> {
    let sameAs = __opencl_c_3d_image_writes;
    let impliedBy = CL2_0WithImages;
    let typesExistIf = HasImages;
  }
  let typesExistIf = __opencl_c_int64 in {
    def cl_khr_int64_base_atomics
        : Extension<"64-bit atomic add, subtract and exchange">;
    def cl_khr_int64_extended_atomics
        : Extension<"64-bit atomic minimum, maximum and bit operations">;
  }
  def cl_khr_subgroups : Extension<"Sub-groups"> {
    let knownToClang = KnownFrom<14, CL2_0>;
    let impliedBy = And<[Not<CL3_0>, Claimed<__opencl_c_subgroups>]>;
  }
  def cl_khr_gl_msaa_sharing : Extension<"Multi-sample images"> {
    let knownToClang = Or<[CL1_2, ClangFrom<22>]>;
    let typesExistIf = HasImages;
  }
}

let knownToClang = Always, impliedBy = CL1_1 in {
  def cl_khr_byte_addressable_store : Extension<"Stores of less than 32 bits">;
  def cl_khr_global_int32_base_atomics : Extension<"atom_add and its kin on global memory">;
  def cl_khr_global_int32_extended_atomics : Extension<"atom_min and its kin on global memory">;
  def cl_khr_local_int32_base_atomics : Extension<"atom_add and its kin on local memory">;
  def cl_khr_local_int32_extended_atomics : Extension<"atom_min and its kin on local memory">;
}

def cles_khr_int64 : Extension<"64-bit integers in the embedded profile"> {
  let needs = [__opencl_c_int64];
  let knownToClang = KnownFrom<14, CL1_1>;
}

// Images

def cl_khr_depth_images : Extension<"Depth images"> {
  let knownToClang = KnownFrom<14, CL1_2>;
  let coreIn = OnlyCL2_0;
  let impliedBy = CL2_0WithImages;
  let typesExistIf = HasImages;
}
let knownToClang = KnownFrom<14, CL2_0>, typesExistIf = HasImages in {
  def cl_khr_mipmap_image : Extension<"Reads and queries of mipmapped images">;
  def cl_khr_mipmap_image_writes : Extension<"Writes to mipmapped images"> {
    let needs = [cl_khr_mipmap_image];
  }
  def cl_khr_srgb_image_writes : Extension<"Writes to sRGB images">;
}

// One that the base header claimed for SPIR until Clang 22 took it over.
class SPIRExtension<string summary, int firstClang = 14> : Extension<summary> {
  let claimedIn = ClaimedForSPIR<firstClang>;
  let knownToClang = KnownFrom<22, CL2_0>;
}
class SPIRFeature<string summary, list<Feature> partOf, int firstClang = 14>
    : Feature<summary> {
  let needs = partOf;
  let claimedIn = ClaimedForSPIR<firstClang>;
  let knownToClang = And<[ClangFrom<22>, CL2_0]>;
}

let typesExistIf = HasImages in {
  def __opencl_c_ext_image_raw10_raw12
      : SPIRFeature<"RAW10 and RAW12 images", [], 18>;
  def __opencl_c_ext_image_unorm_int_2_101010
      : SPIRFeature<"Images of 2, 10, 10 and 10 bits", [], 20>;
  def __opencl_c_ext_image_unsigned_10x6_12x4_14x2
      : SPIRFeature<"Images of 10, 12 or 14 bits padded to 16", [], 21>;
}

// Sub-groups and integers

def cl_khr_subgroup_non_uniform_vote
    : SPIRExtension<"Votes and election in divergent sub-groups">;
def cl_khr_subgroup_ballot : SPIRExtension<"Sub-group ballots">;
def cl_khr_subgroup_non_uniform_arithmetic
    : SPIRExtension<"Scans and reductions in divergent sub-groups">;
def cl_khr_subgroup_clustered_reduce
    : SPIRExtension<"Reductions over parts of a sub-group">;
def cl_khr_subgroup_named_barrier
    : Extension<"Barriers for some sub-groups, in SPIR-V"> {
  let knownToClang = KnownFrom<22, CL2_0>;
}

let coreIn = CL3_1, impliedBy = CL3_1 in {
  def cl_khr_subgroup_extended_types
      : SPIRExtension<"Small and vector types in sub-group functions">;
  def cl_khr_subgroup_shuffle : SPIRExtension<"Sub-group shuffles">;
  def cl_khr_subgroup_shuffle_relative
      : SPIRExtension<"Sub-group shuffles up and down">;
  def cl_khr_subgroup_rotate : SPIRExtension<"Sub-group rotation", 15>;
  def cl_khr_extended_bit_ops : SPIRExtension<"Bit fields and bit reversal">;
  def cl_khr_integer_dot_product : SPIRExtension<"Integer dot products">;
}

def __opencl_c_integer_dot_product_input_4x8bit
    : SPIRFeature<"Dot products of char4", [cl_khr_integer_dot_product]> {
  // It is optional in 3.1, so it follows the flags where Clang predefines it.
  let claimedIn = Or<[ClaimedForSPIR<14>, And<[CL3_1, Not<IsSPIR>]>]>;
}
def __opencl_c_integer_dot_product_input_4x8bit_packed
    : SPIRFeature<"Dot products of bytes packed in a uint", [cl_khr_integer_dot_product]> {
  let claimedIn = Or<[ClaimedForSPIR<14>, CL3_1]>;
  let requiredIn = CL3_1;
  let impliedBy = Claimed<cl_khr_integer_dot_product>;
}

// Floating-point atomics

def cl_ext_float_atomics : SPIRExtension<"Floating-point atomics"> {
  let since = CL2_0;
}

// `forAtomicType` is what else its atomic type needs.
class FloatAtomics<string summary, list<Feature> precision, list<Feature> forAtomicType = []>
    : SPIRFeature<summary, [cl_ext_float_atomics]#precision> {
  let since = CL2_0;
  let claimedIn = ClaimedForSPIR<14>;
  let typesExistIf = And<!listconcat(precision, forAtomicType)>;
}

foreach space = ["global", "local"] in {
  def __opencl_c_ext_fp16_#space#_atomic_load_store
      : FloatAtomics<"Atomic load and store of "#space#" half", [cl_khr_fp16]>;
  foreach operation = ["add", "min_max"] in {
    defvar what = "Atomic "#!subst("_", " and ", operation)#" on "#space;
    def __opencl_c_ext_fp16_#space#_atomic_#operation
        : FloatAtomics<what#" half", [cl_khr_fp16]>;
    def __opencl_c_ext_fp32_#space#_atomic_#operation
        : FloatAtomics<what#" float", []>;
    def __opencl_c_ext_fp64_#space#_atomic_#operation
        : FloatAtomics<what#" double", [cl_khr_fp64], [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]>;
  }
}

// Clocks

def cl_khr_kernel_clock : SPIRExtension<"Clocks that a kernel can read", 19>;
class Clock<string scope> : SPIRFeature<"A clock shared by the "#scope, [cl_khr_kernel_clock], 19>;
def __opencl_c_kernel_clock_scope_device : Clock<"device">;
def __opencl_c_kernel_clock_scope_work_group : Clock<"work-group">;
def __opencl_c_kernel_clock_scope_sub_group : Clock<"sub-group">;

// No Clang knows these: define the macro to turn one on.

def cl_khr_work_group_uniform_arithmetic
    : Extension<"Work-group products and bit operations"> {
  let since = CL2_0;
}
def cl_khr_extended_async_copies : Extension<"2D and 3D asynchronous copies">;
def cl_khr_async_work_group_copy_fence
    : Extension<"Ordering of asynchronous copies">;
def cl_khr_device_enqueue_local_arg_types
    : Extension<"Typed local pointers as arguments of enqueued blocks">;
def cl_khr_select_fprounding_mode
    : Extension<"A pragma that selects the rounding mode">;
def cl_khr_expect_assume : Extension<"Hints of expected values and assumptions">;
def cl_khr_initialize_memory : Extension<"Local and private memory start initialised">;

// The features of these names do not need them, since Clang claims only the features.
let typesExistIf = HasImages in {
  def cl_ext_image_raw10_raw12 : Extension<"RAW10 and RAW12 images, as an extension">;
  def cl_ext_image_unorm_int_2_101010 : Extension<"Images of 2, 10, 10 and 10 bits, as an extension">;
  def cl_ext_image_unsigned_10x6_12x4_14x2 : Extension<"Images of 10, 12 or 14 bits padded to 16, as an extension">;
}

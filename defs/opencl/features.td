// OpenCL C specification, "Optional functionality": the features of 3.0.

include "devhdr/defs/targets.td"

// Up to Clang 21 the base header claims features for SPIR, from the release
// that introduced each. Later ones define them in the compiler.
class ClaimedForSPIR<int firstClang, Language from = CL2_0>
    : And<[ClangBefore<22>, IsSPIR, from, ClangFrom<firstClang>]>;

// One that OpenCL C 2.0 requires. `inCompiler` is the first Clang whose
// `-cl-ext=` reaches it in 3.0.
class CoreFeature<string summary, int inCompiler = 14,
                  Condition in3_0 = Never> : Feature<summary> {
  let since = CL2_0;
  let requiredIn = OnlyCL2_0;
  let knownToClang =
      Or<[And<[CL3_0, ClangFrom<inCompiler>]>, And<[CL2_0, ClangFrom<22>]>]>;
  // From Clang 22 the compiler has the macro in 2.0, but not on every target.
  let claimedIn = Or<[OnlyCL2_0, in3_0]>;
}

let owner = FrontEndOwned in {
  def __opencl_c_generic_address_space
      : CoreFeature<"The generic address space">;
  def __opencl_c_program_scope_global_variables
      : CoreFeature<"Global variables at program scope">;
  def __opencl_c_pipes : CoreFeature<"Pipes"> {
    let needs = [__opencl_c_generic_address_space];
  }
  def __opencl_c_device_enqueue : CoreFeature<"Kernels that enqueue kernels"> {
    let needs = [
      __opencl_c_generic_address_space,
      __opencl_c_program_scope_global_variables
    ];
  }
  // 2.0 lets a device do without them, but Clang has no flag for that.
  def __opencl_c_images : CoreFeature<"Images and samplers"> {
    let requiredIn = Never;
    let impliedBy = OnlyCL2_0;
    let macroOnlyIn = Not<CL3_0>;
    let alsoDefines = ["__IMAGE_SUPPORT__"];
  }

  let since = CL3_0, knownToClang = CL3_0 in {
    def __opencl_c_3d_image_writes : Feature<"Writes to 3D images"> {
      let needs = [__opencl_c_images];
    }
    def __opencl_c_fp64 : Feature<"Double precision">;
    def __opencl_c_subgroups : Feature<"Sub-groups"> {
      let requiredIn = CL3_1;
      let impliedBy = CL3_1;
      let claimedIn = CL3_1;
    }
  }
}

// What 2.0 adds to images is core for a device that has them.
def CL2_0WithImages : And<[OnlyCL2_0, Claimed<__opencl_c_images>]>;

// Clang's header claims it for SPIR even where `-cl-ext=` took the keyword away.
def __opencl_c_read_write_images
    : CoreFeature<"Images that one kernel reads and writes"> {
  let owner = JointlyOwned;
  let needs = [__opencl_c_images];
  let requiredIn = CL2_0WithImages;
}
def __opencl_c_atomic_order_acq_rel
    : CoreFeature<"Acquire and release order for atomics">;
def __opencl_c_atomic_order_seq_cst
    : CoreFeature<"Sequentially consistent order for atomics", 14,
                  ClaimedForSPIR<14, CL3_0>>;
def __opencl_c_atomic_scope_device
    : CoreFeature<"Device scope for atomics", 22, ClaimedForSPIR<14, CL3_0>>;
def __opencl_c_atomic_scope_all_devices
    : CoreFeature<"Atomics across devices", 22, ClaimedForSPIR<14, CL3_0>>;
def __opencl_c_work_group_collective_functions
    : CoreFeature<"Work-group votes, scans and reductions", 22,
                  ClaimedForSPIR<15, CL3_0>>;

def __opencl_c_int64 : Feature<"64-bit integers"> {
  let owner = JointlyOwned;
  let isAlwaysPredefined = true;
  let impliedBy = Not<Defined<"__EMBEDDED_PROFILE__">>;
  let requiredIn = And<[Not<CL3_0>, Not<Defined<"__EMBEDDED_PROFILE__">>]>;
}

// Before 3.0 no macro of Clang's tells that a device has no images.
def HasImages : Or<[Claimed<__opencl_c_images>,
                    And<[Not<CL3_0>, Not<Overridden<__opencl_c_images>>]>]>;

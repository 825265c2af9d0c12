// What an import reads of a device. OpenCL API specification, "Querying devices".

include "devhdr/defs/opencl/base/limits.td"

def : DeviceQuery<"CL_DEVICE_NAME", 0x102B, QueryText>;
def : DeviceQuery<"CL_DEVICE_VERSION", 0x102F, QueryText>;
def : DeviceQuery<"CL_DEVICE_EXTENSIONS", 0x1030, QueryText>;
def : DeviceQuery<"CL_DEVICE_OPENCL_C_VERSION", 0x103D, QueryText>;
def : DeviceQuery<"CL_DEVICE_OPENCL_C_ALL_VERSIONS", 0x1066, QueryVersions>;
def : DeviceQuery<"CL_DEVICE_OPENCL_C_FEATURES", 0x106F, QueryVersions>;
let isDecisive = true in {
  def : DeviceQuery<"CL_DEVICE_PROFILE", 0x102E, QueryText>;
  def : DeviceQuery<"CL_DEVICE_IMAGE_SUPPORT", 0x1016, QueryBoolean>;
  def : DeviceQuery<"CL_DEVICE_ADDRESS_BITS", 0x100D, QueryNumber>;
}
def : DeviceQuery<"CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR", 0x1073, QueryBits> {
  let bitNames = ["CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR",
                  "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"];
  let extension = cl_khr_integer_dot_product;
}
def : DeviceQuery<"CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR", 0x1076, QueryBits> {
  let bitNames = ["CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR", "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR",
                  "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR"];
  let extension = cl_khr_kernel_clock;
}

// What a device reports outside its lists of extensions and features.

def : ClinfoRule<"CL_DEVICE_PROFILE", "FULL_PROFILE"> { let features = [__opencl_c_int64]; }
def : ClinfoRule<"CL_DEVICE_PROFILE", "EMBEDDED_PROFILE"> { let macros = [__EMBEDDED_PROFILE__]; }
def : ClinfoRule<"CL_DEVICE_EXTENSIONS", "cles_khr_int64"> { let features = [__opencl_c_int64]; }

def : ClinfoRule<"CL_DEVICE_IMAGE_SUPPORT", "CL_TRUE"> { let features = [__opencl_c_images]; }
def : ClinfoRule<"CL_DEVICE_IMAGE_SUPPORT", "CL_FALSE"> { let without = [__opencl_c_images]; }

def : ClinfoRule<"CL_DEVICE_ADDRESS_BITS", "32"> {
  let architectures = ["spir", "spirv32", "nvptx", "r600", "arm", "arm64_32", "thumb", "i386", "i486", "i586", "i686",
                       "hexagon", "loongarch32", "mips", "powerpc", "ppc", "riscv32", "tce", "wasm32"];
}
def : ClinfoRule<"CL_DEVICE_ADDRESS_BITS", "64"> {
  let architectures = ["spir64", "spirv64", "nvptx64", "amdgcn", "aarch64", "arm64", "x86_64", "loongarch64",
                       "mips64", "powerpc64", "ppc64", "riscv64", "s390x", "wasm64"];
}

def : ClinfoRule<"CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR", "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"> {
  let features = [__opencl_c_integer_dot_product_input_4x8bit];
}

foreach scope = ["device", "work_group", "sub_group"] in
  def : ClinfoRule<"CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR", "CL_DEVICE_KERNEL_CLOCK_SCOPE_"#!toupper(scope)#"_KHR"> {
    let features = [!cast<Feature>("__opencl_c_kernel_clock_scope_"#scope)];
  }

// cl_ext_float_atomics, "New API Enums". The bits for local memory start at 16.
class AtomicBits<string space> {
  list<string> names = !foreach(operation, ["LOAD_STORE", "ADD", "MIN_MAX"],
                                "CL_DEVICE_"#space#"_FP_ATOMIC_"#operation#"_EXT");
}
multiclass FloatAtomicsQuery<string precision, int number, string type, list<string> operations> {
  defvar property = "CL_DEVICE_"#precision#"_FP_ATOMIC_CAPABILITIES_EXT";
  def : DeviceQuery<property, number, QueryBits> {
    let bitNames = !listconcat(AtomicBits<"GLOBAL">.names, !listsplat("", 13), AtomicBits<"LOCAL">.names);
    let extension = cl_ext_float_atomics;
  }
  foreach space = ["global", "local"] in
    foreach operation = operations in
      def : ClinfoRule<property, !toupper("CL_DEVICE_"#space#"_FP_ATOMIC_"#operation#"_EXT")> {
        let features = [!cast<Feature>("__opencl_c_ext_"#type#"_"#space#"_atomic_"#operation)];
      }
}
defm : FloatAtomicsQuery<"SINGLE", 0x4231, "fp32", ["add", "min_max"]>;
defm : FloatAtomicsQuery<"DOUBLE", 0x4232, "fp64", ["add", "min_max"]>;
defm : FloatAtomicsQuery<"HALF", 0x4233, "fp16", ["load_store", "add", "min_max"]>;

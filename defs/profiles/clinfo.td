// What a device may report outside its lists of extensions and features.

include "devhdr/defs/opencl/base/limits.td"

class Reports<string property, string word, list<Feature> has> : ClinfoRule<"CL_DEVICE_"#property, word> {
  let features = has;
}

def : Reports<"IMAGE_SUPPORT", "CL_TRUE", [__opencl_c_images]>;
def : Reports<"PROFILE", "FULL_PROFILE", [__opencl_c_int64]>;
def : Reports<"EXTENSIONS", "cles_khr_int64", [__opencl_c_int64]>;
def : Reports<"PROFILE", "EMBEDDED_PROFILE", []> { let macros = [__EMBEDDED_PROFILE__]; }

defvar DotProducts = "INTEGER_DOT_PRODUCT_CAPABILITIES_KHR";
def : Reports<DotProducts, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR",
              [__opencl_c_integer_dot_product_input_4x8bit]>;
def : Reports<DotProducts, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR",
              [__opencl_c_integer_dot_product_input_4x8bit_packed]>;

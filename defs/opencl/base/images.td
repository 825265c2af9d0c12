include "devhdr/defs/opencl/extensions.td"

def : Topic<"Samplers, channel orders and channel data types">;

// OpenCL C specification, "Samplers".
def CLK_NORMALIZED_COORDS_FALSE : Constant<"0">;
def CLK_NORMALIZED_COORDS_TRUE : Constant<"1">;
def CLK_ADDRESS_NONE : Constant<"0">;
def CLK_ADDRESS_CLAMP_TO_EDGE : Constant<"2">;
def CLK_ADDRESS_CLAMP : Constant<"4">;
def CLK_ADDRESS_REPEAT : Constant<"6">;
def CLK_ADDRESS_MIRRORED_REPEAT : Constant<"8">;
def CLK_FILTER_NEAREST : Constant<"0x10">;
def CLK_FILTER_LINEAR : Constant<"0x20">;

// OpenCL C specification, "Built-in image query functions". The values are those of the host API's CL_ constants.
def CLK_R : Constant<"0x10B0">;
def CLK_A : Constant<"0x10B1">;
def CLK_RG : Constant<"0x10B2">;
def CLK_RA : Constant<"0x10B3">;
def CLK_RGB : Constant<"0x10B4">;
def CLK_RGBA : Constant<"0x10B5">;
def CLK_BGRA : Constant<"0x10B6">;
def CLK_ARGB : Constant<"0x10B7">;
def CLK_INTENSITY : Constant<"0x10B8">;
def CLK_LUMINANCE : Constant<"0x10B9">;
def CLK_Rx : Constant<"0x10BA">;
def CLK_RGx : Constant<"0x10BB">;
def CLK_RGBx : Constant<"0x10BC">;
def CLK_DEPTH : Constant<"0x10BD">;
def CLK_DEPTH_STENCIL : Constant<"0x10BE">;

def CLK_SNORM_INT8 : Constant<"0x10D0">;
def CLK_SNORM_INT16 : Constant<"0x10D1">;
def CLK_UNORM_INT8 : Constant<"0x10D2">;
def CLK_UNORM_INT16 : Constant<"0x10D3">;
def CLK_UNORM_SHORT_565 : Constant<"0x10D4">;
def CLK_UNORM_SHORT_555 : Constant<"0x10D5">;
def CLK_UNORM_INT_101010 : Constant<"0x10D6">;
def CLK_SIGNED_INT8 : Constant<"0x10D7">;
def CLK_SIGNED_INT16 : Constant<"0x10D8">;
def CLK_SIGNED_INT32 : Constant<"0x10D9">;
def CLK_UNSIGNED_INT8 : Constant<"0x10DA">;
def CLK_UNSIGNED_INT16 : Constant<"0x10DB">;
def CLK_UNSIGNED_INT32 : Constant<"0x10DC">;
def CLK_HALF_FLOAT : Constant<"0x10DD">;
def CLK_FLOAT : Constant<"0x10DE">;
def CLK_UNORM_INT24 : Constant<"0x10DF">;
let when = __opencl_c_ext_image_raw10_raw12 in {
  def CLK_UNSIGNED_INT_RAW10_EXT : Constant<"0x10E3">;
  def CLK_UNSIGNED_INT_RAW12_EXT : Constant<"0x10E4">;
}
let when = __opencl_c_ext_image_unorm_int_2_101010 in
  def CLK_UNORM_INT_2_101010_EXT : Constant<"0x10E5">;
let when = __opencl_c_ext_image_unsigned_10x6_12x4_14x2 in {
  def CLK_UNSIGNED_INT10X6_EXT : Constant<"0x10E6">;
  def CLK_UNSIGNED_INT12X4_EXT : Constant<"0x10E7">;
  def CLK_UNSIGNED_INT14X2_EXT : Constant<"0x10E8">;
  // The specification spells these three both ways.
  def CLK_UNORM_10X6_EXT : Constant<"0x10E1">;
  def CLK_UNORM_INT10X6_EXT : Constant<"0x10E1">;
  def CLK_UNORM_12X4_EXT : Constant<"0x10E9">;
  def CLK_UNORM_INT12X4_EXT : Constant<"0x10E9">;
  def CLK_UNORM_14X2_EXT : Constant<"0x10EA">;
  def CLK_UNORM_INT14X2_EXT : Constant<"0x10EA">;
}

let when = CL2_0 in {
  def CLK_sRGB : Constant<"0x10BF">;
  def CLK_sRGBx : Constant<"0x10C0">;
  def CLK_sRGBA : Constant<"0x10C1">;
  def CLK_sBGRA : Constant<"0x10C2">;
  def CLK_ABGR : Constant<"0x10C3">;
}
let when = CL3_0 in
  def CLK_UNORM_INT_101010_2 : Constant<"0x10E0">;

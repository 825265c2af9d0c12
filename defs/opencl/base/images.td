include "devhdr/defs/opencl/extensions.td"

def : Topic<"Samplers, channel orders and channel data types">;

def : Enumeration<"CLK_NORMALIZED_COORDS_{FALSE,TRUE}", 0>;
def : Enumeration<"CLK_ADDRESS_{NONE,CLAMP_TO_EDGE,CLAMP,REPEAT,MIRRORED_REPEAT}",
                  0, 2>;
def : Enumeration<"CLK_FILTER_{NEAREST,LINEAR}", 0x10, 0x10>;

// The values are those of the host API's CL_ constants.
def : Enumeration<"CLK_{R,A,RG,RA,RGB,RGBA,BGRA,ARGB,INTENSITY,LUMINANCE}",
                  0x10B0>;
def : Enumeration<"CLK_{Rx,RGx,RGBx,DEPTH,DEPTH_STENCIL}", 0x10BA>;

def : Enumeration<"CLK_{S,U}NORM_INT{8,16}", 0x10D0>;
def : Enumeration<"CLK_UNORM_{SHORT_565,SHORT_555,INT_101010}", 0x10D4>;
def : Enumeration<"CLK_{,UN}SIGNED_INT{8,16,32}", 0x10D7>;
def : Enumeration<"CLK_{HALF_FLOAT,FLOAT,UNORM_INT24}", 0x10DD>;
let when = __opencl_c_ext_image_raw10_raw12 in
  def : Enumeration<"CLK_UNSIGNED_INT_RAW{10,12}_EXT", 0x10E3>;
let when = __opencl_c_ext_image_unorm_int_2_101010 in
  def CLK_UNORM_INT_2_101010_EXT : Constant<"0x10E5">;
let when = __opencl_c_ext_image_unsigned_10x6_12x4_14x2 in {
  def : Enumeration<"CLK_UNSIGNED_INT{10X6,12X4,14X2}_EXT", 0x10E6>;
  // The specification spells these three both ways.
  def : Enumeration<"CLK_UNORM_{,INT}10X6_EXT", 0x10E1, 0>;
  def : Enumeration<"CLK_UNORM_{,INT}12X4_EXT", 0x10E9, 0>;
  def : Enumeration<"CLK_UNORM_{,INT}14X2_EXT", 0x10EA, 0>;
}

let when = CL2_0 in
  def : Enumeration<"CLK_{sRGB,sRGBx,sRGBA,sBGRA,ABGR}", 0x10BF>;
let when = CL3_0 in
  def CLK_UNORM_INT_101010_2 : Constant<"0x10E0">;

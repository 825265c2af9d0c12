// What textures and surfaces share.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def AmdTexturesHeader : BuiltInOnAMD<"amd_textures", "texture and surface objects on AMD.", ["texture"]> {
  let targets = AMD;
}
def NvptxTexturesHeader : HipPart<"nvptx_textures", "texture and surface objects on NVPTX.", [], "__NVPTX__"> {
  let targets = [NVPTX];
}

// A scalar of up to 32 bits, or a vector of 1, 2 or 4 of them.
def Texel : Deduced<[Float, Int, UChar, CxxType<"float4">, CxxType<"short2">, CxxType<"uchar4">]>;
def FourTexels : Deduced<[CxxType<"float4">, CxxType<"uchar4">]>;

// Some AMD processors, such as gfx942, have no image instructions.
def HasImageInstructions : Not<Defined<"__HIP_NO_IMAGE_SUPPORT">>;

// Where levels, gradients and gathers are missing, as on gfx90a, LLVM drops the library's function and with it the
// kernel. No macro says where that is, so a family that is not listed gets an error. The host's pass is in none.
def HasLevels : And<[HasImageInstructions, Not<Defined<"__gfx90a__">>, Or<[
  Not<Defined<"__HIP_DEVICE_COMPILE__">>, Defined<"__SPIRV__">, Defined<"__GFX6__">, Defined<"__GFX7__">,
  Defined<"__GFX8__">, Defined<"__GFX9__">, Defined<"__GFX10__">, Defined<"__GFX11__">, Defined<"__GFX12__">]>]>;

def : Topic<"Handles and texels">;

multiclass TexelTypes<Condition dialect> {
  let when = And<[dialect, Not<AsHipRtc>]> in
    def : Fragment<"devhdr/defs/hip/textures/channel.h", ["__devhdr_texel"]>;
  let when = dialect in
    def : Fragment<"devhdr/defs/hip/textures/texel.h", ["__devhdr_to_texel"]>;
}

let header = AmdTexturesHeader, when = AsHipRtc in
  def : Fragment<"devhdr/defs/hip/hiprtc/channel.h", ["__devhdr_texel"]>;
let header = AmdTexturesHeader in
  defm : TexelTypes<HipDialect>;
let header = NvptxTexturesHeader in
  defm : TexelTypes<CudaDialect>;

let header = AmdTexturesHeader, when = HipDialect in {
  def HipTexture : Typedef<"hipTextureObject_t", CPointer<CxxType<"struct __hip_texture">>>;
  def HipSurface : Typedef<"hipSurfaceObject_t", CPointer<CxxType<"struct __hip_surface">>>;
  def : Enum<"hipSurfaceBoundaryMode", [Enumerator<"hipBoundaryModeZero", 0>, Enumerator<"hipBoundaryModeTrap", 1>,
                                        Enumerator<"hipBoundaryModeClamp", 2>]>;
}
let header = AmdTexturesHeader, when = IsAMDGPU in
  def : Declarations<"devhdr/defs/hip/textures/amd-image.h",
                     ["__devhdr_image", "__devhdr_sampler", "__devhdr_column", "__devhdr_from_texel"]>;

let header = NvptxTexturesHeader, when = CudaDialect in {
  def CudaTexture : Typedef<"cudaTextureObject_t", ULongLong>;
  def CudaSurface : Typedef<"cudaSurfaceObject_t", ULongLong>;
  def CudaBoundaryMode : Enum<"cudaSurfaceBoundaryMode", [Enumerator<"cudaBoundaryModeZero", 0>,
                                                          Enumerator<"cudaBoundaryModeClamp", 1>,
                                                          Enumerator<"cudaBoundaryModeTrap", 2>]>;
}

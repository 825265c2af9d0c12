// What textures and surfaces share.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def AmdTexturesHeader : HipPart<"amd_textures", "texture and surface objects on AMD.", ["texture"]> {
  let targets = AMD;
}
def NvptxTexturesHeader : HipPart<"nvptx_textures", "texture and surface objects on NVPTX."> { let targets = [NVPTX]; }

// A scalar of up to 32 bits, or a vector of 1, 2 or 4 of them.
def Texel : Deduced<[Float, Int, UChar, CxxType<"float4">, CxxType<"short2">, CxxType<"uchar4">]>;
def FourTexels : Deduced<[CxxType<"float4">, CxxType<"uchar4">]>;

// Some AMD processors, such as gfx942, have no image instructions.
class WithImages<Lowering way> : Where<Not<Defined<"__HIP_NO_IMAGE_SUPPORT">>, way>;

// The handle `$object` as the descriptor that ROCm's library takes. A texture's sampler follows it.
defvar ImageOnAMD = "(__devhdr_constant unsigned *)$object";
defvar ImageWords = 12;
defvar SamplerOnAMD = !strconcat(ImageOnAMD, " + ", !cast<string>(ImageWords));

// `values` as the library takes them: three are padded to four.
class OcklVector<string element, list<string> values> {
  defvar padded = values#!if(!eq(!size(values), 3), ["0"], []<string>);
  string text = !if(!eq(!size(values), 1), values[0],
                    "__devhdr_"#element#!size(padded)#"{"#!interleave(padded, ", ")#"}");
}

// Operands of an asm statement, each under its own name.
class NamedOperands<string letter, list<string> values> {
  defvar names = !foreach(value, values, "["#!subst("$", "__", !subst(".", "_", value))#"]");
  list<string> operands = !foreach(i, !range(values), names[i]#" \""#letter#"\"("#values[i]#")");
  // PTX has no vector of three, so the last is repeated.
  defvar repeated = !filter(i, !range(values), !and(!eq(!size(values), 3), !eq(i, 2)));
  string vector = "{"#!interleave(!foreach(i, !range(values)#repeated, "%"#names[i]), ", ")#"}";
}

def : Topic<"Handles and texels">;

class TexelFragment : Fragment<"devhdr/defs/hip/textures/texel.h", ["__devhdr_texel", "__devhdr_to_texel"]>;

let header = AmdTexturesHeader, when = IsAMDGPU in {
  def HipTexture : Typedef<"hipTextureObject_t", CPointer<CxxType<"struct __hip_texture">>>;
  def HipSurface : Typedef<"hipSurfaceObject_t", CPointer<CxxType<"struct __hip_surface">>>;
  def : Enum<"hipSurfaceBoundaryMode", [Enumerator<"hipBoundaryModeZero", 0>, Enumerator<"hipBoundaryModeTrap", 1>,
                                        Enumerator<"hipBoundaryModeClamp", 2>]>;
  def : TexelFragment;
}
let header = NvptxTexturesHeader, when = IsNVPTX in {
  def CudaTexture : Typedef<"cudaTextureObject_t", ULongLong>;
  def CudaSurface : Typedef<"cudaSurfaceObject_t", ULongLong>;
  def CudaBoundaryMode : Enum<"cudaSurfaceBoundaryMode", [Enumerator<"cudaBoundaryModeZero", 0>,
                                                          Enumerator<"cudaBoundaryModeClamp", 1>,
                                                          Enumerator<"cudaBoundaryModeTrap", 2>]>;
  def : TexelFragment;
}

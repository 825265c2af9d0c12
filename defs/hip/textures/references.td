// HIP's API reference, "Texture reference management". CUDA no longer has these. The runtime fills the structure.
include "devhdr/defs/hip/textures/textures.td"

def : Topic<"Texture references">;

class Numbered<string spelling, list<string> names> : Enum<spelling, !foreach(name, names, NextEnumerator<name>)>;

// It passes its coordinates to the function of the same name for an object.
multiclass ByReference<string shape, list<string> names, string result = "__texel"> {
  foreach name = names in {
    defvar words = (with name:$Name, result:$Result, shape:$Shape);
    let when = AddsToHip in
      def : Fragment<"devhdr/defs/hip/textures/by-reference.h", [name], words>;
    let when = AsHipRtc in
      def : Fragment<"devhdr/defs/hip/hiprtc/by-reference.h", [name], words>;
  }
}

let header = AmdTexturesHeader, when = HipDialect in {
  foreach type = [["1D", "0x01"], ["2D", "0x02"], ["3D", "0x03"], ["Cubemap", "0x0C"], ["1DLayered", "0xF1"],
                  ["2DLayered", "0xF2"], ["CubemapLayered", "0xFC"]] in
    def : Macro<"hipTextureType"#type[0], type[1]>;
  def : Macro<"HIP_IMAGE_OBJECT_SIZE_DWORD", "12">;
  def : Macro<"HIP_SAMPLER_OBJECT_SIZE_DWORD", "8">;

  def : Numbered<"hipTextureAddressMode",
                 ["hipAddressModeWrap", "hipAddressModeClamp", "hipAddressModeMirror", "hipAddressModeBorder"]>;
  def : Numbered<"hipTextureFilterMode", ["hipFilterModePoint", "hipFilterModeLinear"]>;
  def : Numbered<"hipTextureReadMode", ["hipReadModeElementType", "hipReadModeNormalizedFloat"]>;
  def : Fragment<"devhdr/defs/hip/textures/reference.h", ["texture", "__devhdr_fetched"]>;
}

let header = AmdTexturesHeader in {
  defm : ByReference<"1D", ["tex1D", "tex1DLod", "tex1DGrad", "tex1Dfetch"]>;
  defm : ByReference<"2D", ["tex2D", "tex2DLod", "tex2DGrad"]>;
  defm : ByReference<"2D", ["tex2Dgather"], "__four">;
  defm : ByReference<"3D", ["tex3D", "tex3DLod", "tex3DGrad"]>;
  defm : ByReference<"1DLayered", ["tex1DLayered", "tex1DLayeredLod", "tex1DLayeredGrad"]>;
  defm : ByReference<"2DLayered", ["tex2DLayered", "tex2DLayeredLod", "tex2DLayeredGrad"]>;
  defm : ByReference<"Cubemap", ["texCubemap", "texCubemapLod", "texCubemapGrad"]>;
  defm : ByReference<"CubemapLayered", ["texCubemapLayered", "texCubemapLayeredLod", "texCubemapLayeredGrad"]>;
}

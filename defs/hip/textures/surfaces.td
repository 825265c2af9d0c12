// CUDA C++ Programming Guide, "Surface Object API". `x` counts bytes.
include "devhdr/defs/hip/textures/textures.td"

def : Topic<"Surface objects">;

let header = NvptxTexturesHeader, when = IsNVPTX in {
  def : Fragment<"devhdr/defs/hip/textures/ptx-read.h", ["__devhdr_ptx_read"]>;
  def : Fragment<"devhdr/defs/hip/textures/ptx-write.h", ["__devhdr_ptx_write"]>;
}
let header = AmdTexturesHeader, when = IsAMDGPU in {
  def : Fragment<"devhdr/defs/hip/textures/amd-store.h", ["__devhdr_from_texel"]>;

  // HSA Runtime Specification, hsa_ext_image_channel_type_t and hsa_ext_image_channel_order_t.
  def : Function<"__devhdr_column", Int, (ins Pointer<UInt, [ConstantSpace]>:$image, Int:$bytes), [Body<AMD, [{
    // The log of a channel's size, in two bits for each type. The orders R, RG and RGBA are 1, 3 and 8.
    const int __size = 0x99240044u >> 2 * __ockl_image_channel_data_type_1D($image) & 3;
    return $bytes >> (__size + __ockl_image_channel_order_1D($image) / 3);
  }]>]>;
}

// `access` in each boundary mode, between `before` and `after`.
class PtxSurface<string access, string instruction, Geometry g, string ending, string before, string after> {
  defvar at = !if(g.isLayered, ["$layer"], []<string>)#Parameters<Int, g.axes>.values;
  defvar place = "[%[__object], "#NamedOperands<"r", at>.vector#"]"#ending;
  defvar operands = !interleave(NamedOperands<"l", ["$object"]>.operands#NamedOperands<"r", at>.operands, ", ");
  Lowering way = Body<[NVPTX],
    "static_assert(sizeof(__T) <= 16 && !(sizeof(__T) & (sizeof(__T) - 1)),\n"
    "              \"a surface's element has 1, 2, 4, 8 or 16 bytes\");\n"
    "union { unsigned __w[4]; unsigned short __small; };\n"#before#"switch ($mode) {\n"#
    !interleave(!foreach(mode, ["Zero", "Clamp", "Trap"],
      "case cudaBoundaryMode"#mode#":\n  __devhdr_ptx_"#access#"(\""#instruction#".b."#g.ptx#"\", \"."#!tolower(mode)#
      " \", \""#place#"\", "#operands#");\n  break;\n"), "")#"}"#after>;
}

// The faces of a cube map are layers to NVIDIA, so it is done by the functions of another surface.
multiclass SurfaceOnNVPTX<string read, string write, Geometry g, string layer = "layer", string readBy = "",
                          string writeBy = ""> {
  defvar at = Parameters<Int, g.axes#!if(g.isLayered, [layer], []<string>)>;
  defvar mode = Default<CudaBoundaryMode, "cudaBoundaryModeTrap">;
  defvar takes = !con((ins CudaSurface:$object), at.takes, (ins mode:$mode));
  defvar arguments = "$object, "#!interleave(at.values, ", ")#", $mode);";
  let header = NvptxTexturesHeader, when = IsNVPTX in {
    def : Function<read, Void, !con((ins CPointer<Texel>:$result), takes),
                   [!if(!empty(readBy), PtxSurface<"read", "suld", g, ";", "",
                                                   "\n__builtin_memcpy($result, __w, sizeof(__T));">.way,
                        Body<[NVPTX], readBy#"($result, "#arguments>)]>;
    def : Function<read, Texel, takes,
                   [Body<[NVPTX], "__T __texel;\n"#read#"(&__texel, "#arguments#"\nreturn __texel;">]>;
    def : Function<write, Void, !con((ins Texel:$value), takes),
                   [!if(!empty(writeBy),
                        PtxSurface<"write", "sust", g, "",
                                   "__small = 0;\n__builtin_memcpy(__w, &$value, sizeof(__T));\n", "">.way,
                        Body<[NVPTX], writeBy#"($value, "#arguments>)]>;
  }
}
defm : SurfaceOnNVPTX<"surf1Dread", "surf1Dwrite", Line>;
defm : SurfaceOnNVPTX<"surf2Dread", "surf2Dwrite", Plane>;
defm : SurfaceOnNVPTX<"surf3Dread", "surf3Dwrite", Volume>;
defm : SurfaceOnNVPTX<"surf1DLayeredread", "surf1DLayeredwrite", Lines>;
defm : SurfaceOnNVPTX<"surf2DLayeredread", "surf2DLayeredwrite", Planes>;
defm : SurfaceOnNVPTX<"surfCubemapread", "surfCubemapwrite", Planes, "face", "surf2DLayeredread", "surf2DLayeredwrite">;
defm : SurfaceOnNVPTX<"surfCubemapLayeredread", "surfCubemapLayeredwrite", Planes, "layerFace",
                      "surf2DLayeredread", "surf2DLayeredwrite">;

// Out of bounds, AMD reads zero and writes nothing.
multiclass SurfaceOnAMD<string read, string write, Geometry g, dag readTakes = (ins), bit writesFromPointer = false> {
  defvar axes = !if(g.isCube, ["x", "y"], g.axes);
  defvar face = !if(g.isCube, ["face"], []<string>);
  defvar layer = !if(g.isLayered, ["layer"], []<string>);
  defvar takes = !con((ins HipSurface:$object), Parameters<Int, axes#face#layer>.takes);
  defvar at = OcklVector<"int", ["__column"]#!tail(Parameters<Int, axes#layer>.values)>.text;
  defvar place = g.ockl#"("#!interleave([ImageOnAMD, at]#Parameters<Int, face>.values, ", ");
  defvar column = !strconcat("const int __column = __devhdr_column(", ImageOnAMD, ", $x);\n");
  defvar value = !if(writesFromPointer, (ins CPointer<Texel>:$value), (ins Texel:$value));

  let header = AmdTexturesHeader, when = IsAMDGPU in {
    def : Function<read, Void, !con((ins CPointer<Texel>:$result), takes, readTakes),
                   [WithImages<Body<AMD, column#"*$result = __devhdr_to_texel<__T>(__ockl_image_load_"#place#"));">>]>;
    def : Function<write, Void, !con(value, takes),
                   [WithImages<Body<AMD, column#"__ockl_image_store_"#place#", __devhdr_from_texel("#
                                         !if(writesFromPointer, "*", "")#"$value));">>]>;
  }
}
defm : SurfaceOnAMD<"surf1Dread", "surf1Dwrite", Line, (ins Default<Int, "hipBoundaryModeZero">:$mode)>;
defm : SurfaceOnAMD<"surf2Dread", "surf2Dwrite", Plane>;
defm : SurfaceOnAMD<"surf3Dread", "surf3Dwrite", Volume>;
defm : SurfaceOnAMD<"surf1DLayeredread", "surf1DLayeredwrite", Lines>;
defm : SurfaceOnAMD<"surf2DLayeredread", "surf2DLayeredwrite", Planes>;
defm : SurfaceOnAMD<"surfCubemapread", "surfCubemapwrite", Cube>;
defm : SurfaceOnAMD<"surfCubemapLayeredread", "surfCubemapLayeredwrite", Cubes, (ins), true>;

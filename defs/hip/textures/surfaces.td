// CUDA C++ Programming Guide, "Surface Object API". `x` counts bytes.
include "devhdr/defs/hip/textures/textures.td"

def : Topic<"Surface objects">;

let header = NvptxTexturesHeader, when = IsNVPTX in
  def : Declarations<"devhdr/defs/hip/textures/ptx-surface.h",
                     ["__devhdr_ptx_surface", "__devhdr_ptx_read", "__devhdr_ptx_write"]>;

defvar AlongX = [{[__x] "r"($x)}];
defvar AlongXY = [{[__x] "r"($x), [__y] "r"($y)}];

def Row : Geometry<"1d", "1D", (ins Int:$x), "$x", "{%[__x]}", AlongX, "__devhdr_column($object, $x)">;
def Grid : Geometry<"2d", "2D", (ins Int:$x, Int:$y), "$x, $y", "{%[__x], %[__y]}", AlongXY,
                    "__devhdr_int2{__devhdr_column($object, $x), $y}">;
def Block : Geometry<"3d", "3D", (ins Int:$x, Int:$y, Int:$z), "$x, $y, $z", "{%[__x], %[__y], %[__z], %[__z]}",
                     AlongXY#[{, [__z] "r"($z)}], "__devhdr_int4{__devhdr_column($object, $x), $y, $z, 0}">;
def Rows : Layers<Row, "{%[__layer], %[__x]}", "__devhdr_int2{__devhdr_column($object, $x), $layer}">;
def Grids : Layers<Grid, "{%[__layer], %[__x], %[__y], %[__y]}",
                   "__devhdr_int4{__devhdr_column($object, $x), $y, $layer, 0}">;

// `reading` and `writing` are the bodies, with the coordinates `at`.
multiclass SurfaceOnNVPTX<string read, string write, dag at, string passed, code reading, code writing> {
  defvar takes = !con((ins CudaSurface:$object), at, (ins Default<CudaBoundaryMode, "cudaBoundaryModeTrap">:$mode));
  let header = NvptxTexturesHeader, when = CudaDialect in {
    def : Function<read, Void, !con((ins CPointer<Texel>:$result), takes), [Body<[NVPTX], reading>]>;
    def : Function<read, Texel, takes, [
      Body<[NVPTX], "__T __texel;\n"#read#"(&__texel, $object, "#passed#", $mode);\nreturn __texel;">]>;
    def : Function<write, Void, !con((ins Texel:$value), takes), [Body<[NVPTX], writing>]>;
  }
}

// Out of bounds, AMD reads zero and writes nothing. hipRTC takes a layer for a level, so there those are errors.
multiclass SurfaceOnAMD<string read, string write, string shape, dag at, string place,
                        Condition condition = HasImageInstructions, dag readTakes = (ins),
                        Type written = Texel, string texel = "$value"> {
  defvar takes = !con((ins HipSurface:$object), at);
  let header = AmdTexturesHeader, when = HipDialect,
      textArguments = (with shape:$Shape, place:$Place, texel:$Texel) in {
    def : Function<read, Void, !con((ins CPointer<Texel>:$result), takes, readTakes), [Where<condition, Body<AMD,
      "*$result = __devhdr_to_texel<__T>(__ockl_image_load_$Shape(\n    __devhdr_image($object), $Place));">>]>;
    def : Function<write, Void, !con((ins written:$value), takes), [Where<condition, Body<AMD,
      "__ockl_image_store_$Shape(__devhdr_image($object),\n    $Place, __devhdr_from_texel($Texel));">>]>;
  }
}
defvar HasLayers = And<[HasImageInstructions, Not<AsHipRtc>]>;

multiclass Surface<string read, string write, Geometry g, Condition onAMD = HasImageInstructions,
                   dag readTakes = (ins)> {
  let textArguments = (with g.ptxShape:$Shape, g.ptx:$At, g.operands:$Operands) in
    defm : SurfaceOnNVPTX<read, write, g.takes, g.cxx, [{
      union { unsigned __w[4]; unsigned short __small; };
      __devhdr_ptx_surface(__devhdr_ptx_read, "suld.b.$Shape", "$At", $Operands)
      __builtin_memcpy($result, __w, sizeof(__T));
    }], [{
      union { unsigned __w[4]; unsigned short __small = 0; };
      __builtin_memcpy(__w, &$value, sizeof(__T));
      __devhdr_ptx_surface(__devhdr_ptx_write, "sust.b.$Shape", "$At", $Operands)
    }]>;
  defm : SurfaceOnAMD<read, write, g.ocklShape, g.takes, g.ockl, onAMD, readTakes>;
}
defm : Surface<"surf1Dread", "surf1Dwrite", Row, readTakes = (ins Default<Int, "hipBoundaryModeZero">:$mode)>;
defm : Surface<"surf2Dread", "surf2Dwrite", Grid>;
defm : Surface<"surf3Dread", "surf3Dwrite", Block>;
defm : Surface<"surf1DLayeredread", "surf1DLayeredwrite", Rows, HasLayers>;
defm : Surface<"surf2DLayeredread", "surf2DLayeredwrite", Grids, HasLayers>;

// The faces of a cube map are layers to NVIDIA.
multiclass FacesOnNVPTX<string read, string write, dag at, string passed> {
  defm : SurfaceOnNVPTX<read, write, at, passed, "surf2DLayeredread($result, $object, "#passed#", $mode);",
                        "surf2DLayeredwrite($value, $object, "#passed#", $mode);">;
}
defm : FacesOnNVPTX<"surfCubemapread", "surfCubemapwrite", (ins Int:$x, Int:$y, Int:$face), "$x, $y, $face">;
defm : FacesOnNVPTX<"surfCubemapLayeredread", "surfCubemapLayeredwrite", (ins Int:$x, Int:$y, Int:$layerFace),
                    "$x, $y, $layerFace">;
defm : SurfaceOnAMD<"surfCubemapread", "surfCubemapwrite", "CM", (ins Int:$x, Int:$y, Int:$face),
                    Grid.ockl#", $face">;
defm : SurfaceOnAMD<"surfCubemapLayeredread", "surfCubemapLayeredwrite", "CMa",
                    (ins Int:$x, Int:$y, Int:$face, Int:$layer),
                    Grids.ockl#", $face", HasLayers, written = CPointer<Texel>, texel = "*$value">;

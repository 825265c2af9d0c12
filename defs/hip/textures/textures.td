// CUDA C++ Programming Guide, "Texture Object API"; HIP has the same functions.
include "devhdr/defs/hip/textures/texels.td"

def : Topic<"Texture objects">;

let header = NvptxTexturesHeader, when = IsNVPTX in
  def : Declarations<"devhdr/defs/hip/textures/ptx-fetch.h", [
    "__devhdr_fetching", "__devhdr_ptx_fetch", "__devhdr_ptx_dense", "__devhdr_ptx_sparse", "__devhdr_ptx_gather"]>;

// Some parameters: as C++ passes them on, as PTX's text and operands, and as ROCm's library takes them.
// PTX has no vector of three, and the library pads one with 0.
class TextureArguments<dag parameters, string inCxx, string inPtx, string asOperands, string inOckl> {
  dag takes = parameters;
  string cxx = inCxx;
  string ptx = inPtx;
  string operands = asOperands;
  string ockl = inOckl;
}

// What follows the coordinates, and what that adds to the names in PTX and in the library.
class Detail<string ptxName, string ocklName, dag parameters, string inCxx, string inPtx, string asOperands,
             string inOckl> : TextureArguments<parameters, inCxx, inPtx, asOperands, inOckl> {
  string instruction = ptxName;
  string function = ocklName;
  Condition onAMD = HasLevels;
}
def NoDetail : Detail<"tex", "sample", (ins), "", "", "", ""> { let onAMD = HasImageInstructions; }
def Level : Detail<"tex.level", "sample_lod", (ins Float:$level), ", $level", ", %[__level]",
                   [{, [__level] "f"($level)}], ", $level">;

class Gradients<Type slope, string inPtx, string asOperands, string inOckl>
    : Detail<"tex.grad", "sample_grad", (ins slope:$dPdx, slope:$dPdy), ", $dPdx, $dPdy", inPtx, asOperands, inOckl>;
def Gradients1D : Gradients<Float, ", {%[__xx]}, {%[__yx]}", [{, [__xx] "f"($dPdx), [__yx] "f"($dPdy)}],
                            ", $dPdx, $dPdy">;
def Gradients2D : Gradients<CxxType<"float2">, ", {%[__xx], %[__xy]}, {%[__yx], %[__yy]}",
  [{, [__xx] "f"($dPdx.x), [__xy] "f"($dPdx.y), [__yx] "f"($dPdy.x), [__yy] "f"($dPdy.y)}],
  ", __devhdr_float2{$dPdx.x, $dPdx.y}, __devhdr_float2{$dPdy.x, $dPdy.y}">;
def Gradients3D : Gradients<CxxType<"float4">,
  ", {%[__xx], %[__xy], %[__xz], %[__xz]}, {%[__yx], %[__yy], %[__yz], %[__yz]}",
  [{, [__xx] "f"($dPdx.x), [__xy] "f"($dPdx.y), [__xz] "f"($dPdx.z)}]#
  [{, [__yx] "f"($dPdy.x), [__yy] "f"($dPdy.y), [__yz] "f"($dPdy.z)}],
  ", __devhdr_float4{$dPdx.x, $dPdx.y, $dPdx.z, 0}, __devhdr_float4{$dPdy.x, $dPdy.y, $dPdy.z, 0}">;

class Geometry<string ptxName, string ocklName, dag parameters, string inCxx, string inPtx, string asOperands,
               string inOckl> : TextureArguments<parameters, inCxx, inPtx, asOperands, inOckl> {
  string ptxShape = ptxName;
  string ocklShape = ocklName;
}
def Line : Geometry<"1d", "1D", (ins Float:$x), "$x", "{%[__x]}", [{[__x] "f"($x)}], "$x">;
def Plane : Geometry<"2d", "2D", (ins Float:$x, Float:$y), "$x, $y", "{%[__x], %[__y]}",
                     Line.operands#[{, [__y] "f"($y)}], "__devhdr_float2{$x, $y}">;
class Solid<string ptxName, string ocklName>
    : Geometry<ptxName, ocklName, (ins Float:$x, Float:$y, Float:$z), "$x, $y, $z", "{%[__x], %[__y], %[__z], %[__z]}",
               Plane.operands#[{, [__z] "f"($z)}], "__devhdr_float4{$x, $y, $z, 0}">;
def Volume : Solid<"3d", "3D">;
def Cube : Solid<"cube", "CM">;

class Layers<Geometry one, string inPtx, string inOckl>
    : Geometry<"a"#one.ptxShape, one.ocklShape#"a", !con(one.takes, (ins Int:$layer)), one.cxx#", $layer", inPtx,
               [{[__layer] "r"($layer), }]#one.operands, inOckl>;
def Lines : Layers<Line, "{%[__layer], %[__x]}", "__devhdr_float2{$x, (float)$layer}">;
def Planes : Layers<Plane, "{%[__layer], %[__x], %[__y], %[__y]}", "__devhdr_float4{$x, $y, (float)$layer, 0}">;
def Cubes : Layers<Cube, "{%[__layer], %[__x], %[__y], %[__z]}",
                   "__devhdr_float4{$x, $y, $z, (float)$layer}">;

// The function that returns a texel, and the one that stores it through a first parameter. `passed` names `takes`.
multiclass BothForms<string name, Deduced texel, dag takes, string passed, list<Target> on, Condition condition,
                     code statements> {
  def : Function<name, texel, takes, [Where<condition, Body<on, statements>>]>;
  // This one does not compile in hipRTC.
  defvar stores = !if(!eq(name, "tex2DLayered"), And<[condition, Not<AsHipRtc>]>, condition);
  def : Function<name, Void, !con((ins CPointer<texel>:$result), takes),
                 [Where<stores, Body<on, "*$result = "#name#"<__T>("#passed#");">>]>;
}
multiclass TextureOnNVPTX<string name, dag takes, string passed, code fetch, Deduced texel = Texel> {
  defvar all = !con((ins CudaTexture:$object), takes);
  let header = NvptxTexturesHeader, when = CudaDialect in {
    def : Function<name, Void, !con((ins CPointer<texel>:$result), all), [
      Body<[NVPTX], fetch>]>;
    // A kernel overloads the first for texel types of its own, and this one then calls that.
    def : Function<name, texel, all, [
      Body<[NVPTX], "__T __texel;\n"#name#"(&__texel, $object, "#passed#");\nreturn __texel;">]>;
  }
}
multiclass TextureOnAMD<string name, dag takes, string passed, Condition condition, code statements,
                        Deduced texel = Texel> {
  let header = AmdTexturesHeader, when = HipDialect in
    defm : BothForms<name, texel, !con((ins HipTexture:$object), takes), "$object, "#passed, AMD, condition,
                     statements>;
}

// NVIDIA has a form for sparse textures too.
class Residency<string macro, dag parameters, string inCxx> {
  string fetch = macro;
  dag takes = parameters;
  string cxx = inCxx;
}
def Dense : Residency<"__devhdr_ptx_dense", (ins), "">;
def Sparse : Residency<"__devhdr_ptx_sparse", (ins CPointer<Bool>:$isResident), ", $isResident">;

multiclass SampleOnNVPTX<string name, Geometry g, Detail detail, Residency residency = Dense> {
  let textArguments = (with residency.fetch:$Fetch, detail.instruction:$Instruction, g.ptxShape:$Shape, g.ptx:$At,
                       detail.ptx:$Detail, g.operands#detail.operands:$Operands) in
    defm : TextureOnNVPTX<name, !con(g.takes, detail.takes, residency.takes), g.cxx#detail.cxx#residency.cxx,
                          [{$Fetch("$Instruction.$Shape", ".f32", "$At", "$Detail", $Operands);}]>;
}

// Where hipRTC's is `faulty`, a program that asks for hipRTC's results gets an error.
multiclass Sample<string name, Geometry g, Detail detail = NoDetail, Condition faulty = Never> {
  defm : SampleOnNVPTX<name, g, detail>;
  let textArguments = (with detail.function:$Function, g.ocklShape:$Shape, g.ockl#detail.ockl:$At) in
    defm : TextureOnAMD<name, !con(g.takes, detail.takes), g.cxx#detail.cxx,
                        And<[detail.onAMD, Not<And<[AsHipRtc, faulty]>>]>, [{
      return __devhdr_to_texel<__T>(__ockl_image_$Function_$Shape(
          __devhdr_image($object), __devhdr_sampler($object), $At));
    }]>;
}
multiclass SparseSample<string name, Geometry g, Detail detail = NoDetail, Condition faulty = Never> {
  defm : Sample<name, g, detail, faulty>;
  defm : SampleOnNVPTX<name, g, detail, Sparse>;
}

// ROCm's library has no gradients for a cube map.
multiclass CubeGradient<string name, Geometry g> {
  defm : SampleOnNVPTX<name, g, Gradients3D>;
  let header = AmdTexturesHeader, when = HipDialect, declares = [name], textArguments = (with name:$Name) in
    def : Code<[{
      template <class __T, class... __Rest>
      __device__ __T $Name(__Rest...) __attribute__((__unavailable__("$Name has no lowering for AMD")));
    }]>;
}

defm : TextureOnNVPTX<"tex1Dfetch", (ins Int:$x), "$x",
                      [{__devhdr_ptx_dense("tex.1d", ".s32", "{%[__x]}", "", [__x] "r"($x));}]>;
defm : TextureOnAMD<"tex1Dfetch", (ins Int:$x), "$x", HasImageInstructions,
                    "return __devhdr_to_texel<__T>(__ockl_image_load_1Db(__devhdr_image($object), $x));">;

defm : Sample<"tex1D", Line>;
defm : SparseSample<"tex2D", Plane>;
defm : SparseSample<"tex3D", Volume>;
defm : Sample<"tex1DLayered", Lines>;
defm : SparseSample<"tex2DLayered", Planes>;
defm : Sample<"texCubemap", Cube>;
defm : Sample<"texCubemapLayered", Cubes>;

defm : Sample<"tex1DLod", Line, Level>;
defm : SparseSample<"tex2DLod", Plane, Level>;
defm : SparseSample<"tex3DLod", Volume, Level>;
defm : Sample<"tex1DLayeredLod", Lines, Level, faulty = Always>;
defm : SparseSample<"tex2DLayeredLod", Planes, Level, faulty = Always>;
defm : Sample<"texCubemapLod", Cube, Level>;
defm : Sample<"texCubemapLayeredLod", Cubes, Level>;

defm : Sample<"tex1DGrad", Line, Gradients1D>;
defm : SparseSample<"tex2DGrad", Plane, Gradients2D>;
defm : SparseSample<"tex3DGrad", Volume, Gradients3D, faulty = Hip7>;
defm : Sample<"tex1DLayeredGrad", Lines, Gradients1D>;
defm : SparseSample<"tex2DLayeredGrad", Planes, Gradients2D>;
defm : CubeGradient<"texCubemapGrad", Cube>;
defm : CubeGradient<"texCubemapLayeredGrad", Cubes>;

defvar Component = (ins Default<Int, "0">:$component);

foreach residency = [Dense, Sparse] in
  defm : TextureOnNVPTX<"tex2Dgather", !con(Plane.takes, residency.takes, Component),
                        "$x, $y"#residency.cxx#", $component", "__devhdr_ptx_gather("#residency.fetch#")", FourTexels>;

let header = AmdTexturesHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/textures/amd-gather.h", ["__devhdr_gather"]>;
defm : TextureOnAMD<"tex2Dgather", !con(Plane.takes, Component), "$x, $y, $component", And<[HasLevels, Not<AsHipRtc>]>,
                    "return __devhdr_gather<__T>($object, __devhdr_float2{$x, $y}, $component);", FourTexels>;

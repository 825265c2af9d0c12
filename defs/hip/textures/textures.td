// CUDA C++ Programming Guide, "Texture Object API"; HIP has the same functions.
include "devhdr/defs/hip/textures/texels.td"

def : Topic<"Texture objects">;

let header = NvptxTexturesHeader, when = IsNVPTX in
  def : Fragment<"devhdr/defs/hip/textures/ptx-fetch.h", ["__devhdr_ptx_fetch", "__devhdr_ptx_fetch_as"]>;

class Geometry<string ptxName, string ocklName, int count, bit hasLayers = false> {
  string ptx = ptxName;
  string ockl = ocklName;
  int dimensions = count;
  bit isLayered = hasLayers;
  bit isCube = !ne(!find(ptxName, "cube"), -1);
  list<string> axes = !foreach(i, !range(count), !substr("xyz", i, 1));
}

class Parameters<Type type, list<string> names> {
  dag takes = !dag(ins, !listsplat(type, !size(names)), names);
  list<string> values = !foreach(name, names, "$"#name);
}

// Defines the function that returns a texel, and the one that stores it through a first parameter.
multiclass BothForms<string name, Deduced texel, dag takes, Lowering way> {
  defvar onAMD = !ne(way.targets[0], NVPTX);
  defvar arguments = !interleave(!foreach(i, !range(!size(takes)), "$"#!getdagname(takes, i)), ", ");
  defvar store = Body<way.targets, "*$result = "#name#"<__T>("#arguments#");">;
  let header = !if(onAMD, AmdTexturesHeader, NvptxTexturesHeader), when = !if(onAMD, IsAMDGPU, IsNVPTX) in {
    def : Function<name, texel, takes, [!if(onAMD, WithImages<way>, way)]>;
    def : Function<name, Void, !con((ins CPointer<texel>:$result), takes),
                   [!if(onAMD, WithImages<store>, store)]>;
  }
}

// One PTX instruction. `rest` follows the address, and takes the float operands `more`.
class PtxFetch<string instruction, Geometry g, bit sparse, string rest = "", list<string> more = [],
               string letter = "f", string coordinate = "f32"> {
  defvar axes = NamedOperands<letter, Parameters<Float, g.axes>.values>;
  defvar layer = !if(g.isLayered, ["$layer"], []<string>);
  string text = "__devhdr_ptx_fetch(\""#!if(sparse, "{.reg .pred __p; ", "")#instruction#"."#g.ptx#"\", \"."#coordinate#
    " {%0, %1, %2, %3}"#!if(sparse, "|__p", "")#", [%[__object], "#
    NamedOperands<"", layer#Parameters<Float, g.axes>.values>.vector#"]"#rest#";"#
    !if(sparse, " selp.u16 %4, 1, 0, __p;}", "")#"\",\n                   "#
    !interleave(NamedOperands<"l", ["$object"]>.operands#NamedOperands<"r", layer>.operands#axes.operands#
                NamedOperands<"f", more>.operands, ", ")#")";
}
class FetchOnNVPTX<string statements, bit sparse> : Body<[NVPTX],
  "__T __texel;\nunsigned short __found;\n"#statements#"\n"#
  !if(sparse, "*$isResident = __found;\n", "")#"return __texel;">;

class FetchOnAMD<string function, list<string> arguments>
    : Returns<AMD, "__devhdr_to_texel<__T>(__ockl_image_"#function#"("#!interleave([ImageOnAMD]#arguments, ", ")#"))">;

// `kind` is "", "Lod" or "Grad".
class Sampling<Geometry g, string kind> {
  defvar axes = Parameters<Float, g.axes>;
  defvar slope = !if(!eq(g.dimensions, 1), Float, CxxType<!if(!eq(g.dimensions, 2), "float2", "float4")>);
  defvar extra = !cond(!eq(kind, "Lod"): Parameters<Float, ["level"]>,
                       !eq(kind, "Grad"): Parameters<slope, ["dPdx", "dPdy"]>, true: Parameters<Float, []>);
  dag takes = !con(axes.takes, !if(g.isLayered, (ins Int:$layer), (ins)), extra.takes);

  // The floats in each extra parameter.
  list<list<string>> floats = !foreach(value, extra.values, !if(!or(!eq(kind, "Lod"), !eq(g.dimensions, 1)), [value],
                                                                !foreach(axis, g.axes, value#"."#axis)));
  list<string> coordinates = axes.values#!if(g.isLayered, ["(float)$layer"], []<string>);
}

multiclass SampleOnNVPTX<string name, Geometry g, string kind, bit sparse = false> {
  defvar takes = Sampling<g, kind>.takes;
  defvar floats = Sampling<g, kind>.floats;
  defvar rest = !interleave(!foreach(group, floats, ", "#!if(!eq(kind, "Lod"), "%[__level]",
                                                             NamedOperands<"f", group>.vector)), "");
  defvar instruction = !cond(!eq(kind, "Lod"): "tex.level", !eq(kind, "Grad"): "tex.grad", true: "tex");
  defm : BothForms<name, Texel,
                   !con((ins CudaTexture:$object), takes, !if(sparse, (ins CPointer<Bool>:$isResident), (ins))),
                   FetchOnNVPTX<PtxFetch<instruction, g, sparse, rest, !listflatten(floats)>.text, sparse>>;
}

multiclass SampleOnAMD<string name, Geometry g, string kind> {
  defvar sampling = Sampling<g, kind>;
  defvar groups = [sampling.coordinates]#sampling.floats;
  defm : BothForms<name, Texel, !con((ins HipTexture:$object), sampling.takes),
                   FetchOnAMD<"sample_"#!if(!empty(kind), "", !tolower(kind)#"_")#g.ockl,
                              [SamplerOnAMD]#!foreach(group, groups, OcklVector<"float", group>.text)>>;
}

multiclass Sample<string name, Geometry g, string kind = ""> {
  defm : SampleOnNVPTX<name, g, kind>;
  defm : SampleOnAMD<name, g, kind>;
}

// With a form for sparse textures on NVIDIA.
multiclass SparseSample<string name, Geometry g, string kind = ""> {
  defm : SampleOnNVPTX<name, g, kind>;
  defm : SampleOnNVPTX<name, g, kind, true>;
  defm : SampleOnAMD<name, g, kind>;
}

// ROCm's library has no gradients for a cube map.
multiclass CubeGradient<string name, Geometry g> {
  defm : SampleOnNVPTX<name, g, "Grad">;
  let header = AmdTexturesHeader, when = IsAMDGPU, declares = [name] in
    def : Code<"template <class __T, class... __Rest>\n__device__ __T "#name#"(__Rest...) "
               "__attribute__((__unavailable__(\""#name#" has no lowering for AMD\")));">;
}

def Line : Geometry<"1d", "1D", 1>;
def Plane : Geometry<"2d", "2D", 2>;
def Volume : Geometry<"3d", "3D", 3>;
def Lines : Geometry<"a1d", "1Da", 1, true>;
def Planes : Geometry<"a2d", "2Da", 2, true>;
def Cube : Geometry<"cube", "CM", 3>;
def Cubes : Geometry<"acube", "CMa", 3, true>;

defm : BothForms<"tex1Dfetch", Texel, (ins CudaTexture:$object, Int:$x),
                 FetchOnNVPTX<PtxFetch<"tex", Line, false, "", [], "r", "s32">.text, false>>;
defm : BothForms<"tex1Dfetch", Texel, (ins HipTexture:$object, Int:$x), FetchOnAMD<"load_1Db", ["$x"]>>;

defm : Sample<"tex1D", Line>;
defm : SparseSample<"tex2D", Plane>;
defm : SparseSample<"tex3D", Volume>;
defm : Sample<"tex1DLayered", Lines>;
defm : SparseSample<"tex2DLayered", Planes>;
defm : Sample<"texCubemap", Cube>;
defm : Sample<"texCubemapLayered", Cubes>;

defm : Sample<"tex1DLod", Line, "Lod">;
defm : SparseSample<"tex2DLod", Plane, "Lod">;
defm : SparseSample<"tex3DLod", Volume, "Lod">;
defm : Sample<"tex1DLayeredLod", Lines, "Lod">;
defm : SparseSample<"tex2DLayeredLod", Planes, "Lod">;
defm : Sample<"texCubemapLod", Cube, "Lod">;
defm : Sample<"texCubemapLayeredLod", Cubes, "Lod">;

defm : Sample<"tex1DGrad", Line, "Grad">;
defm : SparseSample<"tex2DGrad", Plane, "Grad">;
defm : SparseSample<"tex3DGrad", Volume, "Grad">;
defm : Sample<"tex1DLayeredGrad", Lines, "Grad">;
defm : SparseSample<"tex2DLayeredGrad", Planes, "Grad">;
defm : CubeGradient<"texCubemapGrad", Cube>;
defm : CubeGradient<"texCubemapLayeredGrad", Cubes>;

// `statements` are for the components 0 to 3.
class ByComponent<list<string> statements> {
  string text = "switch ($component) {\n"#
    !interleave(!foreach(i, !range(4), !if(!eq(i, 0), "default", "case "#i)#":\n  "#statements[i]#"\n"), "")#"}";
}
defvar Components = ["r", "g", "b", "a"];
defvar Component = Default<Int, "0">;

foreach sparse = [false, true] in {
  defvar cases = !foreach(c, Components, PtxFetch<"tld4."#c, Plane, sparse>.text#"\n  break;");
  defm : BothForms<"tex2Dgather", FourTexels,
                   !con((ins CudaTexture:$object, Float:$x, Float:$y),
                        !if(sparse, (ins CPointer<Bool>:$isResident), (ins)), (ins Component:$component)),
                   FetchOnNVPTX<ByComponent<cases>.text, sparse>>;
}

class GatherOnAMD<string component>
    : FetchOnAMD<"gather4"#component#"_2D", [SamplerOnAMD, OcklVector<"float", ["$x", "$y"]>.text]>;
defm : BothForms<"tex2Dgather", FourTexels, (ins HipTexture:$object, Float:$x, Float:$y, Component:$component),
                 Body<AMD, ByComponent<!foreach(c, Components, GatherOnAMD<c>.text)>.text>>;

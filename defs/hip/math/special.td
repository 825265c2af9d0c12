// CUDA Math API, "Single Precision" and "Double Precision Mathematical Functions": those that C lacks.
include "devhdr/defs/hip/math/standard.td"

def : Topic<"Further math functions">;

multiclass Further<string name, string ocml = name, list<Lowering> ofFloat = [], list<Lowering> ofDouble = []> {
  foreach form = CudaForms in
    defm : InForm<form, name, form.type, (ins form.type:$x), MathLibraries<form, name, ocml, ofFloat, ofDouble>.ways>;
}
foreach name = ["cospi", "sinpi", "rcbrt", "erfcinv", "erfcx", "erfinv", "j0", "j1", "y0", "y1"] in
  defm : Further<name>;
defm : Further<"exp10", "exp10", [UnderFastMath<"__exp10f($x)">, ExpandedByLlvm<"exp10", Hip7>]>;
defm : Further<"rsqrt", "rsqrt", [Flushing<"rsqrt_approx">], [Nvvm<"rsqrt_approx_d">]>;
defm : Further<"normcdf", "ncdf">;
defm : Further<"normcdfinv", "ncdfinv">;
defm : Further<"cyl_bessel_i0", "i0">;
defm : Further<"cyl_bessel_i1", "i1">;

let header = HipHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/math/bessel.h", ["__devhdr_bessel_up", "__devhdr_jn", "__devhdr_yn"]>;
let header = HipHeader, when = AsHipRtc in
  def : Fragment<"devhdr/defs/hip/hiprtc/bessel.h", ["__devhdr_bessel"]>;
foreach form = CudaForms in
  foreach name = ["jn", "yn"] in {
    defvar kind = !substr(name, 0, 1);
    let textArguments = (with kind#"0"#form.c:$Zeroth, kind#"1"#form.c:$First) in
      defm : InForm<form, name, form.type, (ins Int:$n, form.type:$x), [
        InHipRtc<"__devhdr_bessel<decltype($x), $Zeroth, $First>($n, $x)">,
        Returns<AMD, "__devhdr_"#name#"($n, $x, $Zeroth($x), $First($x))">,
        FromLibdevice<name#form.c>]>;
  }

def ApproximateSincos : Where<Approximates, Body<[NVPTX], "__sincosf($x, $sine, $cosine);">>;

// The pointers choose the precision, so adding the overload for float changes no call that hipRTC takes.
def SincosOverload : Form<Float, "", "f"> {
  let exists = Not<AsHipRtc>;
  let templateParameters = Yielding;
}
foreach form = CForms#[SincosOverload] in
  foreach name = ["sincos", "sincospi"] in
    defm : InForm<form, name, Void, (ins form.type:$x, CPointer<form.type>:$sine, CPointer<form.type>:$cosine),
                 !if(!eq(name#form.c, "sincosf"), [ApproximateSincos], []<Lowering>)#[
      ThroughPrivate<name, form, "$x", form.type, "*$sine = __first;\n*$cosine = __other;">,
      FromLibdevice<name#form.c>]>;

foreach form = CForms in
  foreach manner = Manners in
    let templateParameters = !if(manner.isTemplate, Yielding, "") in
      defm : InForm<form, "powi", form.type, (ins form.type:$x, Int:$n), MathLibraries<form, "powi", "pown">.ways,
                    manner.holds>;
let templateParameters = Yielding, when = Not<AsHipRtc> in
  def : PortableFunction<"fdivide", Double, (ins Double:$x, Double:$y), "$x / $y">;
def : PortableFunction<"fdividef", Float, (ins Float:$x, Float:$y), "$x / $y">;

include "devhdr/defs/nvptx/libdevice.td"
include "devhdr/defs/hip/header.td"

def : Topic<"Math functions">;

// `sin(x)` is single precision only if each argument is a float. As a plain
// overload, `sin(1)` and `pow(x, 2.0)` would be ambiguous.
let header = HipHeader, declares = ["__devhdr_if_float"] in
  def : Code<[{
    template <class> struct __devhdr_if_float;
    template <> struct __devhdr_if_float<float> { typedef int __type; };
  }]>;
def OnlyFloat : Deduced<[Float], "class __T, typename __devhdr_if_float<__T>::__type = 0"> {
  let irName = Float.irName;
  let suffix = Float.suffix;
}

// The three forms of a function: sinf(float), sin(double) and sin(float).
class Form<Scalar scalar, string ending, string inLibdevice = ending> : Precision<scalar, ending> {
  string nv = inLibdevice;
}
defvar Forms = [Form<Float, "f">, Form<Double, "">, Form<OnlyFloat, "", "f">];

// `count` arguments have the function's own precision; `more` follow them.
multiclass Math<string name, int count, string ocml = name, list<Type> more = []> {
  foreach form = Forms in
    def : Wrapper<name#form.f, form.type, !listconcat(!listsplat(!cast<Type>(form.type), count), more),
                  [Alias<AMD, "__ocml_"#ocml#"_"#form.type.suffix>, FromLibdevice<name#form.nv>]>;
}

let attributes = [Const] in {
  foreach name = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "cos", "cosh", "cospi", "sin", "sinh", "sinpi",
                  "tan", "tanh", "exp", "exp2", "exp10", "expm1", "log", "log2", "log10", "log1p", "logb",
                  "rsqrt", "cbrt", "rcbrt", "ceil", "floor", "trunc", "round", "rint", "nearbyint", "fabs",
                  "erf", "erfc", "erfcinv", "erfcx", "erfinv", "lgamma", "tgamma", "j0", "j1", "y0", "y1"] in
    defm : Math<name, 1>;
  foreach name = ["atan2", "copysign", "fdim", "fmax", "fmin", "fmod", "hypot", "rhypot", "nextafter", "pow",
                  "remainder"] in
    defm : Math<name, 2>;
  // ROCm's own needs a setting that Clang 23 no longer links in.
  foreach form = Forms in
    def : Wrapper<"sqrt"#form.f, form.type, [form.type],
                  [Returns<AMD, "__builtin_sqrt"#form.nv#"($0)">, FromLibdevice<"sqrt"#form.nv>]>;
  defm : Math<"fma", 3>;
  defm : Math<"ldexp", 1, "ldexp", [Int]>;
  defm : Math<"scalbn", 1, "scalbn", [Int]>;
  defm : Math<"powi", 1, "pown", [Int]>;
  defm : Math<"normcdf", 1, "ncdf">;
  defm : Math<"normcdfinv", 1, "ncdfinv">;
  defm : Math<"cyl_bessel_i0", 1, "i0">;
  defm : Math<"cyl_bessel_i1", 1, "i1">;
  foreach r = ["", "r"] in {
    defm : Math<r#"norm3d", 3, r#"len3">;
    defm : Math<r#"norm4d", 4, r#"len4">;
  }

  foreach p = Precisions in {
    def : Wrapper<"ilogb"#p.f, Int, [p.type], [Alias<AMD, "__ocml_ilogb_"#p.type.suffix>, FromLibdevice<"ilogb"#p.f>]>;
    foreach name = ["jn", "yn"] in
      def : Wrapper<name#p.f, p.type, [Int, p.type], [FromLibdevice<name#p.f>]>;
    foreach name = ["rint", "round"] in {
      def : Portable<"l"#name#p.f, CLong, [p.type], name#p.f#"($0)">;
      def : Portable<"ll"#name#p.f, LongLong, [p.type], name#p.f#"($0)">;
    }
  }
  foreach name = ["isfinite", "isinf", "isnan", "signbit"] in
    def : Portable<name, Bool, [FloatOrDouble], "__builtin_"#name#"($0)">;

  def : Portable<"abs", FloatOrDouble, [FloatOrDouble], "fabs($0)">;
  foreach name = ["min", "max"] in {
    def : Portable<name, Float, [Float, Float], "f"#name#"f($0, $1)">;
    foreach pair = [[Double, Double], [Float, Double], [Double, Float]] in
      def : Portable<name, Double, pair, "f"#name#"($0, $1)">;
  }
}

def : Topic<"Math functions with two results">;

// ROCm's library writes its second result only to private memory.
class ThroughPrivate<string function, string arguments, Scalar second, string ending>
    : Body<AMD, second.cName#" __second;\n"
                "const auto __first = "#function#"("#arguments#", (__devhdr_private "#second.cName#" *)&__second);\n"#
                ending>;

foreach p = Precisions in {
  defvar type = p.type;
  defvar both = !if(!empty(p.f), "", "{f,}");
  defvar tag = "_"#type.suffix;
  def : Wrapper<"frexp"#both, type, [type, CPointer<Int>], [
    ThroughPrivate<"__ocml_frexp"#tag, "$0", Int, "*$1 = __second;\nreturn __first;">,
    FromLibdevice<"frexp"#p.f>]>;
  def : Wrapper<"modf"#both, type, [type, CPointer<type>], [
    ThroughPrivate<"__ocml_modf"#tag, "$0", type, "*$1 = __second;\nreturn __first;">,
    FromLibdevice<"modf"#p.f>]>;
  def : Wrapper<"remquo"#both, type, [type, type, CPointer<Int>], [
    ThroughPrivate<"__ocml_remquo"#tag, "$0, $1", Int, "*$2 = __second;\nreturn __first;">,
    FromLibdevice<"remquo"#p.f>]>;
  foreach name = ["sincos", "sincospi"] in
    def : Wrapper<name#both, Void, [type, CPointer<type>, CPointer<type>], [
      ThroughPrivate<"__ocml_"#name#tag, "$0", type, "*$1 = __first;\n*$2 = __second;">,
      FromLibdevice<name#p.f>]>;
}
